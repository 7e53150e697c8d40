#pragma once

namespace acdream::physics {

inline constexpr float gravity = 9.8F;
inline constexpr float top_speed = 50;

/// Metres a second that retail takes each motion to cover at speed 1, whatever its animation does.
inline constexpr float walk_speed = 3.12F;
inline constexpr float run_speed = 4;
inline constexpr float sidestep_speed = 1.25F;

}  // namespace acdream::physics
