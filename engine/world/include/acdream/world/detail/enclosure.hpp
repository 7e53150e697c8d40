#pragma once

#include <acdream/world/cells.hpp>

namespace acdream::world::detail {

/// Whether an EnvCell contains a point. The boundary planes of a cell that is not convex can reach past its
/// walls, so a point that may be outdoors must also lie between the cell's floor and ceiling.
[[nodiscard]] bool cell_encloses(const Cell* cell, const Vec3& point, bool may_be_outdoors);

}  // namespace acdream::world::detail
