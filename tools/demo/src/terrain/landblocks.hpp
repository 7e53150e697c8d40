#pragma once

#include "authoring/dat_builder.hpp"

#include <acdream/dat/landblock.hpp>
#include <acdream/demo/generate.hpp>

#include <array>
#include <map>
#include <vector>

namespace acdream::demo {

/// The scene slots of each terrain type: without scenery, and with it.
inline constexpr unsigned bare_slot = 0;
inline constexpr unsigned overgrown_slot = 1;

/// The Region's height table. As in retail, it has steps of 2 m up to 400 m, then growing ones up to 700 m.
[[nodiscard]] std::array<float, 256> height_table();

/// The ground's height, in metres from the corner of the town's block. Exact at vertices and on the level.
/// Near the town the seed makes no difference.
[[nodiscard]] float ground_height(float x, float y, std::uint32_t seed = 0);

/// The landblocks of the square round the town.
[[nodiscard]] std::vector<LandblockId> landblocks_of(const Options& options);

/// Adds the landblocks, with what stands on them. A dungeon's is added whatever the size, with all heights 0.
void add_landblocks(DatBuilder& dats, const Options& options,
                    const std::map<LandblockId, dat::LandblockInfo>& infos);

}  // namespace acdream::demo
