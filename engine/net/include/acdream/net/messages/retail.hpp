#pragma once

#include <acdream/net/messages/error_code.hpp>
#include <acdream/net/messages/items.hpp>
#include <acdream/net/messages/movement.hpp>
#include <acdream/net/messages/objects.hpp>

// Messages of the retail protocol that ACE does not send or act on. Retail captures hold them.

namespace acdream::net {

/// A row of an administrator's list of accounts or players.
struct AdminEntry {
    std::string name;
    std::uint32_t id = 0;
};

/// Removes one of the player's properties.
template <std::uint32_t Opcode, class Key>
struct PlayerRemoval {
    static constexpr MessageKind kind = message_kind(Opcode);
    std::uint8_t stamp = 0;
    Key key{};
};

/// Removes a property of any object.
template <std::uint32_t Opcode, class Key>
struct ObjectRemoval {
    static constexpr MessageKind kind = message_kind(Opcode);
    std::uint8_t stamp = 0;
    ObjectId object;
    Key key{};
};

namespace s2c {

/// Ends an appraisal. The retail client ignores it. ACE: `ItemAppraiseDone`.
struct ItemAppraiseDone {
    static constexpr MessageKind kind = event_kind(0x01CB);
    std::uint32_t unknown = 0;
};

/// An allegiance update failed. ACE: `AllegianceUpdateAborted`.
struct AllegianceUpdateAborted {
    static constexpr MessageKind kind = event_kind(0x0003);
    ErrorCode error{};
};

/// Ends a run of updates to fellows' vitals. ACE: `FellowshipFellowStatsDone`.
struct FellowStatsDone {
    static constexpr MessageKind kind = event_kind(0x01CA);
};

/// Names the player who opened a trade. TradeOpened is what shows the window. ACE: `OpenTrade`.
struct TradeOpening {
    static constexpr MessageKind kind = event_kind(0x01FE);
    ObjectId player;
};

/// An item was taken out of the trade. ACE: `RemoveFromTrade`.
struct TradeItemRemoved {
    static constexpr MessageKind kind = event_kind(0x0201);
    ObjectId item;
    TradeSide side{};
};

/// An administrator asks for the client's plugins. ACE: `AdminQueryPluginList`.
struct QueryPluginList {
    static constexpr MessageKind kind = event_kind(0x02AE);
    std::uint32_t context = 0;
};

/// An administrator asks about one of the client's plugins. ACE: `AdminQueryPlugin`.
struct QueryPlugin {
    static constexpr MessageKind kind = event_kind(0x02B1);
    std::uint32_t context = 0;
    std::string name;
};

/// Gives an administrator another client's answer to QueryPlugin. ACE: `AdminQueryPluginResponse`.
struct PluginReport {
    static constexpr MessageKind kind = event_kind(0x02B3);
    std::string first;
    std::string second;
    std::string third;
    std::string fourth;
    std::string fifth;
};

/// An object's position and motion together. ACE: `PositionAndMovement`.
struct PositionAndMovement {
    static constexpr MessageKind kind = message_kind(0xF619);
    UpdatePosition position;
    UpdateMotion motion;  ///< Its object and instance stamp are the position's.
};

/// Plays a physics script on an object. ACE: `PlayScriptId`.
struct PlayScriptId {
    static constexpr MessageKind kind = message_kind(0xF754);
    ObjectId object;
    DataId script = 0;
};

/// The player's appearance.
struct PlayerAppearance {
    static constexpr MessageKind kind = message_kind(0xF630);
    Appearance appearance;
};

/// The account's subscription is about to expire.
struct SubscriptionExpiring {
    static constexpr MessageKind kind = message_kind(0xF651);
    std::uint32_t seconds = 0;
};

/// A list of accounts, for an administrator.
struct AdminAccounts {
    static constexpr MessageKind kind = message_kind(0xF7CA);
    std::uint32_t context = 0;
    std::vector<AdminEntry> accounts;
};

/// A list of players, for an administrator.
struct AdminPlayers {
    static constexpr MessageKind kind = message_kind(0xF7CB);
    std::uint32_t context = 0;
    std::vector<AdminEntry> players;
};

/// Tells the client to wait for a dat patch.
struct DatPatchPending {
    static constexpr MessageKind kind = message_kind(0xF7EB);
};

/// Sets a skill, for any object. ACE: `PublicUpdateSkill`.
using ObjectSkill = ObjectUpdate<0x02DE, Skill, SkillState>;
/// Sets a skill's ranks, for the player. ACE: `PrivateUpdateSkillLevel`.
using PlayerSkillLevel = PlayerUpdate<0x02DF, Skill, std::uint32_t>;
/// Sets a skill's ranks, for any object. ACE: `PublicUpdateSkillLevel`.
using ObjectSkillLevel = ObjectUpdate<0x02E0, Skill, std::uint32_t>;
/// Sets a skill's advancement class, for the player.
using PlayerSkillTraining = PlayerUpdate<0x02E1, Skill, Training>;
/// Sets a skill's advancement class, for any object.
using ObjectSkillTraining = ObjectUpdate<0x02E2, Skill, Training>;
/// Sets an attribute, for any object. ACE: `PublicUpdateAttribute`.
using ObjectAttribute = ObjectUpdate<0x02E4, Attribute, AttributeState>;
/// Sets an attribute's ranks, for the player.
using PlayerAttributeLevel = PlayerUpdate<0x02E5, Attribute, std::uint32_t>;
/// Sets an attribute's ranks, for any object.
using ObjectAttributeLevel = ObjectUpdate<0x02E6, Attribute, std::uint32_t>;
/// Sets a vital's current value, for any object.
using ObjectVitalLevel = ObjectUpdate<0x02EA, Vital, std::uint32_t>;

/// Removes an integer property from the player.
using RemovePlayerInt = PlayerRemoval<0x01D1, IntProperty>;
/// Removes an integer property from any object.
using RemoveObjectInt = ObjectRemoval<0x01D2, IntProperty>;
/// Removes a boolean property from the player.
using RemovePlayerBool = PlayerRemoval<0x01D3, BoolProperty>;
/// Removes a boolean property from any object.
using RemoveObjectBool = ObjectRemoval<0x01D4, BoolProperty>;
/// Removes a float property from the player.
using RemovePlayerFloat = PlayerRemoval<0x01D5, FloatProperty>;
/// Removes a float property from any object.
using RemoveObjectFloat = ObjectRemoval<0x01D6, FloatProperty>;
/// Removes a string property from the player.
using RemovePlayerString = PlayerRemoval<0x01D7, StringProperty>;
/// Removes a string property from any object.
using RemoveObjectString = ObjectRemoval<0x01D8, StringProperty>;
/// Removes a data id property from the player.
using RemovePlayerData = PlayerRemoval<0x01D9, DataProperty>;
/// Removes a data id property from any object.
using RemoveObjectData = ObjectRemoval<0x01DA, DataProperty>;
/// Removes an instance id property from the player.
using RemovePlayerInstance = PlayerRemoval<0x01DB, InstanceProperty>;
/// Removes an instance id property from any object.
using RemoveObjectInstance = ObjectRemoval<0x01DC, InstanceProperty>;
/// Removes a position property from the player.
using RemovePlayerPosition = PlayerRemoval<0x01DD, PositionProperty>;
/// Removes a position property from any object.
using RemoveObjectPosition = ObjectRemoval<0x01DE, PositionProperty>;
/// Removes a 64-bit integer property from the player.
using RemovePlayerInt64 = PlayerRemoval<0x02B8, Int64Property>;
/// Removes a 64-bit integer property from any object.
using RemoveObjectInt64 = ObjectRemoval<0x02B9, Int64Property>;

}  // namespace s2c

namespace c2s {

/// Reports a player to the server's staff. ACE: `AbuseLogRequest`.
struct ReportAbuse {
    static constexpr MessageKind kind = action_kind(0x0140);
    std::string name;
    std::uint32_t status = 0;
    std::string complaint;
};

/// Answers QueryPluginList. ACE: `QueryPluginListResponse`.
struct PluginList {
    static constexpr MessageKind kind = action_kind(0x02AF);
    std::uint32_t context = 0;
    std::string plugins;
};

/// Answers QueryPlugin. ACE: `QueryPluginResponse`.
struct PluginDetails {
    static constexpr MessageKind kind = action_kind(0x02B2);
    std::uint32_t context = 0;
    bool success = false;
    std::string name;
    std::string author;
    std::string email;
    std::string web_page;
};

/// Starts a motion, when the server controls movement. ACE: `DoMovementCommand`.
struct DoMovementCommand {
    static constexpr MessageKind kind = action_kind(0xF61E);
    std::uint32_t command = 0;
    float speed = 0;
    HoldKey hold_key{};
};

/// Stops a motion, when the server controls movement. ACE: `StopMovementCommand`.
struct StopMovementCommand {
    static constexpr MessageKind kind = action_kind(0xF661);
    std::uint32_t command = 0;
    HoldKey hold_key{};
};

/// Turns to a heading in degrees, when the server controls movement. ACE: `TurnTo`.
struct TurnTo {
    static constexpr MessageKind kind = action_kind(0xF649);
    float heading = 0;
    bool run = false;
};

/// Jumps, when the server controls movement. ACE: `JumpNonAutonomous`.
struct JumpNonAutonomous {
    static constexpr MessageKind kind = action_kind(0xF7C9);
    float power = 0;
};

/// Sets how much of its own movement the client controls. ACE: `AutonomyLevel`.
struct AutonomyLevel {
    static constexpr MessageKind kind = action_kind(0xF752);
    std::uint32_t level = 0;
};

}  // namespace c2s

}  // namespace acdream::net
