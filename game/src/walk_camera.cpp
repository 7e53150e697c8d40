#include "walk_camera.hpp"

#include "arrival.hpp"
#include "free_camera.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/dat/model.hpp>

namespace acdream::game {
namespace {

/// Beyond the ids of Setups, so that no dat holds it.
constexpr std::uint32_t walker_id = 0x02FFFFFF;

/// The spheres and steps of retail's human.
dat::Setup walker_setup() {
    constexpr float radius = 0.48F;
    return {.id = {walker_id},
            .spheres = {{{0, 0, 0.475F}, radius}, {{0, 0, 1.35F}, radius}},
            .height = 1.35F + radius,
            .radius = radius,
            .step_up_height = 0.6F,
            .step_down_height = 1.5F};
}

}  // namespace

Result<WalkCamera> WalkCamera::add(const world::Assets& assets, physics::World& physics,
                                   const Position& feet) {
    // While this is held, physics finds it in the cache like any other record.
    const auto setup = assets.shared<dat::Setup>(walker_id, walker_setup);
    auto mover = Mover::add(
        physics, {.model = {walker_id}, .traits = {.slides_along_edges = false}, .skills = {.jump = 200}},
        feet);
    if (!mover) return fail(mover);
    return WalkCamera{std::move(*mover), assets};
}

WalkCamera::WalkCamera(Mover mover, world::Assets assets)
    : mover_{std::move(mover)}, cells_{std::move(assets)}, camera_{mover_.body.position()} {
    update({}, 0);
}

void WalkCamera::update(const Input& input, float seconds) {
    constexpr float walking = 4;  // Metres a second.
    constexpr float running = 12;
    constexpr float jump_power = 0.5F;

    look_about(camera_, input, seconds);
    Vec3 way = wished_way(input);
    way.z() = 0;
    const Vec3 velocity =
        from_heading(camera_.heading()) * way.normalized() * (input.shift() ? running : walking);
    if (input.pressed[GLFW_KEY_SPACE]) mover_.body.jump(jump_power);
    mover_.advance(seconds, [&](float tick) {
        mover_.body.walk(velocity * tick);
        mover_.body.tick(tick);
    });

    Position eye = mover_.shown();
    eye.frame.origin.z() += eye_height;
    camera_.move_to(eye.cell.indoors() ? cells_.locate(eye).value_or(eye) : eye);
}

}  // namespace acdream::game
