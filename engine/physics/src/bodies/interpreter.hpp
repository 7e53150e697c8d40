#pragma once

#include <acdream/physics/movement.hpp>
#include <acdream/world/sequencer.hpp>

#include <optional>

namespace acdream::physics {

/// Plays what a body wants to do, as far as the ground lets it.
class Interpreter {
public:
    Interpreter(world::Sequencer sequencer, const Skills& skills);

    [[nodiscard]] const world::Sequencer& sequencer() const { return sequencer_; }
    [[nodiscard]] world::Sequencer& sequencer() { return sequencer_; }
    [[nodiscard]] const MotionState& state() const { return state_; }
    /// Metres a second; 0 with no motion table.
    [[nodiscard]] float running_speed() const;

    void set_skills(const Skills& skills);
    void set_run_rate(float rate);
    void set_input(const MotionInput& input);
    void set_state(const MotionState& state);
    bool act(Motion action, float speed);

    /// Whether the ground, or having no need of it, lets the body move itself.
    void set_free_to_move(bool is_free);

    Jump charge_jump();
    [[nodiscard]] Jump may_jump() const;
    void cancel_charge();
    [[nodiscard]] float jump_speed(float power) const;
    /// The velocity, in the body's own space, that its commands carry into the air.
    [[nodiscard]] Vec3 momentum() const;

private:
    void apply();
    void play(const Command& command);

    world::Sequencer sequencer_;
    Skills skills_;
    float run_rate_;
    std::optional<MotionInput> input_;  ///< What `state_` came from, unless a server sent that.
    MotionState state_;
    bool is_free_to_move_ = true;
    bool is_poised_ = false;  ///< Charging a jump from a stand.
};

}  // namespace acdream::physics
