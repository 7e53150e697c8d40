#pragma once

#include <acdream/world/terrain.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace acdream::world {

/// The number of terrain cells in a landblock.
inline constexpr int block_cell_count = block_cells * block_cells;

/// The terrain mesh of one landblock. A vertex's x and y follow from its index, so only what varies is
/// stored.
struct TerrainMesh {
    /// The bit that is set in a cell that is split from south-west to north-east.
    static constexpr std::uint32_t split_bit = 1U << 31;

    LandblockId block;
    float min_height = 0;
    float max_height = 0;
    std::array<float, dat::grid_points> heights{};  ///< By `grid_index`.
    /// By `grid_index`: x, y and z times 127, as signed bytes from the low end.
    std::array<std::uint32_t, dat::grid_points> normals{};
    /// At x * 8 + y: retail's palCode, which `TerrainPalette` turns into layers, and `split_bit`.
    std::array<std::uint32_t, block_cell_count> cells{};

    /// A cell's palCode: the terrain types and roads at its corners.
    [[nodiscard]] std::uint32_t pal_code(int x, int y) const { return cell(x, y) & ~split_bit; }
    /// The diagonal along which a cell is split.
    [[nodiscard]] Split split(int x, int y) const { return static_cast<Split>(cell(x, y) >> 31); }
    /// A vertex's unit normal.
    [[nodiscard]] Vec3 normal(int x, int y) const;
    /// Returns plain triangles, in the order of `cells` and of `cell_triangles`.
    [[nodiscard]] std::array<Triangle, std::size_t{2} * block_cell_count> triangles() const;

private:
    [[nodiscard]] std::uint32_t cell(int x, int y) const { return cells[x * block_cells + y]; }
};

/// A landblock, at [1][1], and its neighbours, at [1 + east][1 + north]. All but the middle may be null.
/// Their triangles count towards the normals along its edges, so that no seam shows.
using Neighbourhood = std::array<std::array<const dat::Landblock*, 3>, 3>;

/// Builds a landblock's terrain mesh with SIMD, using the processor's best instruction set. Allocates
/// nothing.
void mesh_terrain(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh);
/// The scalar reference for `mesh_terrain`. A normal's bytes may differ by 1.
void mesh_terrain_scalar(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh);
/// Loads a landblock and its neighbours, and builds its terrain mesh. Empty if it is missing or damaged.
[[nodiscard]] std::optional<TerrainMesh> load_terrain(const Assets& assets, LandblockId block);

}  // namespace acdream::world
