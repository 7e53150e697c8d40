#pragma once

#include <acdream/world/terrain_mesh.hpp>

#include <random>

namespace acdream::test {

/// A landblock whose height index at each vertex is `height(x, y)`.
template <class Height>
[[nodiscard]] dat::Landblock shaped_block(LandblockId id, Height height) {
    dat::Landblock block{.id = id};
    for (int at = 0; at < dat::grid_points; ++at) {
        block.height_index[at] = static_cast<std::uint8_t>(height(at / dat::grid_side, at % dat::grid_side));
    }
    return block;
}

/// Random heights up to `roughness`, and random terrain words. Neighbours of one seed share their edges.
[[nodiscard]] inline dat::Landblock random_block(LandblockId id, std::uint32_t seed,
                                                 unsigned roughness = 256) {
    const auto noise = [&](int x, int y) {
        std::minstd_rand random{seed + static_cast<std::uint32_t>((id.x() * 8 + x) * 4099 + id.y() * 8 + y) *
                                           0x9E3779B1U};
        random.discard(2);
        return random();
    };
    dat::Landblock block = shaped_block(id, [&](int x, int y) { return noise(x, y) % roughness; });
    for (int at = 0; at < dat::grid_points; ++at) {
        block.terrain[at].bits =
            static_cast<std::uint16_t>(noise(at / dat::grid_side, at % dat::grid_side) >> 12);
    }
    return block;
}

/// Uneven steps, as retail's are.
[[nodiscard]] inline world::HeightTable uneven_heights() {
    world::HeightTable heights{};
    for (int index = 0; index < 256; ++index)
        heights[index] = static_cast<float>(index * (index + 400)) / 240;
    return heights;
}

}  // namespace acdream::test
