#pragma once

#include <acdream/base/position.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::viewer {

/// A direction of view with no roll, in degrees.
struct Orientation {
    float heading = 0;
    float pitch = 0;

    [[nodiscard]] static Orientation of(const Quat& rotation) {
        const float rise = (rotation * Vec3::UnitY()).z();
        return {heading_of(rotation), degrees(std::asin(std::clamp(rise, -1.0F, 1.0F)))};
    }

    /// Turns right and up. It stops at straight up and straight down.
    void turn(const Vec2& by) {
        heading = std::remainder(heading + by.x(), 360.0F);
        pitch = std::clamp(pitch + by.y(), -90.0F, 90.0F);
    }

    [[nodiscard]] Quat rotation() const {
        return from_heading(heading) * Quat{Eigen::AngleAxisf{radians(pitch), Vec3::UnitX()}};
    }

    /// The eye that looks this way from `step` off `from`: right, ahead and up. Indoors it keeps the cell.
    [[nodiscard]] Position eye_at(const Position& from, const Vec3& step) const {
        const Frame frame{from.frame.origin + rotation() * step, rotation()};
        return from.cell.indoors() ? Position{from.cell, frame} : outdoor_position(from.cell.block(), frame);
    }
};

}  // namespace acdream::viewer
