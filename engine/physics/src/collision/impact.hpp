#pragma once

#include "collision/solid.hpp"

#include <optional>

// Exactly when a moving sphere first meets a shape: for casts, as bodies never ask.

namespace acdream::physics {

struct Flight {
    Sphere sphere;  ///< At the start. Its radius may be 0.
    Vec3 way = Vec3::Zero();

    [[nodiscard]] Vec3 at(float share) const { return sphere.center + way * share; }
    /// Holds all of it, with a little to spare.
    [[nodiscard]] Sphere bounds() const { return {at(0.5F), sphere.radius + way.norm() / 2 + 2 * tolerance}; }
};

struct Impact {
    float share = 0;  ///< Of the way: 0 to 1.
    Vec3 normal = Vec3::UnitZ();
};

/// Polygons are met from the front only, and nothing is met from inside.
[[nodiscard]] std::optional<Impact> impact(const Flight& flight, const Polygon& polygon);
[[nodiscard]] std::optional<Impact> impact(const Flight& flight, const PlacedTree& placed);
[[nodiscard]] std::optional<Impact> impact(const Flight& flight, const Cylinder& cylinder);
[[nodiscard]] std::optional<Impact> impact(const Flight& flight, const Ball& ball);

/// True if `other` is the earlier, and has replaced `first`.
inline bool keep_earlier(std::optional<Impact>& first, const std::optional<Impact>& other) {
    // A damaged shape can give one that is not a number.
    if (!other || !(other->share <= 1) || !other->normal.allFinite()) return false;
    if (first && first->share <= other->share) return false;
    first = other;
    return true;
}

}  // namespace acdream::physics
