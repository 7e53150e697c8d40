#pragma once

#include "creatures/motion_table.hpp"

namespace acdream::demo::human {

[[nodiscard]] MotionSet motion_set();

/// Idle animations for townsfolk: a few seconds each, which can be looped.
[[nodiscard]] std::vector<Motion> idle_motions();

/// The statue's pose, with the right arm raised.
[[nodiscard]] Pose triumph();

}  // namespace acdream::demo::human
