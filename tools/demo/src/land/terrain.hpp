#pragma once

#include "kit/catalog.hpp"

#include <acdream/dat/landblock.hpp>
#include <acdream/demo/generate.hpp>

#include <array>
#include <map>

namespace acdream::demo {

/// Each ground's scene slots.
inline constexpr unsigned bare_slot = 0;
inline constexpr unsigned overgrown_slot = 1;

/// As in retail: steps of 2 m up to 400 m, then growing ones up to 700 m.
[[nodiscard]] std::array<float, 256> height_table();

/// The ground's height near the town, in metres from its block's corner. Exact at vertices and on the level.
[[nodiscard]] float ground_height(float x, float y);

/// Adds the landblocks, with what stands on them. The dungeon's is added whatever the size.
void add_landblocks(Catalog& catalog, const Options& options,
                    const std::map<LandblockId, dat::LandblockInfo>& infos);

}  // namespace acdream::demo
