#pragma once

#include <acdream/base/position.hpp>
#include <acdream/dat/landblock.hpp>

#include <array>
#include <cstdint>
#include <optional>

// The one terrain surface, which drawing, scenery and physics share.
// Points are metres from the landblock's south-west corner.

namespace acdream::world {

class Assets;

/// The height in metres for each of a landblock's height indices: Region::height_table.
using HeightTable = std::array<float, 256>;
/// A triangle's corners, anticlockwise from above.
using Triangle = std::array<Vec3, 3>;

/// The diagonal that cuts a cell in two.
enum class Split : std::uint8_t { southeast_northwest, southwest_northeast };

namespace detail {

/// Retail's split hash is y * (x * xy + y_factor) - x * x_factor - offset, on cells of the whole map.
struct SplitHash {
    static constexpr std::uint32_t xy = 0x0CCAC033;
    static constexpr std::uint32_t y_factor = 0x6C1AC587;
    static constexpr std::uint32_t x_factor = 0x421BE3BD;
    static constexpr std::uint32_t offset = 0x519B8F25;
};

}  // namespace detail

/// Returns the diagonal along which retail splits a terrain cell. `x` and `y` count cells from the
/// landblock's corner, and may reach into its neighbours.
[[nodiscard]] constexpr Split split_of(LandblockId block, int x, int y) {
    using Hash = detail::SplitHash;
    const auto map_x = static_cast<std::uint32_t>(block.x() * block_cells + x);
    const auto map_y = static_cast<std::uint32_t>(block.y() * block_cells + y);
    return static_cast<Split>(
        (map_y * (map_x * Hash::xy + Hash::y_factor) - map_x * Hash::x_factor - Hash::offset) >> 31);
}

/// The index of a vertex in a landblock's 9x9 grid.
[[nodiscard]] constexpr std::size_t grid_index(int x, int y) {
    return static_cast<std::size_t>(x) * dat::grid_side + static_cast<std::size_t>(y);
}

/// Whether a terrain type is one of the five kinds of water.
[[nodiscard]] constexpr bool is_water(unsigned terrain_type) {
    return terrain_type >= 16 && terrain_type <= 20;
}

/// A cell's two triangles: the one along its south edge, then the one along its north edge.
[[nodiscard]] std::array<Triangle, 2> cell_triangles(const dat::Landblock& block, const HeightTable& heights,
                                                     int x, int y);

/// The terrain's height and normal at a point.
struct Ground {
    float height = 0;
    Vec3 normal = Vec3::UnitZ();  ///< Of the triangle.
    std::uint8_t triangle = 0;    ///< Which of `cell_triangles`.
};

/// Samples a landblock's terrain at a point. From 192 on, and below 0, the outermost cell's plane continues.
[[nodiscard]] Ground ground_at(const dat::Landblock& block, const HeightTable& heights, float x, float y);
/// Samples the terrain under a position, in whichever landblock that lies. Empty if that is missing or
/// damaged.
[[nodiscard]] std::optional<Ground> ground_at(const Assets& assets, const Position& position);

}  // namespace acdream::world
