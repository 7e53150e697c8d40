#pragma once

namespace acdream::physics {

/// The acceleration of gravity, in metres a second squared.
inline constexpr float gravity = 9.8F;
/// The speed that every velocity is clamped to, in metres a second.
inline constexpr float max_speed = 50;

/// The metres a second that retail assumes for each motion at speed 1, whatever its animation does.
inline constexpr float walk_speed = 3.12F;
inline constexpr float run_speed = 4;
inline constexpr float sidestep_speed = 1.25F;

}  // namespace acdream::physics
