#pragma once

#include <acdream/world/terrain_mesh.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

// The mesher works on an 11x11 grid: a landblock's vertices, and one more ring from its neighbours.
// The grid is one flat array, so the same loops serve vectors of any width, and a cell has the index of its
// south-west corner.

namespace acdream::world::apron {

inline constexpr std::size_t side = dat::grid_side + 2;
inline constexpr std::size_t east = side;
inline constexpr std::size_t north = 1;
inline constexpr std::size_t max_lanes = 16;
/// Room for the last vector of any loop to run past the grid's end.
inline constexpr std::size_t padded = 128;

/// The index of a vertex in the grid. `x` and `y` run from -1 to 9.
[[nodiscard]] constexpr std::size_t index(int x, int y) {
    return static_cast<std::size_t>(x + 1) * east + static_cast<std::size_t>(y + 1);
}

/// One past the last cell, and the span from the landblock's first vertex to its last.
inline constexpr std::size_t cell_count = index(block_cells, block_cells) + 1;
inline constexpr std::size_t vertex_count = cell_count - index(0, 0);

template <class Value>
struct alignas(64) Grid : std::array<Value, padded> {};

template <class Value, class Function>
[[nodiscard]] constexpr Grid<Value> tabulate(Function value_at) {
    Grid<Value> grid{};
    for (std::size_t at = 0; at < padded; ++at)
        grid[at] =
            static_cast<Value>(value_at(static_cast<int>(at / east) - 1, static_cast<int>(at % east) - 1));
    return grid;
}

inline constexpr auto cell_x = tabulate<std::uint32_t>([](int x, int) { return x; });
inline constexpr auto cell_y = tabulate<std::uint32_t>([](int, int y) { return y; });
inline constexpr auto all_present = tabulate<float>([](int, int) { return 1; });

/// Returns 1 for the cells of landblocks that exist, and 0 for the rest.
[[nodiscard]] inline Grid<float> presence(const Neighbourhood& blocks) {
    const auto holder = [](int cell) { return std::min((cell + block_cells) / block_cells, 2); };
    return tabulate<float>([&](int x, int y) { return blocks[holder(x)][holder(y)] != nullptr; });
}

/// Looks up the heights of the ring's vertices that one neighbour has, if it exists.
template <int East, int North>
void fill_from(const Neighbourhood& blocks, const HeightTable& heights, Grid<float>& grid) {
    const dat::Landblock* block = blocks[1 + East][1 + North];
    if (block == nullptr) return;
    const auto copy = [&](int x, int y) {
        grid[index(x, y)] =
            heights[block->height_index[grid_index(x - East * block_cells, y - North * block_cells)]];
    };
    constexpr int ring_x = East < 0 ? -1 : dat::grid_side;
    constexpr int ring_y = North < 0 ? -1 : dat::grid_side;
    if constexpr (East != 0 && North != 0) {
        copy(ring_x, ring_y);
        copy(ring_x - East, ring_y);
        copy(ring_x, ring_y - North);
    } else {
#pragma GCC unroll 9
        for (int along = 0; along < dat::grid_side; ++along)
            copy(East != 0 ? ring_x : along, East != 0 ? along : ring_y);
    }
}

/// Fills the ring, corners first, so that the four adjacent landblocks overwrite them.
inline void fill_ring(const Neighbourhood& blocks, const HeightTable& heights, Grid<float>& grid) {
    fill_from<-1, -1>(blocks, heights, grid);
    fill_from<-1, 1>(blocks, heights, grid);
    fill_from<1, -1>(blocks, heights, grid);
    fill_from<1, 1>(blocks, heights, grid);
    fill_from<-1, 0>(blocks, heights, grid);
    fill_from<1, 0>(blocks, heights, grid);
    fill_from<0, -1>(blocks, heights, grid);
    fill_from<0, 1>(blocks, heights, grid);
}

[[nodiscard]] inline bool is_surrounded(const Neighbourhood& blocks) {
    const auto whole = [&](int x) {
        return blocks[x][0] != nullptr && blocks[x][1] != nullptr && blocks[x][2] != nullptr;
    };
    return whole(0) && whole(1) && whole(2);
}

}  // namespace acdream::world::apron
