// Highway compiles this file once for each instruction set, by including it again.

#include <acdream/world/terrain_mesh.hpp>

#include "mesher/apron.hpp"
#include "terrain/pal_code.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesher/vector_mesher.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace acdream::world::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, apron::max_lanes>;
using Words = hn::RebindToUnsigned<Floats>;
using FloatVector = hn::Vec<Floats>;

/// For one axis, what each cell adds to the normal at each of its corners.
struct CornerShares {
    apron::Grid<float> south_west, south_east, north_east, north_west;
};
using Shares = std::array<CornerShares, 3>;

/// `split_of` in the top bit, for cells counted across the whole map.
template <class Tag>
HWY_INLINE hn::Vec<Tag> split_hash(Tag tag, hn::Vec<Tag> x, hn::Vec<Tag> y) {
    using Hash = detail::SplitHash;
    const auto y_weight = hn::Add(hn::Mul(x, hn::Set(tag, Hash::xy)), hn::Set(tag, Hash::y_factor));
    const auto rest = hn::Add(hn::Mul(x, hn::Set(tag, Hash::x_factor)), hn::Set(tag, Hash::offset));
    return hn::Sub(hn::Mul(y, y_weight), rest);
}

HWY_INLINE void look_up_heights(const dat::Landblock& block, const HeightTable& heights,
                                apron::Grid<float>& grid) {
    for (int x = 0; x < dat::grid_side; ++x) {
#pragma GCC unroll 9
        for (int y = 0; y < dat::grid_side; ++y)
            grid[apron::index(x, y)] = heights[block.height_index[grid_index(x, y)]];
    }
}

/// Copies the landblock's own vertices out of a grid that starts at its first.
template <class Value>
HWY_INLINE void copy_without_ring(const Value* first, std::array<Value, dat::grid_points>& to) {
#pragma GCC unroll 9
    for (std::size_t x = 0; x < dat::grid_side; ++x)
        std::memcpy(&to[x * dat::grid_side], first + x * apron::east, dat::grid_side * sizeof(Value));
}

HWY_INLINE void find_height_range(const apron::Grid<float>& grid, TerrainMesh& mesh) {
    const hn::CappedTag<float, block_cells> tag;
    auto low = hn::Set(tag, grid[apron::index(0, 0)]);
    auto high = low;
    for (int x = 0; x < dat::grid_side; ++x) {
        for (std::size_t y = 0; y < block_cells; y += hn::Lanes(tag)) {
            const auto south = hn::LoadU(tag, &grid[apron::index(x, 0) + y]);
            const auto north = hn::LoadU(tag, &grid[apron::index(x, 1) + y]);
            low = hn::Min(low, hn::Min(south, north));
            high = hn::Max(high, hn::Max(south, north));
        }
    }
    mesh.min_height = hn::GetLane(hn::MinOfLanes(tag, low));
    mesh.max_height = hn::GetLane(hn::MaxOfLanes(tag, high));
}

HWY_INLINE FloatVector inverse_length(FloatVector x, FloatVector y, FloatVector z) {
    // Good to 8 bits or more, and the result is stored in 8.
    return hn::ApproximateReciprocalSqrt(hn::MulAdd(x, x, hn::MulAdd(y, y, hn::Mul(z, z))));
}

/// Distributes two triangles' normals to a cell's corners. Those on the diagonal get both, and the others
/// one.
HWY_INLINE void distribute_normals(CornerShares& shares, std::size_t at, hn::Mask<Floats> rising,
                                   FloatVector south, FloatVector north) {
    const Floats tag;
    const auto both = hn::Add(south, north);
    hn::Store(hn::IfThenElse(rising, both, south), tag, &shares.south_west[at]);
    hn::Store(hn::IfThenElse(rising, south, both), tag, &shares.south_east[at]);
    hn::Store(hn::IfThenElse(rising, both, north), tag, &shares.north_east[at]);
    hn::Store(hn::IfThenElse(rising, north, both), tag, &shares.north_west[at]);
}

