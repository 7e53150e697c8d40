#pragma once

#include <acdream/scene/detail/draw_list.hpp>

#include <array>
#include <limits>
#include <optional>
#include <vector>

// The far terrain is a quadtree of patches of 8x8 quads. At LOD level 0 a patch is a landblock, with retail's
// triangles; each level above has quads twice as wide, and reaches twice as far. Towards the end of its range
// a level's odd vertices morph onto its even ones (geomorphing), so nothing cracks or pops.

namespace acdream::scene {

/// Height, colour and normal maps of the whole world's terrain.
struct Horizon {
    /// The number of LOD levels. The widest quad is one landblock, so that a missing landblock is whole quads
    /// at every level.
    static constexpr int patch_levels = 4;
    /// The level of the quadtree at which one patch would cover the whole map.
    static constexpr int map_level = 8;
    /// The range of level 0 in metres, and the range within which it does not morph.
    static constexpr float first_range = 24 * block_size;
    static constexpr float exact_range = 18 * block_size;
    /// The distances between which a Scene's own terrain, which is drawn within `exact_range`, blends into
    /// the far terrain.
    static constexpr float blend_start = 12 * block_size;
    static constexpr float blend_end = exact_range - 1.5F * block_size;

    /// A map has a texel for each vertex, at x * side + y.
    static constexpr int side = 2048;
    static constexpr int mip_levels = 8;
    using Mips = std::array<dat::Bytes, mip_levels>;

    /// A patch's count of landblocks and its range of heights, for culling.
    struct Extent {
        std::uint32_t landblocks = 0;
        float min_height = std::numeric_limits<float>::infinity();
        float max_height = -std::numeric_limits<float>::infinity();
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
    /// The eye's height above the highest terrain. LOD goes by this and the horizontal distance.
    [[nodiscard]] float lift(const detail::Projection& projection) const {
        return std::max(projection.eye.z() - max_height, 0.0F);
    }

    std::size_t landblocks = 0;
    float max_height = 0;
    std::optional<Sea> open_sea;  ///< If one sea lies along most of the map's rim, it goes on for ever.
    world::HeightTable height_table{};
    dat::Bytes heights;  ///< Into `height_table`.
    Mips colors;         ///< RGBA, premultiplied. Alpha is the share of the ground that the dats have.
    Mips normals;        ///< x and y, times 127, plus 128.
    std::array<std::vector<Extent>, patch_levels> extents;  ///< At x * `patches_across` + y.
};

namespace detail {

/// The visible terrain of a scene with a horizon, nearest first. Together the lists cover it once.
struct TerrainList {
    /// The open sea is 4x4 patches of this level: rings around the eye, by x, and their sectors, by y.
    static constexpr int sea_level = Horizon::patch_levels;

    /// Frustum-culls the patches and selects their LOD. `ready` is the part of the draw list's terrain that
    /// has been uploaded.
    void build(const Horizon& horizon, const RenderData& render_data, std::span<const std::uint32_t> ready,
               const Projection& projection);
    void clear();

    std::vector<std::uint32_t> terrain;  ///< Into RenderData::terrain.
    std::vector<std::uint32_t> patches;  ///< Level << 16, x << 8, y.
    std::size_t far_landblocks = 0;      ///< In the patches.
};

}  // namespace detail
}  // namespace acdream::scene
