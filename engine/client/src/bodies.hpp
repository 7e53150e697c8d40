#pragma once

#include "game.hpp"

namespace acdream::client {

/// Empty for cell 0, or numbers that cannot be a place.
[[nodiscard]] std::optional<Position> position_of(const net::WorldPosition& position);
[[nodiscard]] physics::Traits traits_of(const Object& object);

/// Replaces an object's body. With no position it is left with none.
void give_body(Game& game, Object& object, const std::optional<Position>& position,
               const net::PhysicsDescription& description = {});
/// Puts an object somewhere at once.
void teleport(Game& game, Object& object, const Position& position);
/// Out of the landscape, or out of a hand. The player is never taken.
void take_from_world(Game& game, Object& object);

/// What the server says that a body is doing, but for the actions that it plays once.
[[nodiscard]] physics::MotionState motion_state_of(const net::Movement& movement);
void play_actions(physics::Body& body, const net::Movement& movement);
void obey(Game& game, Object& object, const net::Movement& movement);

void run_physics(Game& game, float seconds);

}  // namespace acdream::client
