#include <acdream/world/terrain_mesh.hpp>

#include "terrain/pal_code.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::world {
namespace {

/// 0, 1 or 2: the column or row of a Neighbourhood that holds this cell of the middle landblock's grid.
int neighbour_holding(int cell) {
    return (cell + block_cells) / block_cells;
}

/// The height of a vertex as the landblock at [column][row] has it, unless the middle landblock has it too,
/// or one beside the middle: landblocks can disagree about the edge that they share.
float shared_height(const Neighbourhood& blocks, const HeightTable& heights, int x, int y, int column,
                    int row) {
    const int own_column = x < 0 ? 0 : x > block_cells ? 2 : 1;
    const int own_row = y < 0 ? 0 : y > block_cells ? 2 : 1;
    if (blocks[own_column][own_row] != nullptr) {
        column = own_column;
        row = own_row;
    }
    const std::size_t index = grid_index(x - (column - 1) * block_cells, y - (row - 1) * block_cells);
    return heights[blocks[column][row]->height_index[index]];
}

std::uint32_t pack_normal(const Vec3& normal) {
    const auto byte = [](float part) { return static_cast<std::uint32_t>(std::lrint(part * 127)) & 0xFFU; };
    return byte(normal.x()) | byte(normal.y()) << 8 | byte(normal.z()) << 16;
}

/// Each vertex gets the mean of the normals of the triangles that meet there.
void average_normals(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh) {
    constexpr int side = dat::grid_side + 2;
    std::array<std::array<Vec3, side>, side> sums;
    for (auto& column : sums) column.fill(Vec3::Zero());

    struct Corner {
        int x, y;
        Vec3 point;
    };
    const auto add_triangle = [&](const Corner& a, const Corner& b, const Corner& c) {
        const Vec3 normal = (b.point - a.point).cross(c.point - a.point).normalized();
        for (const Corner* corner : {&a, &b, &c}) sums[corner->x + 1][corner->y + 1] += normal;
    };
    for (int x = -1; x <= block_cells; ++x) {
        for (int y = -1; y <= block_cells; ++y) {
            const int column = neighbour_holding(x);
            const int row = neighbour_holding(y);
            if (blocks[column][row] == nullptr) continue;
            const auto corner = [&](int east, int north) {
                return Corner{east,
                              north,
                              {static_cast<float>(east) * cell_size, static_cast<float>(north) * cell_size,
                               shared_height(blocks, heights, east, north, column, row)}};
            };
            const Corner sw = corner(x, y), se = corner(x + 1, y), ne = corner(x + 1, y + 1),
                         nw = corner(x, y + 1);
            const bool rising = split_of(mesh.block, x, y) == Split::southwest_northeast;
            add_triangle(sw, se, rising ? ne : nw);
            add_triangle(rising ? sw : se, ne, nw);
        }
    }
    for (int x = 0; x < dat::grid_side; ++x) {
        for (int y = 0; y < dat::grid_side; ++y)
            mesh.normals[grid_index(x, y)] = pack_normal(sums[x + 1][y + 1].normalized());
    }
}

}  // namespace

void mesh_terrain_scalar(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh) {
    const dat::Landblock& block = *blocks[1][1];
    mesh.block = block.id;
    std::ranges::transform(block.height_index, mesh.heights.begin(),
                           [&](std::uint8_t index) { return heights[index]; });
    mesh.min_height = std::ranges::min(mesh.heights);
    mesh.max_height = std::ranges::max(mesh.heights);
    average_normals(blocks, heights, mesh);
    for (int x = 0; x < block_cells; ++x) {
        for (int y = 0; y < block_cells; ++y) {
            const auto word = [&](int east, int north) {
                return block.terrain[grid_index(x + east, y + north)];
            };
            const bool rising = split_of(block.id, x, y) == Split::southwest_northeast;
            mesh.cells[x * block_cells + y] = pal::code({word(0, 0), word(1, 0), word(1, 1), word(0, 1)}) |
                                              (rising ? TerrainMesh::split_bit : 0);
        }
    }
}

}  // namespace acdream::world
