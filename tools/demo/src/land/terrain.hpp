#pragma once

#include "kit/catalog.hpp"

#include <acdream/dat/landblock.hpp>
#include <acdream/demo/generate.hpp>

#include <array>
#include <map>
#include <vector>

namespace acdream::demo {

/// Each ground's scene slots.
inline constexpr unsigned bare_slot = 0;
inline constexpr unsigned overgrown_slot = 1;

/// As in retail: steps of 2 m up to 400 m, then growing ones up to 700 m.
[[nodiscard]] std::array<float, 256> height_table();

/// The ground's height, in metres from the corner of the town's block. Exact at vertices and on the level.
/// Near the town the seed makes no difference.
[[nodiscard]] float ground_height(float x, float y, std::uint32_t seed = 0);

/// The square of land round the town.
[[nodiscard]] std::vector<LandblockId> landblocks_of(const Options& options);

/// Adds the landblocks, with what stands on them. A dungeon's is added whatever the size, with all heights 0.
void add_landblocks(Catalog& catalog, const Options& options,
                    const std::map<LandblockId, dat::LandblockInfo>& infos);

}  // namespace acdream::demo
