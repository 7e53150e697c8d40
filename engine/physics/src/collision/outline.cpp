#include "collision/collider.hpp"
#include "collision/collision_world.hpp"
#include "collision/geometry.hpp"
#include "collision/landblock_collision.hpp"
#include "collision/polygon.hpp"
#include "collision/queries.hpp"
#include "collision/shapes.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/physics/queries.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/terrain.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace acdream::physics {
namespace {

/// Collects the edges that pass through a sphere.
class LineCollector {
public:
    explicit LineCollector(Sphere within) : within_{std::move(within)} {}

    void add(std::span<const CollisionShape> shapes, const Vec3& shift, DebugLine::Of of) {
        for (const CollisionShape& shape : shapes) {
            const BoundingCircle bounding_circle = shape.bounding_circle.moved(shift);
            if (!bounding_circle.overlaps({within_.center.head<2>(), within_.radius})) continue;
            shape.visit(shift, [&](const auto& geometry) {
                // An object is listed in every cell that it reaches.
                const Vec3& at = geometry.origin;
                if (collected_
                        .insert({at.x(), at.y(), at.z(), bounding_circle.center.x(),
                                 bounding_circle.center.y(), bounding_circle.radius})
                        .second) {
                    add(geometry, of);
                }
            });
        }
    }

    void add_loop(std::span<const Vec3> corners, const Vec3& shift, DebugLine::Of of) {
        for (std::size_t at = 0; at < corners.size(); ++at) {
            add_line(corners[at] + shift, corners[(at + 1) % corners.size()] + shift, of);
        }
    }

    [[nodiscard]] std::vector<DebugLine> finish() { return std::move(lines_); }

private:
    void add(const BspShape& bsp, DebugLine::Of of) {
        for (const Polygon& polygon : bsp.tree->polygons()) {
            for (const Polygon::Edge& edge : polygon.edges()) {
                add_line(bsp.point_to_world(edge.start), bsp.point_to_world(edge.start + edge.along), of);
            }
        }
    }

    void add(const CylinderShape& cylinder, DebugLine::Of of) {
        const Vec3 east{cylinder.radius, 0, 0};
        const Vec3 north{0, cylinder.radius, 0};
        const Vec3 up{0, 0, cylinder.height};
        add_circle(cylinder.origin, east, north, of);
        add_circle(cylinder.origin + up, east, north, of);
        for (const Vec3& side : std::array<Vec3, 4>{east, north, -east, -north}) {
            add_line(cylinder.origin + side, cylinder.origin + side + up, of);
        }
    }

    void add(const SphereShape& sphere, DebugLine::Of of) {
        for (int axis = 0; axis < 3; ++axis) {
            add_circle(sphere.origin, Vec3::Unit(axis) * sphere.radius,
                       Vec3::Unit((axis + 1) % 3) * sphere.radius, of);
        }
    }

    void add_circle(const Vec3& center, const Vec3& first_axis, const Vec3& second_axis, DebugLine::Of of) {
        std::array<Vec3, 16> corners;
        for (std::size_t at = 0; at < corners.size(); ++at) {
            const float angle = radians(360) * static_cast<float>(at) / corners.size();
            corners[at] = first_axis * std::cos(angle) + second_axis * std::sin(angle);
        }
        add_loop(corners, center, of);
    }

    void add_line(const Vec3& from, const Vec3& to, DebugLine::Of of) {
        const Vec3 along = to - from;
        const float nearest =
            std::clamp((within_.center - from).dot(along) / along.squaredNorm(), 0.0F, 1.0F);
        if ((from + along * nearest - within_.center).norm() <= within_.radius)
            lines_.push_back({from, to, of});
    }

    Sphere within_;
    std::set<std::array<float, 6>> collected_;
    std::vector<DebugLine> lines_;
};

void collect_landblock(CollisionWorld& collision_world, LandblockId id, const Vec3& shift,
                       LineCollector& collector) {
    const LandblockCollision& block = collision_world.block(id);
    const world::Interior& interior = collision_world.search.interior(id);
    const auto collect_cell = [&](CellId cell) {
        collector.add(block.cell_collision(cell).walls, shift, DebugLine::Of::wall);
        collector.add(block.cell_collision(cell).objects, shift, DebugLine::Of::object);
    };
    for (const world::Cell& cell : interior.cells) {
        collect_cell(cell.id);
        for (const world::Portal& portal : cell.portals)
            collector.add_loop(portal.corners, shift, DebugLine::Of::portal);
    }
    if (interior.is_dungeon || block.record() == nullptr) return;
    const auto& heights = collision_world.assets.region().height_table;
    for (int x = 0; x < block_cells; ++x) {
        for (int y = 0; y < block_cells; ++y) {
            collect_cell(CellId::outdoors(id, x, y));
            for (const auto& corners : world::cell_triangles(*block.record(), heights, x, y)) {
                collector.add_loop(corners, shift, DebugLine::Of::terrain);
            }
        }
    }
}

}  // namespace

std::vector<DebugLine> outline(CollisionWorld& collision_world, const Position& around, float radius) {
    const LandblockId origin = around.cell.block();
    const Vec3& center = around.frame.origin;
    if (!(radius > 0) || !(center.norm() < map_blocks * block_size) ||
        !LandblockId::on_map(origin.x(), origin.y())) {
        return {};
    }
    radius = std::min(radius, block_size / 2);
    LineCollector collector{{center, radius}};

    std::set<LandblockId> blocks{origin};
    if (!collision_world.search.interior(origin).is_dungeon) {
        for (const float east : {-radius, radius}) {
            for (const float north : {-radius, radius}) {
                const LandblockId reached =
                    outdoor_position(origin, {center + Vec3{east, north, 0}}).cell.block();
                if (!world::is_dungeon(collision_world.assets, reached)) blocks.insert(reached);
            }
        }
    }
    for (const LandblockId block : blocks)
        collect_landblock(collision_world, block, block_offset(origin, block), collector);

    collision_world.broad_phase.find(origin, {center.head<2>(), radius}, collision_world.nearby);
    for (Collider* collider : collision_world.nearby) {
        collider->update_shapes(collision_world.search);
        collector.add(collider->shapes(), block_offset(origin, collider->position().cell.block()),
                      DebugLine::Of::body);
    }
    return collector.finish();
}

}  // namespace acdream::physics
