#pragma once

#include <acdream/physics/body.hpp>
#include <acdream/physics/movement.hpp>

#include <array>
#include <random>

namespace acdream::test {

/// Returns random movement keys: mostly forward, and often turning or sidestepping too.
[[nodiscard]] inline physics::MotionInput random_input(std::mt19937& random) {
    using physics::Motion;
    const auto one_of = [&](std::array<Motion, 4> keys) {
        return physics::MotionCommand{keys.at(random() % keys.size())};
    };
    return {.forward = one_of(
                {Motion::walk_forward, Motion::walk_forward, Motion::walk_forward, Motion::walk_backward}),
            .sidestep = one_of({Motion::sidestep_left, Motion::sidestep_right}),
            .turn = one_of({Motion::turn_left, Motion::turn_right}),
            .run = random() % 2 == 0};
}

/// Sets a body's input to random keys, and now and then makes it jump.
inline void apply_random_input(physics::Body& body, std::mt19937& random) {
    body.set_input(random_input(random));
    if (random() % 4 == 0) body.jump(static_cast<float>(random() % 101) / 100);
}

}  // namespace acdream::test
