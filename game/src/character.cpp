#include "character.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/scene/pose.hpp>

namespace acdream::game {

Result<std::unique_ptr<Character>> Character::add(const world::Assets& assets, physics::World& physics,
                                                  Surroundings& surroundings, const Position& feet) {
    constexpr physics::Skills skills{.run = 200, .jump = 200};
    const auto human = first_human(assets);
    if (!human) return fail(human);
    auto mover = Mover::add(
        physics, {.model = {human->setup.value}, .motion_table = human->motions, .skills = skills}, feet);
    if (!mover) return fail(mover);
    return std::make_unique<Character>(assets, physics, surroundings, *human, std::move(*mover));
}

Character::Character(const world::Assets& assets, physics::World physics, Surroundings& surroundings,
                     const Human& human, Mover mover)
    : physics_{std::move(physics)}, surroundings_{surroundings}, cells_{assets}, mover_{std::move(mover)},
      figure_{surroundings.scene.add(scene::load_model(assets, {human.setup.value}, human.look), shown())},
      traits_{.sound_table = human.sounds} {
    surroundings_.effects.enliven(surroundings_.scene, figure_, traits_);
    update({}, 0);
}

Character::~Character() {
    surroundings_.scene.remove(figure_);
}

void Character::update(const Input& input, float seconds) {
    const physics::MotionInput motion = keys_.read(input);
    if (std::exchange(motion_, motion) != motion) mover_.body.set_input(motion);
    charge_jump(input, seconds);
    mover_.advance(seconds, [&](float tick) {
        mover_.body.tick(tick);
        surroundings_.effects.run_hooks(surroundings_.scene, figure_, mover_.body.sequencer().hooks());
    });
    camera_.update(physics_, shown(), input, seconds);
    show();
}

void Character::charge_jump(const Input& input, float seconds) {
    if (jump_power_) {
        jump_power_ = std::min(*jump_power_ + seconds / physics::jump_charge_seconds, 1.0F);
    } else if (input.down(GLFW_KEY_SPACE) && mover_.body.charge_jump() == physics::Jump::allowed) {
        jump_power_ = 0;
    }
    if (jump_power_ && !input.held[GLFW_KEY_SPACE])
        mover_.body.jump(*std::exchange(jump_power_, std::nullopt));
}

void Character::show() {
    constexpr float reach = 1.2F;  // Of its limbs, from its waist.

    const Position at = shown();
    const world::Sphere bounds{at.frame.to_outer(Vec3::UnitZ()), reach};
    world::CellList reached;
    cells_.reach(at.cell, at.cell.block(), std::span{&bounds, 1}, reached);
    surroundings_.scene.move(figure_, at, {reached.begin(), reached.end()});
    scene::show_pose(surroundings_.scene, figure_, mover_.body.sequencer().pose(mover_.lag()));

    const bool hidden = camera_.inside();
    if (std::exchange(traits_.hidden, hidden) != hidden)
        surroundings_.effects.enliven(surroundings_.scene, figure_, traits_);
}

}  // namespace acdream::game
