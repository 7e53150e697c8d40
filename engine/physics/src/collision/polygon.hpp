#pragma once

#include "collision/geometry.hpp"

#include <acdream/base/math.hpp>

#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace acdream::physics {

/// A convex collision polygon, which is solid from the front only.
class Polygon {
public:
    struct Edge {
        Vec3 start;
        Vec3 inward;  ///< The normal in the polygon's plane, as long as the edge.
        Vec3 along;   ///< The vector to the next edge's start.
    };

    /// Makes a polygon from corners that run anticlockwise from the front. It is empty if they enclose no
    /// area.
    [[nodiscard]] static std::optional<Polygon> from(std::span<const Vec3> corners);

    [[nodiscard]] const Plane& plane() const { return plane_; }
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }

    /// Returns whether a sphere touches the polygon. The sphere is shrunk by the tolerance, so that resting
    /// is not touching.
    [[nodiscard]] bool touches(const Sphere& sphere) const {
        const float height = plane_.distance(sphere.center);
        const float radius = sphere.radius - tolerance;
        return std::abs(height) <= radius &&
               is_near(sphere.center - plane_.normal * height, squared(radius) - squared(height));
    }
    /// Returns whether a point, projected along `up` on to the plane, is within `margin` of the polygon.
    [[nodiscard]] bool is_under(const Vec3& point, const Vec3& up, float margin) const;
    /// Returns the inward normal of the first edge that such a projected point lies beyond.
    [[nodiscard]] std::optional<Vec3> crossed_edge(const Vec3& point, const Vec3& up) const;
    /// Returns whether a point in the plane is within a margin of the polygon.
    [[nodiscard]] bool is_near(const Vec3& point, float squared_margin) const;

private:
    [[nodiscard]] std::optional<Vec3> project_along(const Vec3& point, const Vec3& up) const;

    Plane plane_;
    std::vector<Edge> edges_;
};

}  // namespace acdream::physics
