#include <acdream/base/detail/fail.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/place.hpp>
#include <acdream/world/terrain.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::world {
namespace {

Position middle_of_floor(const Cell& cell) {
    constexpr float min_floor_normal_z = 0.1F;
    Vec3 feet = (cell.low + cell.high) / 2;
    feet.z() = cell.low.z();
    for (const Plane& plane : cell.boundary) {
        if (plane.normal.z() > min_floor_normal_z)
            feet.z() -= std::min(plane.distance(feet), 0.0F) / plane.normal.z();
    }
    const Vec3 way = cell.portals.empty() ? Vec3::UnitY() : Vec3{-cell.portals.front().plane.normal};
    return {cell.id, {feet, from_heading(degrees(std::atan2(way.x(), way.y())))}};
}

Result<Position> inside_dungeon(const Assets& assets, LandblockId block) {
    const auto interior = load_interior(assets, block);
    for (const float headroom : {1.6F, 0.0F}) {
        for (const Cell& cell : interior->cells) {
            if (!cell.structure) continue;
            Position feet = middle_of_floor(cell);
            if (cell.contains(feet.frame.origin + Vec3{0, 0, headroom})) return feet;
        }
    }
    return fail("dungeon {} has no cell that can be read", to_string(block));
}

}  // namespace

Result<Position> resolve_place(const Assets& assets, const Place& place) {
    Position position = place.position;
    const LandblockId block = position.cell.block();
    if (place.precision == Place::Precision::exact) return position;
    if (place.precision == Place::Precision::cell) {
        const auto interior = load_interior(assets, block);
        if (const Cell* cell = interior->find(position.cell)) return middle_of_floor(*cell);
        return fail_absent("there is no cell {} that can be read", to_string(position.cell));
    }
    if (place.precision == Place::Precision::landblock && is_dungeon(assets, block))
        return inside_dungeon(assets, block);
    const auto ground = ground_at(assets, position);
    if (!ground) return fail_absent("there is no landblock {} that can be read", to_string(block));
    position.frame.origin.z() = ground->height;
    return position;
}

}  // namespace acdream::world
