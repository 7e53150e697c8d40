#include "retail_keys.hpp"

namespace acdream::game {
namespace {

using world::Motion;

Motion either(bool first_held, Motion first, bool second_held, Motion second) {
    if (first_held == second_held) return Motion::none;
    return first_held ? first : second;
}

}  // namespace

physics::MotionInput RetailKeys::read(const Input& input) {
    const bool alt = input.down(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT);
    const bool left = input.down(GLFW_KEY_A, GLFW_KEY_LEFT);
    const bool right = input.down(GLFW_KEY_D, GLFW_KEY_RIGHT);

    for (const int key :
         {GLFW_KEY_W, GLFW_KEY_UP, GLFW_KEY_X, GLFW_KEY_DOWN, GLFW_KEY_S, GLFW_KEY_Z, GLFW_KEY_C}) {
        if (input.pressed[key]) runs_on_ = false;
    }
    if (input.pressed[GLFW_KEY_Q]) runs_on_ = !runs_on_;
    for (const auto& [key, posture] : {std::pair{GLFW_KEY_Y, Motion::none},
                                       {GLFW_KEY_G, Motion::sitting},
                                       {GLFW_KEY_H, Motion::crouch},
                                       {GLFW_KEY_B, Motion::sleeping}}) {
        if (!input.pressed[key]) continue;
        posture_ = posture;
        runs_on_ = false;
    }

    physics::MotionInput motion{
        .forward = {either(runs_on_ || input.down(GLFW_KEY_W, GLFW_KEY_UP), Motion::walk_forward,
                           input.down(GLFW_KEY_X, GLFW_KEY_DOWN), Motion::walk_backward)},
        .sidestep = {either(input.down(GLFW_KEY_Z) || (alt && left), Motion::sidestep_left,
                            input.down(GLFW_KEY_C) || (alt && right), Motion::sidestep_right)},
        .turn = {either(!alt && left, Motion::turn_left, !alt && right, Motion::turn_right)},
        .run = !input.shift()};
    if (motion.forward.motion != Motion::none || motion.sidestep.motion != Motion::none)
        posture_ = Motion::none;
    if (posture_ != Motion::none) motion.forward = {posture_};
    return motion;
}

}  // namespace acdream::game
