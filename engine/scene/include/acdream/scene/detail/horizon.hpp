#pragma once

#include <acdream/scene/detail/draw_list.hpp>

#include <array>
#include <limits>
#include <optional>
#include <vector>

// The far land is drawn in patches of 8x8 quads. At level 0 a patch is a landblock, with retail's triangles;
// each level above has quads twice as wide, and reaches twice as far. Towards the end of its reach a level's
// odd vertices slide onto its even ones, until it is the next level: so nothing cracks or pops.

namespace acdream::scene {

struct Horizon {
    /// The widest quad is one landblock, so that a block which the dats lack is whole quads at every level.
    static constexpr int patch_levels = 4;
    /// The level of the quadtree at which one patch would cover the whole map.
    static constexpr int map_level = 8;
    /// Metres that level 0 reaches, and up to which it keeps its shape.
    static constexpr float first_reach = 24 * block_size;
    static constexpr float exact_reach = 18 * block_size;
    /// A Scene's own terrain is drawn within `exact_reach`. Between these it takes on the far land's look.
    static constexpr float blend_start = 12 * block_size;
    static constexpr float blend_end = exact_reach - 1.5F * block_size;

    /// A map has a texel for each vertex, at x * side + y.
    static constexpr int side = 2048;
    static constexpr int mip_levels = 8;
    using Mips = std::array<dat::Bytes, mip_levels>;

    /// What a patch holds.
    struct Extent {
        std::uint32_t landblocks = 0;
        float lowest = std::numeric_limits<float>::infinity();
        float highest = -std::numeric_limits<float>::infinity();
    };

    struct Sea {
        Vec3 color;
        float height = 0;
    };

    [[nodiscard]] static constexpr int patches_across(int level) { return side / block_cells >> level; }
    /// The index in a map of the southernmost vertex in column `x` of a landblock.
    [[nodiscard]] static constexpr std::size_t texel_of(LandblockId block, int x) {
        return static_cast<std::size_t>(block.x() * block_cells + x) * side +
               static_cast<std::size_t>(block.y()) * block_cells;
    }
    /// How far above all land an eye is. With the distance over the ground, it makes up what levels go by.
    [[nodiscard]] float lift(const detail::Lens& lens) const {
        return std::max(lens.eye.z() - highest, 0.0F);
    }

    std::size_t landblocks = 0;
    float highest = 0;
    std::optional<Sea> open_sea;  ///< If one sea lies along most of the map's rim, it goes on for ever.
    world::HeightTable height_table{};
    dat::Bytes heights;  ///< Into `height_table`.
    Mips colors;         ///< RGBA, premultiplied. Alpha is the share of the ground that the dats have.
    Mips normals;        ///< x and y, times 127, plus 128.
    std::array<std::vector<Extent>, patch_levels> extents;  ///< At x * `patches_across` + y.
};

namespace detail {

/// The land that one view shows of a scene with a horizon, nearest first. Together the lists cover it once.
struct LandList {
    /// The open sea is 4x4 patches of this level: rings round the eye, by x, and their sectors, by y.
    static constexpr int sea_level = Horizon::patch_levels;

    /// `ready` is the part of the draw list's terrain that the renderer has.
    void build(const Horizon& horizon, const Retained& retained, std::span<const std::uint32_t> ready,
               const Lens& lens);
    void clear();

    std::vector<std::uint32_t> terrain;  ///< Into Retained::terrain.
    std::vector<std::uint32_t> patches;  ///< Level << 16, x << 8, y.
    std::size_t far_landblocks = 0;      ///< In the patches.
};

}  // namespace detail
}  // namespace acdream::scene
