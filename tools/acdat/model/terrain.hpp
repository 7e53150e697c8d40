#pragma once

#include "assembly.hpp"

#include <acdream/world/assets.hpp>

namespace acdream::acdat {

/// Adds a landblock's ground as one mesh, with its layers painted into one texture. Returns the mesh's
/// index, or nothing if the dats lack the block.
[[nodiscard]] std::optional<std::size_t> add_terrain(const world::Assets& assets, LandblockId block,
                                                     Assembly& assembly);

}  // namespace acdream::acdat
