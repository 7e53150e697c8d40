#pragma once

#include "town/monuments.hpp"

#include <acdream/dat/landblock.hpp>

#include <array>

namespace acdream::demo {

/// Adds the cells of `dungeon_block` and of `far_dungeon_block`.
[[nodiscard]] std::array<dat::LandblockInfo, 2> add_dungeons(DatBuilder& dats, const TownMaterials& materials,
                                                             const Props& props, const Monuments& monuments,
                                                             dat::ModelId guardian);

}  // namespace acdream::demo
