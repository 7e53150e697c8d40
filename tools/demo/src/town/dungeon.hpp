#pragma once

#include "town/monuments.hpp"

#include <acdream/dat/landblock.hpp>

namespace acdream::demo {

/// Adds the cells of `dungeon_block`.
[[nodiscard]] dat::LandblockInfo add_dungeon(Catalog& catalog, const Stock& stock, const Props& props,
                                             const Monuments& monuments, dat::ModelId guardian);

}  // namespace acdream::demo
