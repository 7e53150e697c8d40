#pragma once

#include <acdream/physics/world.hpp>
#include <acdream/scene/scene.hpp>
#include <acdream/world/assets.hpp>

#include <span>
#include <vector>

namespace acdream::viewer {

/// Collects one frame's debug lines.
class DebugDraw {
public:
    /// Starts an empty list of lines, which are most precise near `eye`.
    explicit DebugDraw(const Position& eye) : origin_{eye.cell.block()} {}

    /// Adds a line between two places.
    void line(const Position& from, const Position& to, dat::Color color);
    /// Adds a yellow cross that reaches `size` metres along each axis.
    void cross(const Position& point, float size);
    /// Adds a yellow bounding box around an instance, as it is posed.
    void bounds(const scene::Scene& scene, scene::Instance instance);
    /// Adds the collision shapes within 30 m of a place: terrain green, walls white, objects orange, bodies
    /// pink and portals blue.
    void collision(physics::World& physics, const Position& around);
    /// Adds the plane that a body stands on, in red.
    void contact_plane(const physics::Body& body);
    /// Adds the polygons of an indoor or outdoor cell, in cyan.
    void cell(const world::Assets& assets, CellId id);

    /// Replaces the scene's lines with these.
    void submit(scene::Scene& scene) const { scene.set_lines(origin_, lines_); }

private:
    void loop(LandblockId block, std::span<const Vec3> corners, dat::Color color);

    LandblockId origin_;
    std::vector<scene::Line> lines_;
};

}  // namespace acdream::viewer
