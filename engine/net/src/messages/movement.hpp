#pragma once

#include "messages/common.hpp"

#include <acdream/net/messages/movement.hpp>

namespace acdream::net::detail {

inline void fields(Io& io, MoveStamps& value) {
    io("instance", value.instance);
    io("server_control", value.server_control);
    io("teleport", value.teleport);
    io("forced_position", value.forced_position);
}

inline void fields(Io& io, MotionAction& value) {
    io("command", value.command, hex);
    io("stamp", value.stamp);
    io("speed", value.speed);
}

inline void fields(Io& io, InterpretedMotion& value) {
    Flags flags{io, "flags", value.other_flags};
    flags(0x1, "stance", value.stance, hex);
    flags(0x2, "forward", value.forward, hex);
    flags(0x8, "sidestep", value.sidestep, hex);
    flags(0x20, "turn", value.turn, hex);
    flags(0x4, "forward_speed", value.forward_speed);
    flags(0x10, "sidestep_speed", value.sidestep_speed);
    flags(0x40, "turn_speed", value.turn_speed);
    io.elements("actions", value.actions, flags.count(7, value.actions.size()));
    io.align();
}

inline void fields(Io& io, RawMotion& value) {
    Flags flags{io, "flags", value.other_flags};
    flags(0x1, "hold_key", value.hold_key);
    flags(0x2, "stance", value.stance, hex);
    flags(0x4, "forward", value.forward, hex);
    flags(0x8, "forward_hold_key", value.forward_hold_key);
    flags(0x10, "forward_speed", value.forward_speed);
    flags(0x20, "sidestep", value.sidestep, hex);
    flags(0x40, "sidestep_hold_key", value.sidestep_hold_key);
    flags(0x80, "sidestep_speed", value.sidestep_speed);
    flags(0x100, "turn", value.turn, hex);
    flags(0x200, "turn_hold_key", value.turn_hold_key);
    flags(0x400, "turn_speed", value.turn_speed);
    io.elements("actions", value.actions, flags.count(11, value.actions.size()));
}

inline void move_fields(Io& io, Movement& value) {
    io("cell", value.cell);
    io("origin", value.origin);
    io("move_flags", value.parameters.flags, hex);
    io("distance_to_object", value.parameters.distance_to_object);
    io("min_distance", value.parameters.min_distance);
    io("fail_distance", value.parameters.fail_distance);
    io("speed", value.parameters.speed);
    io("walk_run_threshold", value.parameters.walk_run_threshold);
    io("heading", value.parameters.heading);
    io("run_rate", value.run_rate);
}

inline void turn_fields(Io& io, MoveParameters& value) {
    io("move_flags", value.flags, hex);
    io("speed", value.speed);
    io("heading", value.heading);
}

inline void fields(Io& io, Movement& value) {
    io("type", value.type);
    io("flags", value.flags, hex);
    io("stance", value.stance, hex);
    switch (value.type) {
    case MovementType::interpreted:
        io("motion", value.motion);
        if (value.flags & motion_flag::sticky) io("target", value.target);
        break;
    case MovementType::move_to_object: io("target", value.target); [[fallthrough]];
    case MovementType::move_to_position: move_fields(io, value); break;
    case MovementType::turn_to_object:
        io("target", value.target);
        io("target_heading", value.target_heading);
        [[fallthrough]];
    case MovementType::turn_to_heading: turn_fields(io, value.parameters); break;
    default: break;  // ACE writes nothing more for the other types.
    }
}

inline void fields(Io& io, s2c::UpdatePosition& message) {
    constexpr std::uint32_t rotation_flags = 0x78;
    PackedFrame& frame = message.position.frame;
    if (io.reading()) frame.rotation.w = 0;
    io("object", message.object);
    Flags flags{io, "flags", message.other_flags, rotation_flags};
    flags.boolean(0x4, message.grounded);
    io("cell", message.position.cell);
    io("origin", frame.origin);
    flags(0x8, "rotation_w", frame.rotation.w);
    flags(0x10, "rotation_x", frame.rotation.x);
    flags(0x20, "rotation_y", frame.rotation.y);
    flags(0x40, "rotation_z", frame.rotation.z);
    flags(0x1, "velocity", message.velocity);
    flags(0x2, "placement", message.placement);
    io("instance_stamp", message.instance_stamp);
    io("position_stamp", message.position_stamp);
    io("teleport_stamp", message.teleport_stamp);
    io("forced_position_stamp", message.forced_position_stamp);
}

/// What follows the object and its instance stamp.
inline void movement_fields(Io& io, s2c::UpdateMotion& message) {
    io("movement_stamp", message.movement_stamp);
    io("server_control_stamp", message.server_control_stamp);
    io("autonomous", message.autonomous, one_byte);
    io.align();
    io("movement", message.movement);
}

inline void fields(Io& io, s2c::UpdateMotion& message) {
    io("object", message.object);
    io("instance_stamp", message.instance_stamp);
    movement_fields(io, message);
}

inline void fields(Io& io, s2c::UpdateVelocity& message) {
    io("object", message.object);
    io("velocity", message.velocity);
    io("spin", message.spin);
    io("instance_stamp", message.instance_stamp);
    io("vector_stamp", message.vector_stamp);
}

inline void fields(Io& io, s2c::Teleport& message) {
    io("teleport_stamp", message.teleport_stamp);
    io.align();
}

inline void fields(Io& io, s2c::AutonomousPosition& message) {
    io("object", message.object);
    io("frame", message.frame);
    io("stamps", message.stamps);
    io("grounded", message.grounded);
}

inline void fields(Io& io, s2c::PortalStormBrewing& message) {
    io("extent", message.extent);
}

inline void fields(Io& io, s2c::PortalStormImminent& message) {
    io("extent", message.extent);
}

inline void fields(Io& io, c2s::Move& message) {
    io("motion", message.motion);
    io("position", message.position);
    io("stamps", message.stamps);
    io("contact", message.contact);
    io.align();
}

inline void fields(Io& io, c2s::ReportPosition& message) {
    io("position", message.position);
    io("stamps", message.stamps);
    io("grounded", message.grounded, one_byte);
    io.align();
}

inline void fields(Io& io, c2s::Jump& message) {
    io("power", message.power);
    io("velocity", message.velocity);
    io("position", message.position);
    io("stamps", message.stamps);
}

inline void fields(Io& io, c2s::AdvocateTeleport& message) {
    io("target", message.target);
    io("position", message.position);
}

}  // namespace acdream::net::detail
