#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Converts a message's position. Empty for cell 0, or for numbers that cannot be a position.
[[nodiscard]] std::optional<Position> position_of(const net::WorldPosition& position);
[[nodiscard]] physics::Traits traits_of(const Object& object);

/// Replaces an object's body. With no position it is left with none.
void create_body(ClientContext& context, Object& object, const std::optional<Position>& position,
                 const net::PhysicsDescription& description = {});
/// Puts an object somewhere at once.
void teleport(ClientContext& context, Object& object, const Position& position);
/// Removes an object from the world or from its parent's hand. The player is never removed.
void remove_from_world(ClientContext& context, Object& object);

/// Converts a message's movement to a motion state, without the actions that play once.
[[nodiscard]] physics::MotionState motion_state_of(const net::Movement& movement);
void play_actions(physics::Body& body, const net::Movement& movement);
/// Applies a movement message to an object: a motion, a move-to or a turn-to.
void apply_movement(ClientContext& context, Object& object, const net::Movement& movement);

/// Advances every body by whole ticks.
void run_physics(ClientContext& context, float seconds);

}  // namespace acdream::client
