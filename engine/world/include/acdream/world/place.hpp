#pragma once

#include <acdream/base/position.hpp>
#include <acdream/world/assets.hpp>

namespace acdream::world {

/// Finds where feet stand at a place that `parse_place` read. An exact place stays as it is; map coordinates
/// and a landblock go to the ground; an indoor cell, or a dungeon's first with headroom, to the middle of its
/// floor, facing its first portal. Fails if the dats lack the landblock or the cell that this needs.
[[nodiscard]] Result<Position> resolve_place(const Assets& assets, const Place& place);

}  // namespace acdream::world
