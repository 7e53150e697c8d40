#pragma once

#include "figures/repertoire.hpp"

namespace acdream::demo::human {

[[nodiscard]] Repertoire repertoire();

/// What someone does while standing about: a few seconds that can be looped.
[[nodiscard]] std::vector<Motion> pastimes();

/// The right arm is raised.
[[nodiscard]] Pose triumph();

}  // namespace acdream::demo::human
