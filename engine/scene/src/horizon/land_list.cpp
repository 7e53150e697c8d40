#include <acdream/scene/detail/horizon.hpp>

#include "stage/frustum.hpp"

#include <bitset>

namespace acdream::scene::detail {
namespace {

/// Descends from the widest patches to those that are fine enough.
class PatchWalk {
public:
    PatchWalk(const Horizon& horizon, const Lens& lens, LandList& list)
        : horizon_{horizon}, frustum_{lens, Window::whole()}, origin_{lens.corner_of(LandblockId{})},
          squared_lift_{horizon.lift(lens) * horizon.lift(lens)}, list_{list} {}

    /// Leaves a block to the scene's own terrain, if all of it is near enough.
    bool leave_out(LandblockId block) {
        const Vec2 low = corner(0, block.x(), block.y());
        const Vec2 farthest = low.cwiseAbs().cwiseMax((low + Vec2::Constant(block_size)).cwiseAbs());
        if (!within(farthest, Horizon::exact_reach)) return false;
        left_out_.set(block.value);
        return true;
    }

    /// Levels above Horizon's are only for putting patches in order.
    void visit(int level, int x, int y) {
        const Vec2 low = corner(level, x, y);
        const Vec2 high = low + Vec2::Constant(width(level));
        if (level < Horizon::patch_levels) {
            const Horizon::Extent extent = horizon_.extents[level][x * Horizon::patches_across(level) + y];
            if (extent.landblocks == 0 ||
                frustum_.overlap({low.x(), low.y(), origin_.z() + extent.lowest},
                                 {high.x(), high.y(), origin_.z() + extent.highest}) ==
                    Frustum::Overlap::none)
                return;
            const Vec2 nearest = low.cwiseMax(-high).cwiseMax(0);
            if (level == 0 || !within(nearest, Horizon::first_reach * static_cast<float>(1 << (level - 1)))) {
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
    [[nodiscard]] bool within(const Vec2& point, float reach) const {
        return point.squaredNorm() + squared_lift_ < reach * reach;
    }

    const Horizon& horizon_;
    Frustum frustum_;
    Vec3 origin_;
    float squared_lift_;
    std::bitset<1U << 16> left_out_;
    LandList& list_;
};

}  // namespace

void LandList::clear() {
    terrain.clear();
    patches.clear();
    far_landblocks = 0;
}

void LandList::build(const Horizon& horizon, const Retained& retained, std::span<const std::uint32_t> ready,
                     const Lens& lens) {
    static_assert(Horizon::patches_across(Horizon::map_level) == 1);
    clear();
    PatchWalk walk{horizon, lens, *this};
    for (const std::uint32_t slot : ready) {
        if (walk.leave_out(retained.terrain[slot].block)) terrain.push_back(slot);
    }
    walk.visit(Horizon::map_level, 0, 0);
    for (std::uint32_t i = 0; horizon.open_sea && i < 16; ++i)
        patches.push_back(sea_level << 16 | i / 4 << 8 | i % 4);
}

}  // namespace acdream::scene::detail
