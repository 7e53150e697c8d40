#pragma once

#include "input.hpp"

#include <acdream/render-gl/camera.hpp>
#include <acdream/world/cells.hpp>

#include <optional>

namespace acdream::game {

/// Degrees that the view turns for a pixel of dragging.
inline constexpr float drag_turn = 0.25F;
/// What a notch of the wheel multiplies a distance or a speed by.
inline constexpr float wheel_step = 1.2F;

/// Where the keys ask a camera to go: right, ahead and up, each from -1 to 1.
[[nodiscard]] Vec3 wished_way(const Input& input);
/// Turns a camera by a drag with either button, and by the arrow keys.
void look_about(render::Camera& camera, const Input& input, float seconds);
/// A camera that looks where `eye` does.
[[nodiscard]] render::Camera camera_at(const Position& eye);

/// The orbit and fly cameras, which pass through everything but the ground.
class FreeCamera {
public:
    FreeCamera(world::Assets assets, const Position& eye, float orbit_radius);

    void orbit(const Input& input, float seconds);
    void fly(const Input& input, float seconds);

    /// Exactly the one that it was given, until it is moved.
    [[nodiscard]] const Position& eye() const { return eye_; }

private:
    [[nodiscard]] Position ahead(float metres) const;
    /// Takes the camera's place, in the cell that holds it and above the ground.
    void settle();

    world::Assets assets_;
    world::CellSearch cells_;
    Position eye_;
    render::Camera camera_;
    float orbit_radius_;
    Position pivot_;
    float fly_speed_;  // Metres a second.
};

}  // namespace acdream::game
