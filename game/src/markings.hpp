#pragma once

#include <acdream/physics/world.hpp>
#include <acdream/scene/scene.hpp>
#include <acdream/world/cells.hpp>

#include <vector>

namespace acdream::game {

/// One frame's debug lines.
class Markings {
public:
    explicit Markings(const Position& viewer) : origin_{viewer.cell.block()} {}

    /// A box round it, as it is posed.
    void outline(const scene::Scene& scene, scene::Instance instance);
    void cross(const Position& point, float size);
    /// The edges of all that can be collided with near a place.
    void collision(physics::World& physics, const Position& around);
    void contact_plane(const physics::Body& body);
    void cell(const world::Assets& assets, CellId id);

    void show(scene::Scene& scene) const { scene.set_lines(origin_, lines_); }

private:
    void loop(LandblockId block, std::span<const Vec3> corners, dat::Color color);

    LandblockId origin_;
    std::vector<scene::Line> lines_;
};

}  // namespace acdream::game
