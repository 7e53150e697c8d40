#pragma once

#include <acdream/dat/appearance.hpp>
#include <acdream/physics/body.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace acdream::client {

/// The server's number for an object. A body's `BodyId` is the same number.
enum class ObjectId : std::uint32_t { none = 0 };

/// Keyed by ACE's numbers: PropertyInt, PropertyInt64 and so on.
struct Properties {
    std::map<std::uint32_t, std::int32_t> ints;
    std::map<std::uint32_t, std::int64_t> longs;
    std::map<std::uint32_t, bool> bools;
    std::map<std::uint32_t, double> floats;
    std::map<std::uint32_t, std::string> strings;
    std::map<std::uint32_t, std::uint32_t> data_ids;
    std::map<std::uint32_t, ObjectId> objects;
};

/// `value_or(properties.ints, 25, 1)`.
template <class Value>
[[nodiscard]] Value value_or(const std::map<std::uint32_t, Value>& values, std::uint32_t key,
                             std::type_identity_t<Value> otherwise = {}) {
    const auto found = values.find(key);
    if (found != values.end()) return found->second;
    return otherwise;
}

/// Bits of `Object::type`.
enum class ItemType : std::uint32_t {
    melee_weapon = 0x1,
    armor = 0x2,
    clothing = 0x4,
    jewelry = 0x8,
    creature = 0x10,
    food = 0x20,
    money = 0x40,
    missile_weapon = 0x100,
    container = 0x200,
    gem = 0x800,
    component = 0x1000,
    writable = 0x2000,
    key = 0x4000,
    caster = 0x8000,
    portal = 0x10000,
    trade_note = 0x40000,
    lifestone = 0x10000000,
};

/// Bits of `Object::flags`.
enum class ObjectFlag : std::uint32_t {
    openable = 0x1,
    inscribable = 0x2,
    stuck = 0x4,  ///< Cannot be picked up.
    player = 0x8,
    attackable = 0x10,
    player_killer = 0x20,
    hidden_from_panels = 0x80,
    book = 0x100,
    vendor = 0x200,
    door = 0x1000,
    corpse = 0x2000,
    lifestone = 0x4000,
    healing_kit = 0x10000,
    portal = 0x40000,
    takes_pack_slot = 0x800000,
    impenetrable = 0x200000,
    light_killer = 0x2000000,
};

/// Bits that say where something is worn or held.
namespace slot {
inline constexpr std::uint32_t head = 0x1, shirt = 0x2, hands = 0x20, trousers = 0x40, feet = 0x100;
inline constexpr std::uint32_t chest = 0x200, abdomen = 0x400, upper_arms = 0x800, lower_arms = 0x1000;
inline constexpr std::uint32_t upper_legs = 0x2000, lower_legs = 0x4000, neck = 0x8000;
inline constexpr std::uint32_t left_wrist = 0x10000, right_wrist = 0x20000;
inline constexpr std::uint32_t left_finger = 0x40000, right_finger = 0x80000;
inline constexpr std::uint32_t melee = 0x100000, shield = 0x200000, missile = 0x400000, ammunition = 0x800000;
inline constexpr std::uint32_t held = 0x1000000, two_handed = 0x2000000;
inline constexpr std::uint32_t trinket = 0x4000000, cloak = 0x8000000;
inline constexpr std::uint32_t any_weapon = melee | missile | held | two_handed;
}  // namespace slot

/// What a presenter needs to draw and sound an object.
struct Look {
    Id<dat::Setup> setup;
    dat::ObjDesc changes;
    float scale = 1;
    float translucency = 0;
    Id<dat::MotionTable> motion_table;
    Id<dat::SoundTable> sound_table;
    Id<dat::PhysicsScriptTable> script_table;
    std::uint32_t default_effect = 0;  ///< A key of the script table.
    float default_effect_strength = 0;
    std::uint32_t placement = 0;  ///< A key of the Setup's placement frames.
};

/// A thing or creature that the server has described. It is in the world if it has a `position`, held in view
/// if it has a `parent`, and otherwise packed away or worn.
struct Object {
    ObjectId id{};
    std::string name;
    std::string plural_name;
    std::uint32_t weenie_class = 0;
    std::uint32_t type = 0;
    std::uint32_t flags = 0;
    Id<dat::RenderSurface> icon, icon_overlay, icon_underlay;
    std::uint32_t icon_effects = 0;
    std::uint8_t radar_color = 0;     ///< 0 leaves it to the object's kind.
    std::uint8_t radar_behavior = 0;  ///< 1 never shows, 2 when moving, 3 when attacking, 4 always.

    std::int32_t value = 0;   ///< Of the whole stack.
    std::int32_t burden = 0;  ///< Likewise.
    std::int32_t stack_size = 1, max_stack_size = 1;
    std::int32_t uses = 0, max_uses = 0;
    std::uint32_t usable = 0;       ///< ACE's Usable: from where in the low half, on what in the high.
    std::uint32_t target_type = 0;  ///< The ItemTypes that it can be used on.
    std::uint32_t spell = 0;
    std::uint32_t material = 0;
    std::uint32_t ammunition_type = 0;
    std::uint32_t fits = 0;      ///< The `slot`s where it can go.
    std::uint32_t coverage = 0;  ///< Two garments that share a bit cannot both be worn.
    ObjectId monarch{};
    Properties properties;        ///< Those that the server has sent besides. The player's are all here.
    std::optional<float> health;  ///< From 0 to 1, once it has been selected.
    std::optional<float> mana;

    ObjectId container{};
    ObjectId wielder{};
    std::uint32_t wielded_at = 0;  ///< `slot`s.
    int item_capacity = 0, pack_capacity = 0;
    /// In the order shown. An id can be listed a moment before its object is known.
    std::vector<ObjectId> items, packs;

    Look look;
    std::uint32_t physics_state = 0;
    ObjectId parent{};
    std::uint32_t parent_location = 0;        ///< A key of the parent Setup's holding locations.
    std::optional<Position> position;         ///< Its body's, or the server's if it has none.
    std::optional<Position> position_before;  ///< One tick ago.
    std::optional<physics::Body> body;  ///< Empty out of the world, or if the dats lack its model or place.

    [[nodiscard]] bool is(ItemType bit) const { return (type & static_cast<std::uint32_t>(bit)) != 0; }
    [[nodiscard]] bool has(ObjectFlag bit) const { return (flags & static_cast<std::uint32_t>(bit)) != 0; }
    /// Not to be drawn: cloaked, or between portals.
    [[nodiscard]] bool hidden() const { return (physics_state & 0x4020) != 0; }
    /// It is used on something else, as a key is.
    [[nodiscard]] bool needs_target() const { return usable >> 16 != 0; }
};

}  // namespace acdream::client
