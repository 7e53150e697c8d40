#include <acdream/physics/movement.hpp>

#include "bodies/speeds.hpp"

#include <algorithm>

namespace acdream::physics {
namespace {

/// Returns the factor that burden puts on running and jumping: 1 up to a full load, falling to 0 at twice
/// that.
float burden_factor(float burden) {
    return burden > 1 ? std::max(2 - burden, 0.0F) : 1;
}

/// Replaces the opposite command by the usual one at a negative speed.
MotionCommand reversed_if(MotionCommand command, Motion opposite, Motion usual, float factor = 1) {
    return command.motion == opposite ? MotionCommand{usual, -factor * command.speed} : command;
}

}  // namespace

int carrying_capacity(int strength, int augmentations) {
    constexpr int max_strength = 1'000'000;
    return std::clamp(strength, 0, max_strength) * (150 + 30 * std::clamp(augmentations, 0, 5));
}

float burden_of(int load, int strength, int augmentations) {
    constexpr float burden_without_strength = 3;
    if (strength <= 0) return burden_without_strength;
    return static_cast<float>(std::max(load, 0)) /
           static_cast<float>(carrying_capacity(strength, augmentations));
}

float run_rate(const Skills& skills) {
    // Retail has a special case for this one value: 799 and 801 are both slower.
    if (skills.run == 800) return 4.5F;
    const auto skill = static_cast<float>(skills.run);
    return 1 + 2.75F * burden_factor(skills.burden) * skill / (skill + 200);
}

float jump_height(const Skills& skills, float power) {
    constexpr float min_height = 0.35F;
    const auto skill = static_cast<float>(skills.jump);
    const float at_full_power = burden_factor(skills.burden) * (22.2F * skill / (skill + 1300) + 0.05F);
    return std::max(min_height, at_full_power * std::clamp(power, 0.0F, 1.0F));
}

MotionState interpret(const MotionInput& input, float run_rate) {
    constexpr float backward_factor = 0.65F;
    constexpr float sidestep_factor = walk_speed / 2 / sidestep_speed;
    constexpr float max_sidestep_speed = 3;
    constexpr float running_turn_factor = 1.5F;

    MotionState state{
        input.stance,
        reversed_if(input.forward, Motion::walk_backward, Motion::walk_forward, backward_factor),
        reversed_if(input.sidestep, Motion::sidestep_left, Motion::sidestep_right),
        reversed_if(input.turn, Motion::turn_left, Motion::turn_right)};
    auto& [stance, forward, sidestep, turn] = state;
    if (forward.motion == Motion::none) forward = {Motion::ready};
    if (sidestep.motion == Motion::sidestep_right) sidestep.speed *= sidestep_factor;
    if (!input.run) return state;

    if (forward.motion == Motion::walk_forward) {
        forward = {forward.speed > 0 ? Motion::run_forward : Motion::walk_forward, forward.speed * run_rate};
    }
    if (sidestep.motion == Motion::sidestep_right) {
        sidestep.speed = std::clamp(sidestep.speed * run_rate, -max_sidestep_speed, max_sidestep_speed);
    }
    if (turn.motion == Motion::turn_right) turn.speed *= running_turn_factor;
    return state;
}

}  // namespace acdream::physics
