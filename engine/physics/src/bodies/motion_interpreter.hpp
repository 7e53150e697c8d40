#pragma once

#include <acdream/base/math.hpp>
#include <acdream/physics/movement.hpp>
#include <acdream/world/sequencer.hpp>

#include <optional>

namespace acdream::physics {

/// Turns a body's motion state into commands for its sequencer, as far as its contact with the ground allows.
/// It is retail's MotionInterp.
class MotionInterpreter {
public:
    MotionInterpreter(world::Sequencer sequencer, const Skills& skills);

    [[nodiscard]] const world::Sequencer& sequencer() const { return sequencer_; }
    [[nodiscard]] world::Sequencer& sequencer() { return sequencer_; }
    [[nodiscard]] const MotionState& state() const { return state_; }
    /// Returns the top running speed in metres a second, or 0 with no motion table.
    [[nodiscard]] float running_speed() const;

    void set_skills(const Skills& skills);
    /// Sets the run rate, and applies the input again. A rate that is not above 0 is ignored.
    void set_run_rate(float rate);
    void set_input(const MotionInput& input);
    void set_state(const MotionState& state);
    bool act(Motion action, float speed);

    /// Sets whether the body may play ground motions: it is on walkable ground, or does not need to be.
    void set_free_to_move(bool is_free);

    JumpResult charge_jump();
    /// Returns whether burden and posture allow a jump.
    [[nodiscard]] JumpResult check_jump() const;
    /// Ends a standing jump's charge, so that the held keys apply again.
    void cancel_charge();
    /// Returns a jump's upward speed in metres a second.
    [[nodiscard]] float jump_speed(float power) const;
    /// Returns the velocity, in the body's own space, that its commands give it on leaving the ground.
    [[nodiscard]] Vec3 command_velocity() const;

private:
    void apply();
    void play(const MotionCommand& command);

    world::Sequencer sequencer_;
    Skills skills_;
    float run_rate_;
    /// The input that `state_` came from, unless a server sent that.
    std::optional<MotionInput> input_;
    MotionState state_;
    bool is_free_to_move_ = true;
    bool is_standing_jump_ = false;  ///< Whether a jump is being charged from a standstill.
};

}  // namespace acdream::physics
