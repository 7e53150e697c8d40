#pragma once

#include "scenery/flora.hpp"

#include <acdream/dat/landblock.hpp>

#include <map>

namespace acdream::demo {

/// Adds all that is built or alive, with the cells of the town and the dungeon, and says where it stands.
[[nodiscard]] std::map<LandblockId, dat::LandblockInfo> add_settlements(DatBuilder& dats, const Flora& flora);

}  // namespace acdream::demo
