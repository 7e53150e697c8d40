#pragma once

#include <acdream/world/terrain_mesh.hpp>

#include <cmath>
#include <vector>

// A 255x255 world of rolling, rough terrain, with patches of terrain types and a grid of roads.

namespace acdream::bench {

inline constexpr std::size_t map_block_count = std::size_t{map_blocks} * map_blocks;

[[nodiscard]] inline world::HeightTable map_heights() {
    world::HeightTable heights{};
    for (std::size_t index = 0; index < heights.size(); ++index)
        heights[index] = 2.0F * static_cast<float>(index);
    return heights;
}

[[nodiscard]] inline dat::Landblock map_block(int block_x, int block_y) {
    const auto noise = [](unsigned x, unsigned y) {
        return ((x * 0x9E3779B1U) ^ (y * 0x85EBCA77U)) * 0xC2B2AE3DU >> 16;
    };
    dat::Landblock block{.id = LandblockId::at(block_x, block_y)};
    for (int at = 0; at < dat::grid_points; ++at) {
        const auto x = static_cast<unsigned>(block_x * block_cells + at / dat::grid_side);
        const auto y = static_cast<unsigned>(block_y * block_cells + at % dat::grid_side);
        const double hills = 120 + 60 * std::sin(x * 0.05) + 50 * std::cos(y * 0.037);
        block.height_index[at] = static_cast<std::uint8_t>(hills + noise(x, y) % 4);
        block.terrain[at] =
            dat::TerrainWord::of(noise(x / 3, y / 3), x % 29 == 0 || y % 37 == 0, noise(y, x) % 4);
    }
    return block;
}

/// Column by column.
[[nodiscard]] inline const std::vector<dat::Landblock>& whole_map() {
    static const auto blocks = [] {
        std::vector<dat::Landblock> all;
        all.reserve(map_block_count);
        for (int x = 0; x < map_blocks; ++x) {
            for (int y = 0; y < map_blocks; ++y) all.push_back(map_block(x, y));
        }
        return all;
    }();
    return blocks;
}

}  // namespace acdream::bench
