#include "collision/queries.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace acdream::physics {
namespace {

/// Collects the edges that pass through a sphere.
class Sketch {
public:
    explicit Sketch(Sphere within) : within_{std::move(within)} {}

    void add(std::span<const Solid> solids, const Vec3& shift, Line::Of of) {
        for (const Solid& solid : solids) {
            const Footprint footprint = solid.footprint.moved(shift);
            if (!footprint.overlaps({within_.center.head<2>(), within_.radius})) continue;
            solid.visit(shift, [&](const auto& shape) {
                // An object is listed in every cell that it reaches.
                const Vec3& at = shape.origin;
                if (drawn_
                        .insert({at.x(), at.y(), at.z(), footprint.center.x(), footprint.center.y(),
                                 footprint.radius})
                        .second) {
                    add(shape, of);
                }
            });
        }
    }

    void add_loop(std::span<const Vec3> corners, const Vec3& shift, Line::Of of) {
        for (std::size_t at = 0; at < corners.size(); ++at) {
            add_line(corners[at] + shift, corners[(at + 1) % corners.size()] + shift, of);
        }
    }

    [[nodiscard]] std::vector<Line> finish() { return std::move(lines_); }

private:
    void add(const PlacedTree& placed, Line::Of of) {
        for (const Polygon& polygon : placed.tree->polygons()) {
            for (const Polygon::Edge& edge : polygon.edges()) {
                add_line(placed.point_out(edge.start), placed.point_out(edge.start + edge.along), of);
            }
        }
    }

    void add(const Cylinder& cylinder, Line::Of of) {
        const Vec3 east{cylinder.radius, 0, 0};
        const Vec3 north{0, cylinder.radius, 0};
        const Vec3 up{0, 0, cylinder.height};
        add_circle(cylinder.origin, east, north, of);
        add_circle(cylinder.origin + up, east, north, of);
        for (const Vec3& side : std::array<Vec3, 4>{east, north, -east, -north}) {
            add_line(cylinder.origin + side, cylinder.origin + side + up, of);
        }
    }

    void add(const Ball& ball, Line::Of of) {
        for (int axis = 0; axis < 3; ++axis) {
            add_circle(ball.origin, Vec3::Unit(axis) * ball.radius, Vec3::Unit((axis + 1) % 3) * ball.radius,
                       of);
        }
    }

    void add_circle(const Vec3& center, const Vec3& first_axis, const Vec3& second_axis, Line::Of of) {
        std::array<Vec3, 16> corners;
        for (std::size_t at = 0; at < corners.size(); ++at) {
            const float angle = radians(360) * static_cast<float>(at) / corners.size();
            corners[at] = first_axis * std::cos(angle) + second_axis * std::sin(angle);
        }
        add_loop(corners, center, of);
    }

    void add_line(const Vec3& from, const Vec3& to, Line::Of of) {
        const Vec3 along = to - from;
        const float nearest =
            std::clamp((within_.center - from).dot(along) / along.squaredNorm(), 0.0F, 1.0F);
        if ((from + along * nearest - within_.center).norm() <= within_.radius)
            lines_.push_back({from, to, of});
    }

    Sphere within_;
    std::set<std::array<float, 6>> drawn_;
    std::vector<Line> lines_;
};

void sketch_block(Surroundings& surroundings, LandblockId id, const Vec3& shift, Sketch& sketch) {
    const Block& block = surroundings.block(id);
    const world::Interior& interior = surroundings.search.interior(id);
    const auto sketch_fixtures = [&](CellId cell) {
        sketch.add(block.fixtures(cell).walls, shift, Line::Of::wall);
        sketch.add(block.fixtures(cell).objects, shift, Line::Of::object);
    };
    for (const world::Cell& cell : interior.cells) {
        sketch_fixtures(cell.id);
        for (const world::Portal& portal : cell.portals)
            sketch.add_loop(portal.corners, shift, Line::Of::portal);
    }
    if (interior.is_dungeon || block.land() == nullptr) return;
    const auto& heights = surroundings.assets.region().height_table;
    for (int x = 0; x < block_cells; ++x) {
        for (int y = 0; y < block_cells; ++y) {
            sketch_fixtures(CellId::outdoors(id, x, y));
            for (const auto& corners : world::cell_triangles(*block.land(), heights, x, y)) {
                sketch.add_loop(corners, shift, Line::Of::land);
            }
        }
    }
}

}  // namespace

std::vector<Line> outline(Surroundings& surroundings, const Position& around, float radius) {
    const LandblockId origin = around.cell.block();
    const Vec3& center = around.frame.origin;
    if (!(radius > 0) || !(center.norm() < map_blocks * block_size) ||
        !LandblockId::on_map(origin.x(), origin.y())) {
        return {};
    }
    radius = std::min(radius, block_size / 2);
    Sketch sketch{{center, radius}};

    std::set<LandblockId> blocks{origin};
    if (!surroundings.search.interior(origin).is_dungeon) {
        for (const float east : {-radius, radius}) {
            for (const float north : {-radius, radius}) {
                const LandblockId reached =
                    outdoor_position(origin, {center + Vec3{east, north, 0}}).cell.block();
                if (!world::is_dungeon(surroundings.assets, reached)) blocks.insert(reached);
            }
        }
    }
    for (const LandblockId block : blocks)
        sketch_block(surroundings, block, block_offset(origin, block), sketch);

    surroundings.crowd.find(origin, {center.head<2>(), radius}, surroundings.nearby);
    for (Figure* figure : surroundings.nearby) {
        figure->refresh(surroundings.search);
        sketch.add(figure->solids(), block_offset(origin, figure->position().cell.block()), Line::Of::body);
    }
    return sketch.finish();
}

}  // namespace acdream::physics
