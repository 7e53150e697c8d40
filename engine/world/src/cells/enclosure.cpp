#include <acdream/world/detail/enclosure.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::world::detail {
namespace {

constexpr float wall_margin = 0.01F;

/// The height of a triangle over the origin, if it is over or under it.
std::optional<float> height_at_origin(const Vec3& a, const Vec3& b, const Vec3& c) {
    const auto area = [](const Vec3& p, const Vec3& q) { return p.x() * q.y() - p.y() * q.x(); };
    const Vec3 shares{area(b, c), area(c, a), area(a, b)};
    if (!(std::abs(shares.sum()) > tolerance)) return std::nullopt;
    const Vec3 weights = shares / shares.sum();
    if (weights.minCoeff() < -tolerance) return std::nullopt;
    return weights.dot(Vec3{a.z(), b.z(), c.z()});
}

bool has_floor_and_ceiling(const dat::CellStructure& structure, const Vec3& point) {
    const auto corner = [&](std::uint16_t key) -> Vec3 {
        const dat::Vertex* vertex = structure.vertices.find(key);
        return vertex != nullptr ? Vec3{unpack(vertex->position) - point} : Vec3::Constant(std::nanf(""));
    };
    bool floor = false;
    bool ceiling = false;
    for (const dat::PolygonTable* polygons : {&structure.physics_polygons, &structure.polygons}) {
        for (const auto& [key, polygon] : *polygons) {
            const auto& keys = polygon.vertices;
            for (std::size_t at = 2; at < keys.size(); ++at) {
                const auto height = height_at_origin(corner(keys[0]), corner(keys[at - 1]), corner(keys[at]));
                floor |= height && *height <= wall_margin;
                ceiling |= height && *height >= -wall_margin;
                if (floor && ceiling) return true;
            }
        }
    }
    return false;
}

}  // namespace

bool cell_encloses(const Cell* cell, const Vec3& point, bool may_be_outdoors) {
    if (cell == nullptr || !cell->structure || (point - cell->low).minCoeff() < -wall_margin ||
        (cell->high - point).minCoeff() < -wall_margin || !cell->contains(point)) {
        return false;
    }
    // Retail goes by the boundary alone, but from outdoors asks only the cells behind doorways.
    return !may_be_outdoors || std::ranges::any_of(cell->portals, &Portal::is_exit) ||
           has_floor_and_ceiling(*cell->structure, cell->frame.to_inner(point));
}

}  // namespace acdream::world::detail
