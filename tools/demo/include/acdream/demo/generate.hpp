#pragma once

#include <acdream/base/ids.hpp>
#include <acdream/base/result.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace acdream::demo {

/// The size and seed of a demo world, and what it may replace.
struct Options {
    int size = map_blocks;   ///< Landblocks along each side, round the town: 1 to 255.
    std::uint32_t seed = 1;  ///< Shapes the terrain from 700 m beyond the town.
    bool force = false;      ///< Replaces a demo world even if it was changed since it was generated.
};

/// Writes the portal, cell and language dats into `folder`, which is made if need be. The same options give
/// the same bytes. Fails, and changes nothing, if the folder holds dats that are not an unchanged demo world.
[[nodiscard]] Result<> generate(const std::filesystem::path& folder, const Options& options = {});

/// Lists the dats in `folder` that `generate` would replace, and that are not known to be as it wrote them.
[[nodiscard]] std::vector<std::filesystem::path> changed_dats(const std::filesystem::path& folder);

}  // namespace acdream::demo
