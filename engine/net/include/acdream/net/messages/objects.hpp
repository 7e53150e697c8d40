#pragma once

#include <acdream/net/messages/movement.hpp>

// Creating and deleting objects, their appearance and their properties.

namespace acdream::net {

/// Replaces a range of an object's palette. ACE: `SubPalette`.
struct PaletteChange {
    DataId palette = 0;
    std::uint8_t offset = 0;  ///< In eights of colours.
    std::uint8_t length = 0;  ///< In eights of colours; 0 is all 2,048.
};

/// Replaces one texture of a part.
struct TextureChange {
    std::uint8_t part = 0;
    DataId from = 0;
    DataId to = 0;
};

/// Replaces the model of a part.
struct PartChange {
    std::uint8_t part = 0;
    DataId model = 0;
};

/// The palette, texture and part changes to a Setup. Each list holds up to 255. ACE: `ObjDesc`.
struct Appearance {
    DataId base_palette = 0;  ///< Sent only with palette changes.
    std::vector<PaletteChange> palettes;
    std::vector<TextureChange> textures;
    std::vector<PartChange> parts;
};

/// A parent or child object, and where the child is held.
struct Attachment {
    ObjectId object;
    std::uint32_t location = 0;  ///< A holding location of the parent's setup.
};

/// An object's sequence numbers. Each counts one kind of change, and wraps at 16 bits.
struct ObjectStamps {
    std::uint16_t position = 0;
    std::uint16_t movement = 0;
    std::uint16_t state = 0;
    std::uint16_t vector = 0;
    std::uint16_t teleport = 0;
    std::uint16_t server_control = 0;
    std::uint16_t forced_position = 0;
    std::uint16_t appearance = 0;
    std::uint16_t instance = 0;
};

/// An object's motion when it is described.
struct InitialMovement {
    std::optional<Movement> movement;
    bool autonomous = false;
};

/// An object's model, position and physics state. Retail: `PhysicsDesc`.
struct PhysicsDescription {
    std::uint32_t state = 0;  ///< Of `physics_state`.
    std::optional<InitialMovement> movement;
    std::optional<std::uint32_t> placement;  ///< ACE sends this or a movement.
    std::optional<WorldPosition> position;
    DataId motion_table = 0;
    DataId sound_table = 0;
    DataId effect_table = 0;
    DataId setup = 0;
    std::optional<Attachment> parent;
    std::vector<Attachment> children;
    std::optional<float> scale;
    std::optional<float> friction;
    std::optional<float> elasticity;
    float translucency = 0;
    PackedVec3 velocity;
    PackedVec3 acceleration;
    PackedVec3 spin;
    std::uint32_t default_effect = 0;
    float default_effect_intensity = 0;
    ObjectStamps stamps;
    OtherFlags other_flags = 0;
};

/// An object's name, type and game properties. What was not sent is 0 or empty. Retail: `PublicWeenieDesc`.
struct GameDescription {
    std::string name;
    std::uint32_t class_id = 0;
    DataId icon = 0;
    std::uint32_t item_type = 0;  ///< Of `item_type`.
    std::uint32_t traits = 0;     ///< Of `trait`.
    std::string plural_name;
    std::uint8_t item_capacity = 0;
    std::uint8_t pack_capacity = 0;
    std::uint16_t ammo_type = 0;
    std::int32_t value = 0;
    std::uint32_t usable = 0;  ///< Of `usable`; the high half is for the target.
    std::optional<float> use_radius;
    std::uint32_t target_type = 0;  ///< Of `item_type`.
    std::uint32_t icon_effects = 0;
    std::uint8_t combat_use = 0;
    std::uint16_t structure = 0;  ///< Uses left.
    std::uint16_t max_structure = 0;
    std::uint16_t stack_size = 0;
    std::uint16_t max_stack_size = 0;
    ObjectId container;
    ObjectId wielder;
    std::uint32_t valid_locations = 0;  ///< Of `equip`.
    std::uint32_t wielded_location = 0;
    std::uint32_t coverage = 0;
    RadarColor radar_color{};
    RadarBehavior radar_behavior{};
    std::uint16_t effect = 0;
    float workmanship = 0;
    std::uint16_t burden = 0;
    std::uint16_t spell = 0;
    ObjectId house_owner;
    std::optional<HouseRestrictions> house_restrictions;
    std::uint32_t hook_item_types = 0;
    ObjectId monarch;
    std::uint16_t hook_type = 0;
    DataId icon_overlay = 0;
    DataId icon_underlay = 0;
    std::uint32_t material = 0;
    std::uint32_t cooldown = 0;
    double cooldown_seconds = 0;
    ObjectId pet_owner;
    OtherFlags other_flags = 0;
    OtherFlags other_second_flags = 0;
};

/// All that a client is told of a new object.
struct ObjectDescription {
    ObjectId id;
    Appearance appearance;
    PhysicsDescription physics;
    GameDescription game;
};

/// A change to the player. Each key has its own stamp, which wraps at 8 bits.
template <std::uint32_t Opcode, class Key, class Value>
struct PlayerUpdate {
    static constexpr MessageKind kind = message_kind(Opcode);
    std::uint8_t stamp = 0;
    Key key{};
    Value value{};
};

/// A change to any object, which may be the player.
template <std::uint32_t Opcode, class Key, class Value>
struct ObjectUpdate {
    static constexpr MessageKind kind = message_kind(Opcode);
    std::uint8_t stamp = 0;
    ObjectId object;
    Key key{};
    Value value{};
};

namespace s2c {

/// Describes an object that has come into view or into the inventory. ACE: `ObjectCreate`.
struct CreateObject {
    static constexpr MessageKind kind = message_kind(0xF745);
    ObjectDescription object;
};

/// Describes a known object afresh. ACE: `UpdateObject`.
struct UpdateObject {
    static constexpr MessageKind kind = message_kind(0xF7DB);
    ObjectDescription object;
};

/// Gives the player's object id. ACE: `PlayerCreate`.
struct PlayerIs {
    static constexpr MessageKind kind = message_kind(0xF746);
    ObjectId player;
};

/// Removes an object. ACE: `ObjectDelete`.
struct DeleteObject {
    static constexpr MessageKind kind = message_kind(0xF747);
    ObjectId object;
    std::uint16_t instance_stamp = 0;
};

/// An object's new palettes, textures and parts. ACE: `ObjDescEvent`.
struct UpdateAppearance {
    static constexpr MessageKind kind = message_kind(0xF625);
    ObjectId object;
    Appearance appearance;
    std::uint16_t instance_stamp = 0;
    std::uint16_t appearance_stamp = 0;
};

/// Puts an item in a creature's hand. ACE: `ParentEvent`.
struct Attach {
    static constexpr MessageKind kind = message_kind(0xF749);
    ObjectId parent;
    ObjectId child;
    std::uint32_t location = 0;
    std::uint32_t placement = 0;
    std::uint16_t parent_instance_stamp = 0;
    std::uint16_t child_position_stamp = 0;
};

/// An object leaves the landscape for some container. ACE: `PickupEvent`.
struct PickedUp {
    static constexpr MessageKind kind = message_kind(0xF74A);
    ObjectId object;
    std::uint16_t instance_stamp = 0;
    std::uint16_t position_stamp = 0;
};

/// An object's physics state. ACE: `SetState`.
struct SetState {
    static constexpr MessageKind kind = message_kind(0xF74B);
    ObjectId object;
    std::uint32_t state = 0;  ///< Of `physics_state`.
    std::uint16_t instance_stamp = 0;
    std::uint16_t state_stamp = 0;
};

/// Plays a sound from an object's sound table. ACE: `Sound`.
struct PlaySound {
    static constexpr MessageKind kind = message_kind(0xF750);
    ObjectId object;
    std::uint32_t sound = 0;  ///< A key of its sound table.
    float volume = 1;
};

/// Plays an effect from an object's effect table. ACE: `PlayEffect`.
struct PlayEffect {
    static constexpr MessageKind kind = message_kind(0xF755);
    ObjectId object;
    std::uint32_t effect = 0;  ///< A key of its effect table.
    float intensity = 1;
};

/// Fog or a sound, from an administrator. ACE: `AdminEnvirons`.
struct SetEnvironment {
    static constexpr MessageKind kind = message_kind(0xEA60);
    std::uint32_t change = 0;
};

/// Sets an integer property, for the player. ACE: `PrivateUpdatePropertyInt`.
using PlayerInt = PlayerUpdate<0x02CD, IntProperty, std::int32_t>;
/// Sets an integer property, for any object. ACE: `PublicUpdatePropertyInt`.
using ObjectInt = ObjectUpdate<0x02CE, IntProperty, std::int32_t>;
/// Sets a 64-bit integer property, for the player. ACE: `PrivateUpdatePropertyInt64`.
using PlayerInt64 = PlayerUpdate<0x02CF, Int64Property, std::int64_t>;
/// Sets a 64-bit integer property, for any object. ACE: `PublicUpdatePropertyInt64`.
using ObjectInt64 = ObjectUpdate<0x02D0, Int64Property, std::int64_t>;
/// Sets a boolean property, for the player. ACE: `PrivateUpdatePropertyBool`.
using PlayerBool = PlayerUpdate<0x02D1, BoolProperty, bool>;
/// Sets a boolean property, for any object. ACE: `PublicUpdatePropertyBool`.
using ObjectBool = ObjectUpdate<0x02D2, BoolProperty, bool>;
/// Sets a float property, for the player. ACE: `PrivateUpdatePropertyFloat`.
using PlayerFloat = PlayerUpdate<0x02D3, FloatProperty, double>;
/// Sets a float property, for any object. ACE: `PublicUpdatePropertyFloat`.
using ObjectFloat = ObjectUpdate<0x02D4, FloatProperty, double>;
/// Sets a string property, for the player. ACE: `PrivateUpdatePropertyString`.
using PlayerString = PlayerUpdate<0x02D5, StringProperty, std::string>;
/// Sets a string property, for any object. ACE: `PublicUpdatePropertyString`.
using ObjectString = ObjectUpdate<0x02D6, StringProperty, std::string>;
/// Sets a data id property, for the player. ACE: `PrivateUpdatePropertyDataID`.
using PlayerData = PlayerUpdate<0x02D7, DataProperty, DataId>;
/// Sets a data id property, for any object. ACE: `PublicUpdatePropertyDataID`.
using ObjectData = ObjectUpdate<0x02D8, DataProperty, DataId>;
/// Sets an instance id property, for the player. ACE: `PrivateUpdatePropertyInstanceID`.
using PlayerInstance = PlayerUpdate<0x02D9, InstanceProperty, ObjectId>;
/// Sets an instance id property, for any object. ACE: `PublicUpdateInstanceId`.
using ObjectInstance = ObjectUpdate<0x02DA, InstanceProperty, ObjectId>;
/// Sets a position property, for the player. ACE: `PrivateUpdatePosition`.
using PlayerPosition = PlayerUpdate<0x02DB, PositionProperty, WorldPosition>;
/// Sets a position property, for any object. ACE: `PublicUpdatePosition`.
using ObjectPosition = ObjectUpdate<0x02DC, PositionProperty, WorldPosition>;
/// Sets a skill, for the player. ACE: `PrivateUpdateSkill`.
using PlayerSkill = PlayerUpdate<0x02DD, Skill, SkillState>;
/// Sets an attribute, for the player. ACE: `PrivateUpdateAttribute`.
using PlayerAttribute = PlayerUpdate<0x02E3, Attribute, AttributeState>;
/// Sets a vital, for the player. ACE: `PrivateUpdateVital`.
using PlayerVital = PlayerUpdate<0x02E7, Vital, VitalState>;
/// Sets a vital, for any object. ACE: `PublicUpdateVital`.
using ObjectVital = ObjectUpdate<0x02E8, Vital, VitalState>;
/// Sets a vital's current value, for the player. ACE: `PrivateUpdateAttribute2ndLevel`.
using PlayerVitalLevel = PlayerUpdate<0x02E9, Vital, std::uint32_t>;

}  // namespace s2c

namespace c2s {

/// Asks the server to describe an object again. ACE: `ForceObjectDescSend`.
struct RequestAppearance {
    static constexpr MessageKind kind = message_kind(0xF6EA);
    ObjectId object;
};

}  // namespace c2s

}  // namespace acdream::net
