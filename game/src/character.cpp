#include "character.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/scene/pose.hpp>

namespace acdream::game {
namespace {

// A server names these for a human; the Setup need not.
constexpr Id<dat::Setup> human{0x02000001};
constexpr Id<dat::MotionTable> human_motions{0x09000001};
constexpr Id<dat::SoundTable> human_sounds{0x20000001};
constexpr physics::Skills human_skills{.run = 200, .jump = 200};

/// Wears the dats' first garments, where they fit.
scene::Appearance plain_clothes(const world::Assets& assets) {
    scene::Appearance look;
    for (const auto& [garment, dye] :
         {std::pair{Id<dat::ClothingTable>{0x10000002}, 4U}, {{0x10000001}, 2U}}) {
        if (assets.dats().contains(garment)) look.wear(assets, human, garment, dye);
    }
    return look;
}

}  // namespace

Result<std::unique_ptr<Character>> Character::add(const world::Assets& assets, physics::World& physics,
                                                  Surroundings& surroundings, const Position& feet) {
    const auto setup = assets.dats().load(human);
    if (!setup) return fail("there is no human to steer: {}", setup.error().message);
    const auto table = setup->default_motion_table ? setup->default_motion_table : human_motions;
    if (const auto motions = assets.dats().load(table); !motions)
        return fail("the human cannot move: {}", motions.error().message);
    auto mover =
        Mover::add(physics, {.model = {human.value}, .motion_table = table, .skills = human_skills}, feet);
    if (!mover) return fail(mover);
    return std::make_unique<Character>(assets, physics, surroundings, std::move(*mover));
}

Character::Character(const world::Assets& assets, physics::World physics, Surroundings& surroundings,
                     Mover mover)
    : physics_{std::move(physics)}, surroundings_{surroundings}, cells_{assets}, mover_{std::move(mover)},
      figure_{
          surroundings.scene.add(scene::load_model(assets, {human.value}, plain_clothes(assets)), shown())} {
    if (assets.dats().contains(human_sounds)) traits_.sound_table = human_sounds;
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
    constexpr float reach = 1.2F;      // Of its limbs, from its waist.
    constexpr float head_room = 0.5F;  // A nearer camera would see the head from within.

    const Position at = shown();
    const world::Sphere bounds{at.frame.to_outer(Vec3::UnitZ()), reach};
    world::CellList reached;
    cells_.reach(at.cell, at.cell.block(), std::span{&bounds, 1}, reached);
    surroundings_.scene.move(figure_, at, {reached.begin(), reached.end()});
    scene::show_pose(surroundings_.scene, figure_, mover_.body.sequencer().pose(mover_.lag()));

    const bool hidden = camera_.distance() < head_room;
    if (std::exchange(traits_.hidden, hidden) != hidden)
        surroundings_.effects.enliven(surroundings_.scene, figure_, traits_);
}

}  // namespace acdream::game
