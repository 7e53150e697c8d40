#pragma once

#include "platform/input.hpp"
#include "settings/bindings.hpp"

#include <acdream/physics/movement.hpp>

namespace acdream::game {

/// The posture that was just asked for. Standing is `ready`.
[[nodiscard]] std::optional<world::Motion> posture_pressed(const settings::Commands& commands);

/// Turns the movement commands into motion, and keeps track of autorun.
class MovementKeys {
public:
    /// This frame's motion. The walk command gives the pace that is not the default.
    [[nodiscard]] physics::MotionInput read(const settings::Commands& commands, bool runs_by_default = true);

private:
    bool autorun_ = false;
};

/// Retail's default movement keys, for a character with no server.
class OfflineKeys {
public:
    [[nodiscard]] physics::MotionInput read(const Input& input);

private:
    settings::Bindings keys_;
    MovementKeys movement_;
    world::Motion posture_ = world::Motion::ready;
};

}  // namespace acdream::game
