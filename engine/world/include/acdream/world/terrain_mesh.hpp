#pragma once

#include <acdream/world/terrain.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace acdream::world {

inline constexpr int block_cell_count = block_cells * block_cells;

/// One landblock, ready to draw. Where a vertex lies follows from its index, so only what varies is stored.
struct TerrainMesh {
    /// Set in a cell that is cut from south-west to north-east.
    static constexpr std::uint32_t split_bit = 1U << 31;

    LandblockId block;
    float lowest = 0;
    float highest = 0;
    std::array<float, dat::grid_points> heights{};  ///< By `grid_index`.
    /// By `grid_index`: x, y and z times 127, as signed bytes from the low end.
    std::array<std::uint32_t, dat::grid_points> normals{};
    /// At x * 8 + y: retail's palCode, which `TerrainPalette` turns into layers, and `split_bit`.
    std::array<std::uint32_t, block_cell_count> cells{};

    [[nodiscard]] std::uint32_t pal_code(int x, int y) const { return cell(x, y) & ~split_bit; }
    [[nodiscard]] Split split(int x, int y) const { return static_cast<Split>(cell(x, y) >> 31); }
    [[nodiscard]] Vec3 normal(int x, int y) const;
    /// Cell by cell, in the order of `cells` and of `cell_triangles`.
    [[nodiscard]] std::array<Triangle, std::size_t{2} * block_cell_count> triangles() const;

private:
    [[nodiscard]] std::uint32_t cell(int x, int y) const { return cells[x * block_cells + y]; }
};

/// A block, at [1][1], and those around it, at [1 + east][1 + north]. All but the middle may be null.
/// Their triangles count towards the normals along its edges, which is why no seam shows.
using Neighbourhood = std::array<std::array<const dat::Landblock*, 3>, 3>;

/// Uses the best instruction set that the processor has, and allocates nothing.
void mesh_terrain(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh);
/// The plain statement of what `mesh_terrain` computes. A normal's bytes may differ by 1.
void mesh_terrain_scalar(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh);
/// Reads a block and its neighbours, and meshes it; nothing if the dats lack it.
[[nodiscard]] std::optional<TerrainMesh> load_terrain(const Assets& assets, LandblockId block);

}  // namespace acdream::world
