#pragma once

#include <acdream/net/messages/common.hpp>

// Positions, motions, jumps and recalls.

namespace acdream::net {

/// The newest movement sequence numbers that the server sent for the player. They wrap at 16 bits.
struct MoveStamps {
    std::uint16_t instance = 0;
    std::uint16_t server_control = 0;
    std::uint16_t teleport = 0;
    std::uint16_t forced_position = 0;
};

/// A motion that plays once, such as an emote or an attack.
struct MotionAction {
    std::uint16_t command = 0;  ///< The low half.
    std::uint16_t stamp = 0;    ///< Bit 15 is set if a client began it.
    float speed = 1;
};

/// An object's animation state. ACE: `InterpretedMotionState`. Commands are the low halves of motion
/// commands, and 0 when absent. An absent speed is 1.
struct InterpretedMotion {
    std::uint16_t stance = 0;
    std::uint16_t forward = 0;
    std::uint16_t sidestep = 0;
    std::uint16_t turn = 0;
    std::optional<float> forward_speed;
    std::optional<float> sidestep_speed;
    std::optional<float> turn_speed;
    std::vector<MotionAction> actions;
    OtherFlags other_flags = 0;
};

/// The movement keys that a player holds. Commands are whole, and 0 when absent. Nothing at all means stop.
/// ACE: `RawMotionState`.
struct RawMotion {
    HoldKey hold_key{};
    std::uint32_t stance = 0;
    std::uint32_t forward = 0;  ///< To run, send walk with HoldKey::run.
    HoldKey forward_hold_key{};
    std::optional<float> forward_speed;
    std::uint32_t sidestep = 0;
    HoldKey sidestep_hold_key{};
    std::optional<float> sidestep_speed;
    std::uint32_t turn = 0;
    HoldKey turn_hold_key{};
    std::optional<float> turn_speed;
    std::vector<MotionAction> actions;
    OtherFlags other_flags = 0;
};

/// The parameters of a move-to or turn-to. Distances are in metres. A turn has only the flags, speed and
/// heading.
struct MoveParameters {
    std::uint32_t flags = 0;  ///< Of `move_flag`.
    float distance_to_object = 0;
    float min_distance = 0;
    float fail_distance = 0;
    float speed = 1;
    float walk_run_threshold = 0;
    float heading = 0;  ///< Degrees.
};

/// What an object is doing. Its type says which members are used.
struct Movement {
    MovementType type{};
    std::uint8_t flags = 0;  ///< Of `motion_flag`.
    std::uint16_t stance = 0;
    InterpretedMotion motion;  ///< With `interpreted`.
    ObjectId target;           ///< What to go to or face, or with `motion_flag::sticky` to stay at.
    CellId cell;               ///< With `origin`, where a move ends.
    PackedVec3 origin;
    MoveParameters parameters;
    float run_rate = 1;
    float target_heading = 0;  ///< With `turn_to_object`: used if the target is unknown.
};

namespace s2c {

/// An object's position. ACE: `UpdatePosition`.
struct UpdatePosition {
    static constexpr MessageKind kind = message_kind(0xF748);
    ObjectId object;
    WorldPosition position;
    std::optional<PackedVec3> velocity;
    std::optional<std::uint32_t> placement;
    bool grounded = false;
    std::uint16_t instance_stamp = 0;
    std::uint16_t position_stamp = 0;
    std::uint16_t teleport_stamp = 0;
    std::uint16_t forced_position_stamp = 0;
    OtherFlags other_flags = 0;
};

/// An object's motion: its animation state, or a move-to or turn-to. ACE: `MovementEvent` and `Motion`.
struct UpdateMotion {
    static constexpr MessageKind kind = message_kind(0xF74C);
    ObjectId object;
    std::uint16_t instance_stamp = 0;
    std::uint16_t movement_stamp = 0;
    std::uint16_t server_control_stamp = 0;
    bool autonomous = false;  ///< The object's own client began it.
    Movement movement;
};

/// An object's linear and angular velocity. ACE: `VectorUpdate`.
struct UpdateVelocity {
    static constexpr MessageKind kind = message_kind(0xF74E);
    ObjectId object;
    PackedVec3 velocity;
    PackedVec3 spin;
    std::uint16_t instance_stamp = 0;
    std::uint16_t vector_stamp = 0;
};

/// The player is entering portal space. ACE: `PlayerTeleport`.
struct Teleport {
    static constexpr MessageKind kind = message_kind(0xF751);
    std::uint16_t teleport_stamp = 0;
};

/// An object's frame, with no cell. ACE can write this, and never does. ACE: `AutonomousPosition`.
struct AutonomousPosition {
    static constexpr MessageKind kind = message_kind(0xF753);
    ObjectId object;
    PackedFrame frame;
    MoveStamps stamps;
    bool grounded = false;
};

/// A portal storm is brewing. ACE: `MiscPortalStormBrewing`.
struct PortalStormBrewing {
    static constexpr MessageKind kind = event_kind(0x02C9);
    float extent = 0;
};

/// A portal storm is imminent. ACE: `MiscPortalStormImminent`.
struct PortalStormImminent {
    static constexpr MessageKind kind = event_kind(0x02CA);
    float extent = 0;
};

/// A portal storm has moved the player. ACE: `MiscPortalStorm`.
struct PortalStorm {
    static constexpr MessageKind kind = event_kind(0x02CB);
};

/// A portal storm has subsided. ACE: `MiscPortalstormSubsided`.
struct PortalStormSubsided {
    static constexpr MessageKind kind = event_kind(0x02CC);
};

}  // namespace s2c

namespace c2s {

/// Reports the player's motion state. It is sent whenever the movement keys change. ACE: `MoveToState`.
struct Move {
    static constexpr MessageKind kind = action_kind(0xF61C);
    RawMotion motion;
    WorldPosition position;
    MoveStamps stamps;
    std::uint8_t contact = 0;  ///< 1 on the ground, plus 2 while charging a standing jump.
};

/// Reports the player's position. It is sent about once a second while moving. ACE: `AutonomousPosition`.
struct ReportPosition {
    static constexpr MessageKind kind = action_kind(0xF753);
    WorldPosition position;
    MoveStamps stamps;
    bool grounded = false;
};

/// Reports a jump. ACE: `Jump`.
struct Jump {
    static constexpr MessageKind kind = action_kind(0xF61B);
    float power = 0;      ///< 0 to 1.
    PackedVec3 velocity;  ///< In the player's own frame.
    WorldPosition position;
    MoveStamps stamps;
};

/// Recalls to the lifestone. ACE: `TeleToLifestone`.
struct RecallToLifestone {
    static constexpr MessageKind kind = action_kind(0x0063);
};

/// Recalls to the Marketplace. ACE: `TeleToMarketPlace`.
struct RecallToMarketplace {
    static constexpr MessageKind kind = action_kind(0x028D);
};

/// Recalls to the player's house. ACE: `TeleToHouse`.
struct RecallToHouse {
    static constexpr MessageKind kind = action_kind(0x0262);
};

/// Recalls to the monarch's mansion. ACE: `TeleToMansion`.
struct RecallToMansion {
    static constexpr MessageKind kind = action_kind(0x0278);
};

/// Recalls to the allegiance's hometown. ACE: `RecallAllegianceHometown`.
struct RecallToHometown {
    static constexpr MessageKind kind = action_kind(0x02AB);
};

/// Recalls to the PK arena. ACE: `TeleToPkArena`.
struct RecallToPkArena {
    static constexpr MessageKind kind = action_kind(0x0027);
};

/// Recalls to the PK Lite arena. ACE: `TeleToPklArena`.
struct RecallToPkLiteArena {
    static constexpr MessageKind kind = action_kind(0x0026);
};

/// Teleports a staff character to a position. ACE: `AdvocateTeleport`.
struct AdvocateTeleport {
    static constexpr MessageKind kind = action_kind(0x00D6);
    std::string target;
    WorldPosition position;
};

}  // namespace c2s

}  // namespace acdream::net
