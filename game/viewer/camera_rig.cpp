#include "camera_rig.hpp"

#include "core/camera_input.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/world/terrain.hpp>

namespace acdream::game {
namespace {

/// The orbit radius, in metres, of an eye that was given no pivot.
constexpr float close_orbit = 5;

Position upright(Position position) {
    position.frame.rotation = from_heading(heading_of(position.frame.rotation));
    return position;
}

}  // namespace

CameraRig::CameraRig(viewer::WorldView& view, const viewer::StartPoint& start)
    : world_{view}, physics_{view.assets()}, mode_{start.orbit_radius ? ViewerMode::orbit : ViewerMode::fly},
      free_{view.assets(), start.eye, start.orbit_radius.value_or(close_orbit)} {}

Result<> CameraRig::set_mode(ViewerMode mode) {
    constexpr float farthest_pivot = 300;
    if (mode == mode_) return {};
    viewer::StartPoint here{.eye = eye(),
                            .feet = body() != nullptr ? body()->position() : floor_under(eye())};
    if (walker_) here.feet.frame.rotation = here.eye.frame.rotation;
    const auto sight = physics_.cast(here.eye, here.eye.frame.rotation * Vec3{0, farthest_pivot, 0});
    if (sight && sight->hit) here.orbit_radius = sight->distance;
    return enter(mode, here);
}

Result<> CameraRig::enter(ViewerMode mode, const viewer::StartPoint& start) {
    std::optional<viewer::WalkCamera> walker;
    std::optional<viewer::Avatar> spawned;
    if (mode == ViewerMode::walk) {
        auto added = viewer::WalkCamera::spawn(world_.assets(), physics_, upright(start.feet));
        if (!added) return fail(added);
        walker = std::move(*added);
    } else if (mode == ViewerMode::play) {
        auto added = viewer::Avatar::spawn(world_, physics_, upright(start.feet));
        if (!added) return fail(added);
        spawned = std::move(*added);
    }
    free_ = viewer::FreeCamera{world_.assets(), start.eye, start.orbit_radius.value_or(close_orbit)};
    walker_ = std::move(walker);
    avatar_ = std::move(spawned);
    chase_ = {};
    keys_ = {};
    mode_ = mode;
    if (avatar_) play({}, 0);
    return {};
}

void CameraRig::update(const Input& input, float seconds) {
    const viewer::CameraInput mapped = camera_input(input, seconds, mode_ == ViewerMode::orbit);
    switch (mode_) {
    case ViewerMode::orbit: free_.orbit(mapped, seconds); break;
    case ViewerMode::fly: free_.fly(mapped, seconds); break;
    case ViewerMode::walk: walker_->update(mapped, seconds); break;
    case ViewerMode::play: play(input, seconds); break;
    }
}

void CameraRig::play(const Input& input, float seconds) {
    avatar_->update(keys_.read(input), input.down(GLFW_KEY_SPACE), seconds);
    chase_.adjust({.turn = turn_of(input.left_drag + input.right_drag), .zoom = input.wheel});
    if (input.pressed[GLFW_KEY_KP_0]) chase_.offset = {};
    chase_.follow(physics_, avatar_->feet(), seconds);
    avatar_->set_hidden(chase_.first_person());
}

Position CameraRig::eye() const {
    if (avatar_) return chase_.eye();
    return walker_ ? walker_->eye() : free_.eye();
}

Position CameraRig::place() const {
    if (walker_)
        return {walker_->body().position().cell,
                {walker_->body().position().frame.origin, upright(eye()).frame.rotation}};
    return avatar_ ? avatar_->body().position() : eye();
}

const physics::Body* CameraRig::body() const {
    if (avatar_) return &avatar_->body();
    return walker_ ? &walker_->body() : nullptr;
}

Position CameraRig::floor_under(const Position& eye) {
    const auto drop = physics_.cast(eye, {0, 0, -physics::CastOptions::max_length});
    if (drop && drop->hit) return drop->end;
    Position feet = eye;
    if (const auto ground = eye.cell.indoors() ? std::nullopt : world::ground_at(world_.assets(), eye))
        feet.frame.origin.z() = ground->height;
    return feet;
}

}  // namespace acdream::game
