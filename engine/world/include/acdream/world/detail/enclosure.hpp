#pragma once

#include <acdream/world/cells.hpp>

namespace acdream::world::detail {

/// Whether a point that may be anywhere is in a cell. A cell's boundary can reach out past the walls of a
/// room that is not convex, so a point that may be outdoors must also have the room's floor and ceiling.
[[nodiscard]] bool holds(const Cell* cell, const Vec3& point, bool may_be_outdoors);

}  // namespace acdream::world::detail
