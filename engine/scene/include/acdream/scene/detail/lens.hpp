#pragma once

#include <acdream/scene/view.hpp>

namespace acdream::scene::detail {

/// A view's projection. Points are measured from the eye, along the world's axes.
struct Lens {
    /// Metres to the nearest thing that shows.
    static constexpr float near = 0.1F;
    /// Metres that a plan sees down.
    static constexpr float plan_depth = 4096;

    explicit Lens(const View& view);

    /// Where a landblock's corner lies.
    [[nodiscard]] Vec3 corner_of(LandblockId other) const { return block_offset(block, other) - eye; }

    LandblockId block;
    Vec3 eye;  ///< From the corner of `block`.
    bool plan;
    /// Depth runs from 1, nearest, to 0.
    Mat4 to_clip;
};

}  // namespace acdream::scene::detail
