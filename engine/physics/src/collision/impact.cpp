#include "collision/impact.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

/// When a point at `offset` from a centre, going by `way`, comes within `radius` of it.
std::optional<Impact> approach(const Vec3& offset, const Vec3& way, float radius) {
    const float closing = -offset.dot(way);
    const float excess = offset.squaredNorm() - squared(radius);
    const float discriminant = squared(closing) - way.squaredNorm() * excess;
    if (closing <= 0 || discriminant < 0) return std::nullopt;
    const float share = std::max(excess / (closing + std::sqrt(discriminant)), 0.0F);
    if (share > 1) return std::nullopt;
    return Impact{share, (offset + way * share).normalized()};
}

std::optional<Impact> impact_on_edge(const Flight& flight, const Polygon::Edge& edge) {
    const Vec3 offset = flight.sphere.center - edge.start;
    const auto along = [&](const Vec3& vector) { return vector.dot(edge.along) / edge.along.squaredNorm(); };
    const auto across = [&](const Vec3& vector) -> Vec3 { return vector - edge.along * along(vector); };
    auto first = approach(across(offset), across(flight.way), flight.sphere.radius);
    if (first) {
        const float where = along(offset + flight.way * first->share);
        if (where < 0 || where > 1) first.reset();
    }
    keep_earlier(first, approach(offset, flight.way, flight.sphere.radius));
    return first;
}

}  // namespace

std::optional<Impact> impact(const Flight& flight, const Polygon& polygon) {
    const Plane& plane = polygon.plane();
    const float height = plane.distance(flight.sphere.center);
    const float descent = -flight.way.dot(plane.normal);
    if (height < -tolerance || height - flight.sphere.radius > std::max(descent, 0.0F)) return std::nullopt;
    if (descent > 0) {
        const float share = std::max((height - flight.sphere.radius) / descent, 0.0F);
        const Vec3 center = flight.at(share);
        // The margin keeps a ray from slipping between two polygons.
        if (polygon.is_near(center - plane.normal * plane.distance(center), squared(tolerance))) {
            return Impact{share, plane.normal};
        }
    }
    std::optional<Impact> first;
    if (flight.sphere.radius == 0) return first;
    for (const Polygon::Edge& edge : polygon.edges()) keep_earlier(first, impact_on_edge(flight, edge));
    return first;
}

std::optional<Impact> impact(const Flight& flight, const PlacedTree& placed) {
    const Flight inner{placed.sphere_in(flight.sphere), placed.vector_in(flight.way)};
    std::optional<Impact> first;
    placed.tree->find(inner.bounds(), [&](const Polygon& polygon) {
        keep_earlier(first, impact(inner, polygon));
        return false;
    });
    if (first) first->normal = placed.rotation * first->normal;
    return first;
}

std::optional<Impact> impact(const Flight& flight, const Cylinder& cylinder) {
    const float radius = cylinder.radius + flight.sphere.radius;
    const float half_height = cylinder.height / 2 + flight.sphere.radius;
    const Vec3 offset = flight.sphere.center - cylinder.origin - Vec3{0, 0, cylinder.height / 2};
    if (flattened(offset).squaredNorm() >= squared(radius)) {
        const auto side = approach(flattened(offset), flattened(flight.way), radius);
        if (!side || std::abs(offset.z() + flight.way.z() * side->share) <= half_height) return side;
    }
    const float outward = offset.z() > 0 ? 1 : -1;
    const float gap = std::abs(offset.z()) - half_height;
    const float closing = -flight.way.z() * outward;
    if (gap < 0 || closing <= 0 || gap > closing) return std::nullopt;
    const float share = gap / closing;
    if (flattened(offset + flight.way * share).squaredNorm() > squared(radius)) return std::nullopt;
    return Impact{share, {0, 0, outward}};
}

std::optional<Impact> impact(const Flight& flight, const Ball& ball) {
    const Vec3 offset = flight.sphere.center - ball.origin;
    if (offset.squaredNorm() < squared(ball.radius)) return std::nullopt;
    return approach(offset, flight.way, ball.radius + flight.sphere.radius);
}

}  // namespace acdream::physics
