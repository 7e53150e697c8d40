#include "free_camera.hpp"

#include <acdream/world/terrain.hpp>

#include <algorithm>

namespace acdream::game {
namespace {

constexpr float shift_boost = 4;

/// Degrees to the right and up.
Vec2 key_turn(const Input& input, float seconds) {
    constexpr float degrees_a_second = 90;
    return Vec2{input.axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), input.axis(GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN)} *
           degrees_a_second * seconds;
}

bool is_still(const Input& input) {
    return wished_way(input).isZero() && key_turn(input, 1).isZero() && input.left_drag.isZero() &&
           input.right_drag.isZero() && input.wheel == 0;
}

}  // namespace

Vec3 wished_way(const Input& input) {
    const float ahead = input.axis(GLFW_KEY_W, GLFW_KEY_S) + input.axis(GLFW_KEY_UP, GLFW_KEY_DOWN);
    const float up = input.axis(GLFW_KEY_E, GLFW_KEY_Q) + input.axis(GLFW_KEY_SPACE, GLFW_KEY_C);
    return Vec3{input.axis(GLFW_KEY_D, GLFW_KEY_A), ahead, up}.cwiseMin(1).cwiseMax(-1);
}

void look_about(render::Camera& camera, const Input& input, float seconds) {
    const Vec2 dragged = (input.left_drag + input.right_drag) * drag_turn;
    const Vec2 keyed = key_turn(input, seconds);
    camera.turn(keyed.x() + dragged.x(), keyed.y() - dragged.y());
}

render::Camera camera_at(const Position& eye) {
    const float rise = (eye.frame.rotation * Vec3::UnitY()).z();
    return render::Camera{eye, degrees(std::asin(std::clamp(rise, -1.0F, 1.0F)))};
}

FreeCamera::FreeCamera(world::Assets assets, const Position& eye, float orbit_radius)
    : assets_{assets}, cells_{std::move(assets)}, eye_{eye}, camera_{camera_at(eye)},
      orbit_radius_{orbit_radius}, pivot_{ahead(orbit_radius)},
      fly_speed_{eye.cell.indoors() ? 5.0F : 20.0F} {}

void FreeCamera::orbit(const Input& input, float seconds) {
    constexpr float nearest = 0.5F;
    constexpr float farthest = 3000;
    constexpr float pan_per_pixel = 0.002F;  // In orbit radii.
    if (is_still(input)) return;

    const Vec2 keyed = key_turn(input, seconds);
    const Vec2 dragged = input.left_drag * drag_turn;
    camera_.turn(keyed.x() + dragged.x(), keyed.y() - dragged.y());
    orbit_radius_ = std::clamp(orbit_radius_ * std::pow(wheel_step, -input.wheel), nearest, farthest);

    const Vec3 pan = Vec3{-input.right_drag.x(), input.right_drag.y(), 0} * pan_per_pixel +
                     wished_way(input) * seconds * (input.shift() ? shift_boost : 1);
    const auto ground_before = world::ground_at(assets_, pivot_);
    pivot_.frame.origin += from_heading(camera_.heading()) * pan * orbit_radius_;
    if (!pivot_.cell.indoors()) {
        pivot_ = outdoor_position(pivot_.cell.block(), pivot_.frame);
        const auto ground = world::ground_at(assets_, pivot_);
        if (ground && ground_before) pivot_.frame.origin.z() += ground->height - ground_before->height;
    }
    camera_.orbit(pivot_, orbit_radius_);
    settle();
}

void FreeCamera::fly(const Input& input, float seconds) {
    constexpr float slowest = 0.5F;
    constexpr float fastest = 2000;
    if (is_still(input)) return;

    look_about(camera_, input, seconds);
    fly_speed_ = std::clamp(fly_speed_ * std::pow(wheel_step, input.wheel), slowest, fastest);
    camera_.fly(wished_way(input) * fly_speed_ * seconds * (input.shift() ? shift_boost : 1));
    settle();
    pivot_ = ahead(orbit_radius_);
}

Position FreeCamera::ahead(float metres) const {
    return {eye_.cell, {eye_.frame.to_outer({0, metres, 0})}};
}

void FreeCamera::settle() {
    constexpr float clearance = 0.5F;
    eye_ = camera_.position();
    // Dungeons lie in the same space as the sea, but are not entered from it.
    if (eye_.cell.indoors() || !cells_.interior(eye_.cell.block()).is_dungeon)
        eye_ = cells_.locate(eye_).value_or(eye_);
    if (const auto ground = eye_.cell.indoors() ? std::nullopt : world::ground_at(assets_, eye_))
        eye_.frame.origin.z() = std::max(eye_.frame.origin.z(), ground->height + clearance);
    camera_.move_to(eye_);
}

}  // namespace acdream::game
