#include <acdream/world/assets.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include "terrain/cell_corners.hpp"

#include <algorithm>

namespace acdream::world {

static_assert(sizeof(TerrainMesh) <= 1024);

Vec3 TerrainMesh::normal(int x, int y) const {
    const std::uint32_t packed = normals[grid_index(x, y)];
    const auto part = [&](int shift) {
        return static_cast<float>(static_cast<std::int8_t>(packed >> shift));
    };
    return Vec3{part(0), part(8), part(16)}.normalized();
}

std::array<Triangle, std::size_t{2} * block_cell_count> TerrainMesh::triangles() const {
    std::array<Triangle, std::size_t{2} * block_cell_count> all;
    auto next = all.begin();
    for (int x = 0; x < block_cells; ++x) {
        for (int y = 0; y < block_cells; ++y) {
            const CellCorners corners{heights[grid_index(x, y)], heights[grid_index(x + 1, y)],
                                      heights[grid_index(x + 1, y + 1)], heights[grid_index(x, y + 1)]};
            next = std::ranges::copy(corners.triangles(x, y, split(x, y)), next).out;
        }
    }
    return all;
}

std::optional<TerrainMesh> load_terrain(const Assets& assets, LandblockId block) {
    std::array<std::array<std::optional<dat::Landblock>, 3>, 3> records;
    records[1][1] = assets.landblock(block);
    if (!records[1][1]) return std::nullopt;
    Neighbourhood blocks{};
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row) {
            const int x = block.x() + column - 1;
            const int y = block.y() + row - 1;
            auto& record = records[column][row];
            if (!record && LandblockId::on_map(x, y)) record = assets.landblock(LandblockId::at(x, y));
            if (record) blocks[column][row] = &*record;
        }
    }
    TerrainMesh mesh;
    mesh_terrain(blocks, assets.region().height_table, mesh);
    return mesh;
}

}  // namespace acdream::world
