#include "movement_keys.hpp"

namespace acdream::game {

using world::Motion;

std::optional<Motion> posture_pressed(const settings::Commands& commands) {
    using settings::Command;
    for (const auto& [command, posture] : {std::pair{Command::stand, Motion::ready},
                                           {Command::sit, Motion::sitting},
                                           {Command::crouch, Motion::crouch},
                                           {Command::lie_down, Motion::sleeping}}) {
        if (commands.pressed(command)) return posture;
    }
    return std::nullopt;
}

physics::MotionInput MovementKeys::read(const settings::Commands& commands, bool runs_by_default) {
    using enum settings::Command;
    for (const auto command : {forward, backward, stop, sidestep_left, sidestep_right}) {
        if (commands.pressed(command)) autorun_ = false;
    }
    if (commands.pressed(auto_run)) autorun_ = !autorun_;
    if (posture_pressed(commands)) autorun_ = false;

    const auto either = [](bool first_held, Motion first, bool second_held, Motion second) {
        if (first_held == second_held) return physics::MotionCommand{};
        return physics::MotionCommand{first_held ? first : second};
    };
    return {.forward = either(autorun_ || commands.down(forward), Motion::walk_forward,
                              commands.down(backward), Motion::walk_backward),
            .sidestep = either(commands.down(sidestep_left), Motion::sidestep_left,
                               commands.down(sidestep_right), Motion::sidestep_right),
            .turn = either(commands.down(turn_left), Motion::turn_left, commands.down(turn_right),
                           Motion::turn_right),
            .run = runs_by_default != commands.down(walk)};
}

physics::MotionInput OfflineKeys::read(const Input& input) {
    Input::Keys held = input.held;
    held[GLFW_KEY_LEFT_SHIFT] = input.shift();  // Either one walks.
    const settings::Commands commands = keys_.read(held, input.pressed);
    physics::MotionInput motion = movement_.read(commands);
    posture_ = posture_pressed(commands).value_or(posture_);
    if (motion.forward.motion != Motion::none || motion.sidestep.motion != Motion::none)
        posture_ = Motion::ready;
    if (posture_ != Motion::ready) motion.forward = {posture_};
    return motion;
}

}  // namespace acdream::game
