#pragma once

#include "collision/geometry.hpp"

#include <acdream/base/math.hpp>

#include <array>
#include <cstddef>
#include <optional>

namespace acdream::physics {

/// Varies the stride of a walker that is making no progress, so that equal strides cannot trap it.
///
/// A refused step is undone whole, and retail's rules refuse bands a few centimetres wide: where two ledges
/// are too far apart for either to support the foot, and where the foot touches a step's side but not yet its
/// top. Retail's ticks are as uneven as its frames, so a later stride clears the band. Even ticks land in it
/// every time. Each other stride reaches further forward than the usual one, so a flat wall refuses them all.
class StallRecovery {
public:
    /// Returns the stride to try before `stride`, if one is due. It is kept only if it hits nothing.
    [[nodiscard]] std::optional<Vec3> stride_to_try(const Vec3& stride, float foot_radius) const {
        if (stalled_strides_ < strides_before_trying ||
            stalled_strides_ >= strides_before_trying + additions.size()) [[likely]]
            return std::nullopt;
        const auto forward = direction_of(flattened(stride));
        if (!forward) return std::nullopt;
        const auto [ahead, right] = additions[stalled_strides_ - strides_before_trying];
        return stride + (*forward * ahead + forward->cross(Vec3::UnitZ()) * right) * foot_radius;
    }

    /// Records how far the usual stride moved the walker.
    void record(const Vec3& stride, const Vec3& moved) {
        // The steepest walkable slope leaves a stride 44% of its length on the map.
        constexpr float min_progress = 1.0F / 3;
        const bool is_stalled =
            moved.head<2>().dot(stride.head<2>()) < min_progress * stride.head<2>().squaredNorm();
        stalled_strides_ = is_stalled ? stalled_strides_ % strides_per_round + 1 : 0;
    }

private:
    /// What is added to a stride, in foot radii.
    struct Addition {
        float ahead, right;
    };
    /// One is tried on each stride. Those to the side free a sphere that barely overlaps a corner or a rim.
    static constexpr std::array<Addition, 4> additions{
        {{0.25F, 0}, {0.5F, 0}, {0.25F, 0.125F}, {0.25F, -0.125F}}};
    /// A single refused stride is no stall: the next one usually slides.
    static constexpr std::size_t strides_before_trying = 2;
    /// The additions are tried again this often, as a walker may slide slowly to a place where one works.
    static constexpr std::size_t strides_per_round = 30;

    std::size_t stalled_strides_ = 0;
};

}  // namespace acdream::physics
