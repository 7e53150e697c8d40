#pragma once

#include <acdream/base/ids.hpp>
#include <acdream/base/result.hpp>

#include <cstdint>
#include <filesystem>

namespace acdream::demo {

/// The size and seed of a demo world.
struct Options {
    int size = map_blocks;   ///< Landblocks along each side, round the town: 1 to 255.
    std::uint32_t seed = 1;  ///< Shapes the terrain from 700 m beyond the town.
};

/// Writes the portal, cell and language dats into `folder`, which is made if need be. The same options give
/// the same bytes. Fails, and changes nothing, if the folder holds dats that are not a demo world.
[[nodiscard]] Result<> generate(const std::filesystem::path& folder, const Options& options = {});

}  // namespace acdream::demo
