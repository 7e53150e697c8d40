#pragma once

#include <acdream/physics/movement.hpp>

#include <cstdint>
#include <optional>

namespace acdream::physics {

/// The bearing and distance of a move-to's target, and the state of the body that moves.
struct TargetInfo {
    float heading = 0;  ///< The body's heading, in degrees.
    float bearing = 0;  ///< The target's bearing, in degrees.
    float distance = 0;
    float travelled = 0;              ///< The straight distance from where the move-to began.
    bool is_between_motions = false;  ///< Whether a link animation is playing. A turn waits for it.
};

/// The controller's output for one tick.
struct Steering {
    MotionInput input;
    std::optional<float> exact_heading;  ///< The heading to snap to, when a turn has passed it.
    MoveToStatus status = MoveToStatus::under_way;
};

/// Carries out a move-to or turn-to with the input that a player would give: face the target, go, and turn to
/// the final heading. It is retail's MoveToManager.
class MoveToController {
public:
    /// Starts a move-to. With `holds_run`, as for players, the first turn is faster if the body is going to
    /// run.
    MoveToController(const MoveTo& request, Motion stance, bool holds_run);
    /// Starts a turn-to.
    MoveToController(const TurnTo& request, Motion stance);

    [[nodiscard]] const MoveTo& request() const { return request_; }
    [[nodiscard]] bool only_turns() const { return only_turns_; }
    /// Returns the input for the next tick, and the request's status.
    [[nodiscard]] Steering steer(const TargetInfo& target_info);

private:
    enum class Phase : std::uint8_t { choose, face, go, final_turn, finished };

    void choose(const TargetInfo& target_info);
    [[nodiscard]] bool turn_to(float heading, const TargetInfo& target_info, Steering& steering);
    [[nodiscard]] bool go(const TargetInfo& target_info, Steering& steering) const;

    MoveTo request_;
    Motion stance_;
    Phase phase_ = Phase::choose;
    Motion gait_ = Motion::none;
    bool is_retreating_ = false;
    bool runs_ = false;
    bool holds_run_ = true;
    bool only_turns_ = false;  ///< Whether the other axes are left as they are.
    float course_ = 0;         ///< Degrees from the target's bearing to the heading to hold.
    float goal_heading_ = 0;   ///< The heading that the turn on the spot ends at.
    Motion turning_ = Motion::none;
};

}  // namespace acdream::physics
