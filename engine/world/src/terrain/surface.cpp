#include <acdream/world/assets.hpp>
#include <acdream/world/terrain.hpp>

#include "terrain/cell_corners.hpp"

namespace acdream::world {
namespace {

/// The cell that a coordinate lies in, or the nearest. NaN gives 0.
int nearest_cell(float metres) {
    if (metres >= block_size) return block_cells - 1;
    return metres > 0 ? std::min(static_cast<int>(metres / cell_size), block_cells - 1) : 0;
}

}  // namespace

std::array<Triangle, 2> cell_triangles(const dat::Landblock& block, const HeightTable& heights, int x,
                                       int y) {
    return CellCorners::of(block, heights, x, y).triangles(x, y, split_of(block.id, x, y));
}

Ground ground_at(const dat::Landblock& block, const HeightTable& heights, float x, float y) {
    const int cell_x = nearest_cell(x);
    const int cell_y = nearest_cell(y);
    const float east = x / cell_size - static_cast<float>(cell_x);
    const float north = y / cell_size - static_cast<float>(cell_y);
    const auto [sw, se, ne, nw] = CellCorners::of(block, heights, cell_x, cell_y);

    // Each triangle has one edge running east and one running north, which meet at its right angle.
    const bool rising = split_of(block.id, cell_x, cell_y) == Split::southwest_northeast;
    const bool on_north = rising ? north > east : east + north > 1;
    const bool on_east = rising != on_north;
    const float rise_east = on_north ? ne - nw : se - sw;
    const float rise_north = on_east ? ne - se : nw - sw;
    const float right_angle = on_north ? (on_east ? ne : nw) : (on_east ? se : sw);
    return {.height = right_angle + rise_east * (on_east ? east - 1 : east) +
                      rise_north * (on_north ? north - 1 : north),
            .normal = Vec3{-rise_east, -rise_north, cell_size}.normalized(),
            .triangle = static_cast<std::uint8_t>(on_north)};
}

std::optional<Ground> ground_at(const Assets& assets, const Position& position) {
    const Position home = outdoor_position(position.cell.block(), position.frame);
    const Vec3& point = home.frame.origin;
    const bool on_map =
        point.x() >= 0 && point.y() >= 0 && point.x() <= block_size && point.y() <= block_size;
    const auto block = on_map ? assets.landblock(home.cell.block()) : std::nullopt;
    if (!block) return std::nullopt;
    return ground_at(*block, assets.region().height_table, point.x(), point.y());
}

}  // namespace acdream::world
