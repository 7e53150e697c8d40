#pragma once

#include "collision/rules.hpp"

#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace acdream::physics {

/// Convex, and solid from the front only.
class Polygon {
public:
    struct Edge {
        Vec3 start;
        Vec3 inward;  ///< In the plane, and as long as the edge.
        Vec3 along;   ///< To the next edge's start.
    };

    /// The corners run anticlockwise from the front. Empty if they enclose nothing.
    [[nodiscard]] static std::optional<Polygon> from(std::span<const Vec3> corners);

    [[nodiscard]] const Plane& plane() const { return plane_; }
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }

    /// The sphere is shrunk by the tolerance, so that resting on a polygon is not touching it.
    [[nodiscard]] bool touches(const Sphere& sphere) const {
        const float height = plane_.distance(sphere.center);
        const float radius = sphere.radius - tolerance;
        return std::abs(height) <= radius &&
               is_near(sphere.center - plane_.normal * height, squared(radius) - squared(height));
    }
    /// Whether a point, let down against `up` on to the plane, is within `margin` of the polygon.
    [[nodiscard]] bool is_under(const Vec3& point, const Vec3& up, float margin) const;
    /// The inward normal of the first edge that such a point lies beyond.
    [[nodiscard]] std::optional<Vec3> crossed_edge(const Vec3& point, const Vec3& up) const;
    /// For a point in the plane.
    [[nodiscard]] bool is_near(const Vec3& point, float squared_margin) const;

private:
    [[nodiscard]] std::optional<Vec3> let_down(const Vec3& point, const Vec3& up) const;

    Plane plane_;
    std::vector<Edge> edges_;
};

}  // namespace acdream::physics
