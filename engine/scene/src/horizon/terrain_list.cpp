#include <acdream/scene/detail/horizon.hpp>

#include "store/frustum.hpp"

#include <bitset>

namespace acdream::scene::detail {
namespace {

/// Traverses the quadtree, frustum-culling patches and selecting their LOD.
class PatchSelector {
public:
    PatchSelector(const Horizon& horizon, const Projection& projection, TerrainList& list)
        : horizon_{horizon}, frustum_{projection, ScreenRect::whole()},
          origin_{projection.corner_of(LandblockId{})},
          squared_lift_{horizon.lift(projection) * horizon.lift(projection)}, list_{list} {}

    /// Leaves a landblock to the scene's own terrain, if all of it is near enough.
    bool leave_out(LandblockId block) {
        const Vec2 low = corner(0, block.x(), block.y());
        const Vec2 farthest = low.cwiseAbs().cwiseMax((low + Vec2::Constant(block_size)).cwiseAbs());
        if (!within(farthest, Horizon::exact_range)) return false;
        left_out_.set(block.value);
        return true;
    }

    /// Lists a patch, or its children nearest first. Levels above the Horizon's only put patches in order.
    void visit(int level, int x, int y) {
        const Vec2 low = corner(level, x, y);
        const Vec2 high = low + Vec2::Constant(width(level));
        if (level < Horizon::patch_levels) {
            const Horizon::Extent extent = horizon_.extents[level][x * Horizon::patches_across(level) + y];
            if (extent.landblocks == 0 ||
                frustum_.overlap({low.x(), low.y(), origin_.z() + extent.min_height},
                                 {high.x(), high.y(), origin_.z() + extent.max_height}) ==
                    Frustum::Overlap::none)
                return;
            const Vec2 nearest = low.cwiseMax(-high).cwiseMax(0);
            if (level == 0 || !within(nearest, Horizon::first_range * static_cast<float>(1 << (level - 1)))) {
                if (level == 0 && left_out_.test(LandblockId::at(x, y).value)) return;
                list_.patches.push_back(static_cast<std::uint32_t>(level << 16 | x << 8 | y));
                list_.far_landblocks += extent.landblocks;
                return;
            }
        }
        const int first = (low.x() + high.x() < 0 ? 2 : 0) | (low.y() + high.y() < 0 ? 1 : 0);
        for (int i = 0; i < 4; ++i) visit(level - 1, 2 * x + ((first ^ i) >> 1), 2 * y + ((first ^ i) & 1));
    }

private:
    [[nodiscard]] static float width(int level) { return block_size * static_cast<float>(1 << level); }
    [[nodiscard]] Vec2 corner(int level, int x, int y) const {
        return origin_.head<2>() + Vec2{static_cast<float>(x), static_cast<float>(y)} * width(level);
    }
    [[nodiscard]] bool within(const Vec2& point, float range) const {
        return point.squaredNorm() + squared_lift_ < range * range;
    }

    const Horizon& horizon_;
    Frustum frustum_;
    Vec3 origin_;
    float squared_lift_;
    std::bitset<1U << 16> left_out_;
    TerrainList& list_;
};

}  // namespace

void TerrainList::clear() {
    terrain.clear();
    patches.clear();
    far_landblocks = 0;
}

void TerrainList::build(const Horizon& horizon, const RenderData& render_data,
                        std::span<const std::uint32_t> ready, const Projection& projection) {
    static_assert(Horizon::patches_across(Horizon::map_level) == 1);
    clear();
    PatchSelector selector{horizon, projection, *this};
    for (const std::uint32_t slot : ready) {
        if (selector.leave_out(render_data.terrain[slot].block)) terrain.push_back(slot);
    }
    selector.visit(Horizon::map_level, 0, 0);
    for (std::uint32_t i = 0; horizon.open_sea && i < 16; ++i)
        patches.push_back(sea_level << 16 | i / 4 << 8 | i % 4);
}

}  // namespace acdream::scene::detail
