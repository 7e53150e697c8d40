#pragma once

#include "input.hpp"
#include "settings/bindings.hpp"

#include <acdream/physics/movement.hpp>

namespace acdream::game {

/// The posture that was just asked for. Standing is `ready`.
[[nodiscard]] std::optional<world::Motion> posture_asked(const settings::Commands& commands);

/// The commands that move a character.
class Gait {
public:
    /// The walk command gives the pace that is not the usual one.
    [[nodiscard]] physics::MotionInput read(const settings::Commands& commands, bool usually_runs = true);

private:
    bool runs_on_ = false;
};

/// Retail's default movement keys, for a character with no server.
class RetailKeys {
public:
    [[nodiscard]] physics::MotionInput read(const Input& input);

private:
    settings::Bindings keys_;
    Gait gait_;
    world::Motion posture_ = world::Motion::ready;
};

}  // namespace acdream::game