HWY_INLINE void share_triangle_normals(LandblockId block, const apron::Grid<float>& heights,
                                       const apron::Grid<float>& present, Shares& shares) {
    const Floats tag;
    const Words words;
    const auto block_x = hn::Set(words, static_cast<std::uint32_t>(block.x() * block_cells));
    const auto block_y = hn::Set(words, static_cast<std::uint32_t>(block.y() * block_cells));
    const auto up = hn::Set(tag, cell_size);
    for (std::size_t at = 0; at < apron::cell_count; at += hn::Lanes(tag)) {
        const auto hash = split_hash(words, hn::Add(block_x, hn::Load(words, &apron::cell_x[at])),
                                     hn::Add(block_y, hn::Load(words, &apron::cell_y[at])));
        const auto rising = hn::RebindMask(tag, hn::TestBit(hash, hn::Set(words, TerrainMesh::split_bit)));
        const auto sw = hn::Load(tag, &heights[at]);
        const auto nw = hn::LoadU(tag, &heights[at + apron::north]);
        const auto se = hn::LoadU(tag, &heights[at + apron::east]);
        const auto ne = hn::LoadU(tag, &heights[at + apron::east + apron::north]);

        // A triangle's normal is (its fall eastward, its fall northward, the cell's size).
        const auto west_fall = hn::Sub(sw, nw);
        const auto east_fall = hn::Sub(se, ne);
        const auto south_x = hn::Sub(sw, se);
        const auto south_y = hn::IfThenElse(rising, east_fall, west_fall);
        const auto north_x = hn::Sub(nw, ne);
        const auto north_y = hn::IfThenElse(rising, west_fall, east_fall);
        const auto weight = hn::Load(tag, &present[at]);
        const auto south = hn::Mul(weight, inverse_length(south_x, south_y, up));
        const auto north = hn::Mul(weight, inverse_length(north_x, north_y, up));
        distribute_normals(shares[0], at, rising, hn::Mul(south_x, south), hn::Mul(north_x, north));
        distribute_normals(shares[1], at, rising, hn::Mul(south_y, south), hn::Mul(north_y, north));
        distribute_normals(shares[2], at, rising, hn::Mul(up, south), hn::Mul(up, north));
    }
}

/// Adds up the four cells around each vertex; `at` is the cell to the south-west.
HWY_INLINE FloatVector gather_shares(const CornerShares& shares, std::size_t at) {
    const Floats tag;
    return hn::Add(hn::Add(hn::LoadU(tag, &shares.north_east[at]),
                           hn::LoadU(tag, &shares.south_east[at + apron::north])),
                   hn::Add(hn::LoadU(tag, &shares.north_west[at + apron::east]),
                           hn::LoadU(tag, &shares.south_west[at + apron::east + apron::north])));
}

/// Rounds a product that fits a signed byte. Beside 1.5 x 2^23 a float has no fraction left, so the sum's
/// low bits are the nearest integer.
HWY_INLINE hn::Vec<Words> signed_byte(FloatVector value, FloatVector scale) {
    const auto rounded = hn::MulAdd(value, scale, hn::Set(Floats{}, 0x1.8p23F));
    return hn::And(hn::BitCast(Words{}, rounded), hn::Set(Words{}, 0xFF));
}

HWY_INLINE void average_normals(const Shares& shares, TerrainMesh& mesh) {
    const Floats tag;
    apron::Grid<std::uint32_t> packed;
    // The last vector is pulled back to end on the last vertex, so that it reads only what was written.
    const std::size_t last = apron::vertex_count - hn::Lanes(tag);
    for (std::size_t next = 0; next < apron::vertex_count; next += hn::Lanes(tag)) {
        const std::size_t at = std::min(next, last);
        const auto x = gather_shares(shares[0], at);
        const auto y = gather_shares(shares[1], at);
        const auto z = gather_shares(shares[2], at);
        const auto scale = hn::Mul(hn::Set(tag, 127), inverse_length(x, y, z));
        const auto xy = hn::Or(signed_byte(x, scale), hn::ShiftLeft<8>(signed_byte(y, scale)));
        hn::StoreU(hn::Or(xy, hn::ShiftLeft<16>(signed_byte(z, scale))), Words{}, &packed[at]);
    }
    copy_without_ring(packed.data(), mesh.normals);
}

using CellWords = hn::CappedTag<std::uint32_t, block_cells>;

