#include "chase_camera.hpp"

#include "free_camera.hpp"

#include <algorithm>

namespace acdream::game {

void ChaseCamera::update(physics::World& physics, const Position& figure, const Input& input, float seconds) {
    adjust(input.left_drag + input.right_drag, input.wheel);
    if (input.pressed[GLFW_KEY_KP_0]) wish = {};
    follow(physics, figure, seconds);
}

void ChaseCamera::adjust(const Vec2& drag, float wheel) {
    constexpr float nearest = 0.2F;
    constexpr float farthest = 40;
    constexpr float steepest = 85;
    wish.swing += drag.x() * drag_turn;
    wish.pitch = std::clamp(wish.pitch - drag.y() * drag_turn, -steepest, steepest);
    wish.distance = std::clamp(wish.distance * std::pow(wheel_step, -wheel), nearest, farthest);
}

void ChaseCamera::follow(physics::World& physics, const Position& figure, float seconds) {
    constexpr float pivot_height = 1.5F;
    constexpr float radius = 0.3F;    // Keeps the corners of the near plane out of walls too.
    constexpr float return_rate = 6;  // E-foldings a second.

    const Quat facing = from_heading(heading_of(figure.frame.rotation) + wish.swing) *
                        world::spun({radians(wish.pitch), 0, 0});
    const Position pivot{figure.cell, {figure.frame.origin + Vec3{0, 0, pivot_height}, facing}};
    // It comes in at once, and goes out again gently.
    const float eased = std::lerp(wish.distance, distance_, std::exp(-return_rate * seconds));
    const auto cast = physics.cast(pivot, facing * Vec3{0, -eased, 0}, {.radius = radius});
    eye_ = cast ? cast->end : pivot;
    distance_ = cast ? cast->distance : 0;
}

}  // namespace acdream::game
