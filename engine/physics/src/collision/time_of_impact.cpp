#include "collision/time_of_impact.hpp"

#include "collision/geometry.hpp"
#include "collision/polygon.hpp"

#include <acdream/base/math.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

/// Returns when a point at `offset` from a centre, moving by `displacement`, comes within `radius` of it.
std::optional<Impact> approach(const Vec3& offset, const Vec3& displacement, float radius) {
    const float closing = -offset.dot(displacement);
    const float excess = offset.squaredNorm() - squared(radius);
    const float discriminant = squared(closing) - displacement.squaredNorm() * excess;
    if (closing <= 0 || discriminant < 0) return std::nullopt;
    const float fraction = std::max(excess / (closing + std::sqrt(discriminant)), 0.0F);
    if (fraction > 1) return std::nullopt;
    return Impact{fraction, (offset + displacement * fraction).normalized()};
}

std::optional<Impact> time_of_impact_on_edge(const SweptSphere& swept, const Polygon::Edge& edge) {
    const Vec3 offset = swept.sphere.center - edge.start;
    const auto along = [&](const Vec3& vector) { return vector.dot(edge.along) / edge.along.squaredNorm(); };
    const auto across = [&](const Vec3& vector) -> Vec3 { return vector - edge.along * along(vector); };
    auto first = approach(across(offset), across(swept.displacement), swept.sphere.radius);
    if (first) {
        const float where = along(offset + swept.displacement * first->fraction);
        if (where < 0 || where > 1) first.reset();
    }
    keep_earlier(first, approach(offset, swept.displacement, swept.sphere.radius));
    return first;
}

}  // namespace

std::optional<Impact> time_of_impact(const SweptSphere& swept, const Polygon& polygon) {
    const Plane& plane = polygon.plane();
    const float height = plane.distance(swept.sphere.center);
    const float descent = -swept.displacement.dot(plane.normal);
    if (height < -tolerance || height - swept.sphere.radius > std::max(descent, 0.0F)) return std::nullopt;
    if (descent > 0) {
        const float fraction = std::max((height - swept.sphere.radius) / descent, 0.0F);
        const Vec3 center = swept.at(fraction);
        // The margin keeps a ray from slipping between two polygons.
        if (polygon.is_near(center - plane.normal * plane.distance(center), squared(tolerance))) {
            return Impact{fraction, plane.normal};
        }
    }
    std::optional<Impact> first;
    if (swept.sphere.radius == 0) return first;
    for (const Polygon::Edge& edge : polygon.edges())
        keep_earlier(first, time_of_impact_on_edge(swept, edge));
    return first;
}

std::optional<Impact> time_of_impact(const SweptSphere& swept, const BspShape& bsp) {
    const SweptSphere inner{bsp.sphere_to_local(swept.sphere), bsp.vector_to_local(swept.displacement)};
    std::optional<Impact> first;
    bsp.tree->find(inner.bounds(), [&](const Polygon& polygon) {
        keep_earlier(first, time_of_impact(inner, polygon));
        return false;
    });
    if (first) first->normal = bsp.rotation * first->normal;
    return first;
}

std::optional<Impact> time_of_impact(const SweptSphere& swept, const CylinderShape& cylinder) {
    const float radius = cylinder.radius + swept.sphere.radius;
    const float half_height = cylinder.height / 2 + swept.sphere.radius;
    const Vec3 offset = swept.sphere.center - cylinder.origin - Vec3{0, 0, cylinder.height / 2};
    if (flattened(offset).squaredNorm() >= squared(radius)) {
        const auto side = approach(flattened(offset), flattened(swept.displacement), radius);
        if (!side || std::abs(offset.z() + swept.displacement.z() * side->fraction) <= half_height)
            return side;
    }
    const float outward = offset.z() > 0 ? 1 : -1;
    const float gap = std::abs(offset.z()) - half_height;
    const float closing = -swept.displacement.z() * outward;
    if (gap < 0 || closing <= 0 || gap > closing) return std::nullopt;
    const float fraction = gap / closing;
    if (flattened(offset + swept.displacement * fraction).squaredNorm() > squared(radius))
        return std::nullopt;
    return Impact{fraction, {0, 0, outward}};
}

std::optional<Impact> time_of_impact(const SweptSphere& swept, const SphereShape& sphere) {
    const Vec3 offset = swept.sphere.center - sphere.origin;
    if (offset.squaredNorm() < squared(sphere.radius)) return std::nullopt;
    return approach(offset, swept.displacement, sphere.radius + swept.sphere.radius);
}

}  // namespace acdream::physics
