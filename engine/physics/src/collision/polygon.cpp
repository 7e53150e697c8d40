#include "collision/polygon.hpp"

#include <acdream/world/detail/model_shape.hpp>

namespace acdream::physics {

std::optional<Polygon> Polygon::from(std::span<const Vec3> corners) {
    const auto plane = world::detail::plane_of(corners);
    if (!plane) return std::nullopt;
    Polygon polygon;
    polygon.plane_ = *plane;
    polygon.edges_.reserve(corners.size());
    // The closing edge comes first: the order decides which edge a body slides along at a corner.
    const Vec3* start = &corners.back();
    for (const Vec3& end : corners) {
        const Vec3 along = end - *start;
        if (along != Vec3::Zero()) polygon.edges_.push_back({*start, plane->normal.cross(along), along});
        start = &end;
    }
    return polygon;
}

bool Polygon::is_near(const Vec3& point, float squared_margin) const {
    bool inside = true;
    for (const Edge& edge : edges_) {
        const Vec3 offset = point - edge.start;
        const float depth = offset.dot(edge.inward);
        if (depth >= 0) continue;
        inside = false;
        if (squared(depth) > squared_margin * edge.inward.squaredNorm()) return false;
        const float along = offset.dot(edge.along);
        if (along >= 0 && along <= edge.along.squaredNorm()) return true;
        const Vec3 from_corner = along < 0 ? offset : offset - edge.along;
        if (from_corner.squaredNorm() <= squared_margin) return true;
    }
    return inside;
}

bool Polygon::is_under(const Vec3& point, const Vec3& up, float margin) const {
    const auto below = project_along(point, up);
    return below && is_near(*below, squared(margin));
}

std::optional<Vec3> Polygon::crossed_edge(const Vec3& point, const Vec3& up) const {
    const auto below = project_along(point, up);
    if (!below) return std::nullopt;
    for (const Edge& edge : edges_) {
        if ((*below - edge.start).dot(edge.inward) < 0) return edge.inward.normalized();
    }
    return std::nullopt;
}

std::optional<Vec3> Polygon::project_along(const Vec3& point, const Vec3& up) const {
    const float flatness = plane_.normal.dot(up);
    if (flatness < tolerance) return std::nullopt;
    return point - up * (plane_.distance(point) / flatness);
}

}  // namespace acdream::physics
