#pragma once

#include "collision/geometry.hpp"
#include "collision/polygon.hpp"
#include "collision/shapes.hpp"

#include <acdream/base/math.hpp>

#include <optional>

// The time of impact of a swept sphere with each kind of shape. Only casts use this; bodies move in whole
// steps.

namespace acdream::physics {

/// A sphere that moves in a straight line.
struct SweptSphere {
    Sphere sphere;  ///< The sphere at the start. Its radius may be 0.
    Vec3 displacement = Vec3::Zero();

    [[nodiscard]] Vec3 at(float fraction) const { return sphere.center + displacement * fraction; }
    /// Returns a sphere that holds the whole sweep, with a small margin.
    [[nodiscard]] Sphere bounds() const {
        return {at(0.5F), sphere.radius + displacement.norm() / 2 + 2 * tolerance};
    }
};

/// The first contact of a swept sphere with a shape.
struct Impact {
    float fraction = 0;  ///< The fraction of the displacement, from 0 to 1.
    Vec3 normal = Vec3::UnitZ();
};

/// Returns the first impact with a shape, if any. Polygons are hit from the front only, and nothing is hit
/// from inside.
[[nodiscard]] std::optional<Impact> time_of_impact(const SweptSphere& swept, const Polygon& polygon);
[[nodiscard]] std::optional<Impact> time_of_impact(const SweptSphere& swept, const BspShape& bsp);
[[nodiscard]] std::optional<Impact> time_of_impact(const SweptSphere& swept, const CylinderShape& cylinder);
[[nodiscard]] std::optional<Impact> time_of_impact(const SweptSphere& swept, const SphereShape& sphere);

/// Replaces `first` with `other` if that is earlier, and returns whether it did.
inline bool keep_earlier(std::optional<Impact>& first, const std::optional<Impact>& other) {
    // A damaged shape can give one that is not a number.
    if (!other || !(other->fraction <= 1) || !other->normal.allFinite()) return false;
    if (first && first->fraction <= other->fraction) return false;
    first = other;
    return true;
}

}  // namespace acdream::physics
