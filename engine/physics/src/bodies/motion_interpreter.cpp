#include "bodies/motion_interpreter.hpp"

#include "bodies/speeds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

namespace acdream::physics {
namespace {

bool requires_ground(Motion motion) {
    return motion != Motion::dead && motion != Motion::falling && motion != Motion::turn_right &&
           motion != Motion::turn_left;
}

bool forbids_jumping(Motion motion) {
    struct Range {
        std::uint32_t first, last;
    };
    static constexpr std::array<Range, 6> ranges{{
        {0x1000006F, 0x10000078},  // Winding up a spell,
        {0x1000012B, 0x10000134},  // or a purple one.
        {0x40000008, 0x40000008},  // Fallen.
        {0x40000016, 0x40000018},  // Reloading, unloading and picking up.
        {0x4000001E, 0x40000039},  // Aiming and casting.
        {0x41000012, 0x41000014},  // Crouching, sitting and sleeping.
    }};
    const std::uint32_t id = std::to_underlying(motion);
    return std::ranges::any_of(ranges, [&](Range range) { return id >= range.first && id <= range.last; });
}

bool has_finite_speeds(const MotionState& state) {
    return std::isfinite(state.forward.speed + state.sidestep.speed + state.turn.speed);
}

}  // namespace

MotionInterpreter::MotionInterpreter(world::Sequencer sequencer, const Skills& skills)
    : sequencer_{std::move(sequencer)}, skills_{skills}, run_rate_{run_rate(skills)} {}

float MotionInterpreter::running_speed() const {
    return sequencer_.state() == Motion::none ? 0 : run_speed * run_rate_;
}

void MotionInterpreter::set_skills(const Skills& skills) {
    skills_ = skills;
    set_run_rate(run_rate(skills));
}

void MotionInterpreter::set_run_rate(float rate) {
    if (!std::isfinite(rate) || rate <= 0 || rate == run_rate_) return;
    run_rate_ = rate;
    if (input_) set_input(*input_);
}

void MotionInterpreter::set_input(const MotionInput& input) {
    const MotionState state = interpret(input, run_rate_);
    if (!has_finite_speeds(state)) return;
    input_ = input;
    state_ = state;
    apply();
}

void MotionInterpreter::set_state(const MotionState& state) {
    if (!has_finite_speeds(state)) return;
    input_.reset();
    state_ = state;
    if (state_.forward.motion == Motion::none) state_.forward = {Motion::ready};
    if (state_.forward.motion == Motion::run_forward) set_run_rate(state_.forward.speed);
    apply();
}

bool MotionInterpreter::act(Motion action, float speed) {
    constexpr int max_queued_actions = 6;
    return is_free_to_move_ && sequencer_.actions_queued() < max_queued_actions &&
           sequencer_.perform(action, speed);
}

void MotionInterpreter::set_free_to_move(bool is_free) {
    if (std::exchange(is_free_to_move_, is_free) == is_free) return;
    is_standing_jump_ = false;
    sequencer_.drop_links();
    apply();
}

void MotionInterpreter::apply() {
    play({state_.stance});
    if (!is_free_to_move_ && requires_ground(state_.forward.motion)) {
        play({Motion::falling});
    } else {
        play(is_standing_jump_ ? MotionCommand{Motion::ready} : state_.forward);
        if (state_.sidestep.motion != Motion::none && !is_standing_jump_) {
            play(state_.sidestep);
        } else if (is_free_to_move_) {
            sequencer_.stop(Motion::sidestep_right);
        }
    }
    if (state_.turn.motion != Motion::none) {
        play(state_.turn);
    } else {
        sequencer_.stop(Motion::turn_right);
    }
}

void MotionInterpreter::play(const MotionCommand& command) {
    if (!is_free_to_move_ && requires_ground(command.motion)) return;
    if (command.motion == Motion::dead && sequencer_.state() != Motion::dead) sequencer_.drop_links();
    sequencer_.perform(command.motion, command.speed);
}

JumpResult MotionInterpreter::check_jump() const {
    constexpr float max_jump_burden = 2;
    if (skills_.burden >= max_jump_burden) return JumpResult::overloaded;
    const bool is_busy = forbids_jumping(state_.forward.motion) || forbids_jumping(sequencer_.link());
    return is_busy ? JumpResult::bad_posture : JumpResult::allowed;
}

JumpResult MotionInterpreter::charge_jump() {
    const JumpResult result = check_jump();
    if (result == JumpResult::allowed && is_free_to_move_ && state_.forward.motion == Motion::ready &&
        state_.sidestep.motion == Motion::none && state_.turn.motion == Motion::none) {
        is_standing_jump_ = true;
    }
    return result;
}

void MotionInterpreter::cancel_charge() {
    if (std::exchange(is_standing_jump_, false)) apply();
}

float MotionInterpreter::jump_speed(float power) const {
    return std::sqrt(2 * gravity * jump_height(skills_, power));
}

Vec3 MotionInterpreter::command_velocity() const {
    const auto& [stance, forward, sidestep, turn] = state_;
    Vec3 velocity = Vec3::Zero();
    if (sidestep.motion == Motion::sidestep_right) velocity.x() = sidestep_speed * sidestep.speed;
    if (forward.motion == Motion::walk_forward) velocity.y() = walk_speed * forward.speed;
    if (forward.motion == Motion::run_forward) velocity.y() = run_speed * forward.speed;
    const float fastest = run_speed * run_rate_;
    return velocity.norm() > fastest ? velocity.normalized() * fastest : velocity;
}

}  // namespace acdream::physics
