#pragma once

#include "input.hpp"

#include <acdream/physics/movement.hpp>

namespace acdream::game {

/// Retail's default movement keys.
class RetailKeys {
public:
    [[nodiscard]] physics::MotionInput read(const Input& input);

private:
    bool runs_on_ = false;
    world::Motion posture_ = world::Motion::none;
};

}  // namespace acdream::game