/// The bits of a palCode that come from the terrain words at one of its corners.
template <int Corner>
HWY_INLINE hn::Vec<CellWords> code_corner(hn::Vec<CellWords> words) {
    const CellWords tag;
    constexpr int type_at = pal::type_bits * (3 - Corner);
    constexpr int road_at = pal::road_shift + pal::road_bits * (3 - Corner);
    const auto type = hn::And(hn::ShiftRight<pal::road_bits>(words), hn::Set(tag, pal::type_mask));
    return hn::Or(hn::ShiftLeft<type_at>(type),
                  hn::ShiftLeft<road_at>(hn::And(words, hn::Set(tag, pal::road_mask))));
}

/// The part of a palCode that a column of vertices gives to the cells on its east, and to those on its west.
HWY_INLINE void code_column(const dat::TerrainWord* first, hn::Vec<CellWords>& as_west,
                            hn::Vec<CellWords>& as_east) {
    const CellWords tag;
    static_assert(sizeof(dat::TerrainWord) == sizeof(std::uint16_t));
    const auto south = hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint16_t, CellWords>{}, &first[0].bits));
    const auto north = hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint16_t, CellWords>{}, &first[1].bits));
    as_west = hn::Or(code_corner<0>(south), code_corner<3>(north));
    as_east = hn::Or(code_corner<1>(south), code_corner<2>(north));
}

HWY_INLINE void code_cells(const dat::Landblock& block, TerrainMesh& mesh) {
    const CellWords tag;
    const auto map_x = static_cast<std::uint32_t>(block.id.x() * block_cells);
    for (int y = 0; y < block_cells; y += static_cast<int>(hn::Lanes(tag))) {
        const auto map_y = hn::Iota(tag, static_cast<std::uint32_t>(block.id.y() * block_cells + y));
        // Along a row the hash grows by equal steps.
        auto hash = split_hash(tag, hn::Set(tag, map_x), map_y);
        const auto hash_step = hn::Sub(split_hash(tag, hn::Set(tag, map_x + 1), map_y), hash);
        hn::Vec<CellWords> west, east, next_west;
        code_column(&block.terrain[grid_index(0, y)], west, east);
#pragma GCC unroll 8
        for (int x = 0; x < block_cells; ++x) {
            code_column(&block.terrain[grid_index(x + 1, y)], next_west, east);
            const auto flags =
                hn::Or(hn::And(hash, hn::Set(tag, TerrainMesh::split_bit)), hn::Set(tag, pal::full_size_bit));
            hn::StoreU(hn::Or(flags, hn::Or(west, east)), tag, &mesh.cells[x * block_cells + y]);
            west = next_west;
            hash = hn::Add(hash, hash_step);
        }
    }
}

/// Prefetches the mesh, which is seldom in the CPU's cache, so that it arrives while the normals are
/// computed.
HWY_INLINE void prefetch(const TerrainMesh& mesh) {
    constexpr std::size_t cache_line = 64;
#pragma GCC unroll 16
    for (std::size_t at = 0; at < sizeof mesh; at += cache_line)
        hwy::Prefetch(reinterpret_cast<const char*>(&mesh) + at);
}

void mesh_with_vectors(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh) {
    prefetch(mesh);
    const dat::Landblock& block = *blocks[1][1];
    const bool surrounded = apron::is_surrounded(blocks);
    apron::Grid<float> grid;
    if (!surrounded) grid.fill(0);
    std::fill(grid.begin() + apron::side * apron::side, grid.end(), 0.0F);
    apron::fill_ring(blocks, heights, grid);
    look_up_heights(block, heights, grid);
    // Done here so that the single stores above have landed before vectors read them.
    code_cells(block, mesh);

    Shares shares;
    if (surrounded) {
        share_triangle_normals(block.id, grid, apron::all_present, shares);
    } else {
        share_triangle_normals(block.id, grid, apron::presence(blocks), shares);
    }
    mesh.block = block.id;
    copy_without_ring(&grid[apron::index(0, 0)], mesh.heights);
    find_height_range(grid, mesh);
    average_normals(shares, mesh);
}

}  // namespace
}  // namespace acdream::world::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace acdream::world {

HWY_EXPORT(mesh_with_vectors);

void mesh_terrain(const Neighbourhood& blocks, const HeightTable& heights, TerrainMesh& mesh) {
    HWY_DYNAMIC_DISPATCH(mesh_with_vectors)(blocks, heights, mesh);
}

}  // namespace acdream::world
#endif
