#pragma once

#include <acdream/world/terrain.hpp>

namespace acdream::world {

/// The heights of a cell's corners.
struct CellCorners {
    float south_west, south_east, north_east, north_west;

    [[nodiscard]] static CellCorners of(const dat::Landblock& block, const HeightTable& heights, int x,
                                        int y) {
        const auto at = [&](int east, int north) {
            return heights[block.height_index[grid_index(x + east, y + north)]];
        };
        return {at(0, 0), at(1, 0), at(1, 1), at(0, 1)};
    }

    /// The south triangle, then the north one.
    [[nodiscard]] std::array<Triangle, 2> triangles(int x, int y, Split split) const {
        const float west = static_cast<float>(x) * cell_size;
        const float south = static_cast<float>(y) * cell_size;
        const Vec3 sw{west, south, south_west};
        const Vec3 se{west + cell_size, south, south_east};
        const Vec3 ne{west + cell_size, south + cell_size, north_east};
        const Vec3 nw{west, south + cell_size, north_west};
        if (split == Split::southwest_northeast) return {{{sw, se, ne}, {sw, ne, nw}}};
        return {{{sw, se, nw}, {se, ne, nw}}};
    }
};

}  // namespace acdream::world
