#pragma once

#include <acdream/physics/movement.hpp>

#include <cstdint>
#include <optional>

namespace acdream::physics {

/// How a body stands to its errand's target.
struct Bearings {
    float heading = 0;  ///< The body's own, in degrees.
    float bearing = 0;  ///< Of the target.
    float distance = 0;
    float travelled = 0;              ///< Straight from where the errand began.
    bool is_between_motions = false;  ///< A link is playing, and a turn waits for it.
};

/// The keys to hold next.
struct Steering {
    MotionInput input;
    std::optional<float> exact_heading;  ///< A turn has come past it, and the body is set to it.
    Errand errand = Errand::under_way;
};

/// Runs an errand by the keys that a player would press: face the way, go, and turn to a last heading.
class Navigator {
public:
    /// Only one who `holds_run`, as players do, turns faster to face the way that it will run.
    Navigator(const MoveTo& order, Motion stance, bool holds_run);
    Navigator(const TurnTo& order, Motion stance);

    [[nodiscard]] const MoveTo& order() const { return order_; }
    [[nodiscard]] bool only_turns() const { return only_turns_; }
    [[nodiscard]] Steering steer(const Bearings& bearings);

private:
    enum class Leg : std::uint8_t { choose, face, go, last_turn, over };

    void choose(const Bearings& bearings);
    [[nodiscard]] bool turn_to(float heading, const Bearings& bearings, Steering& steering);
    [[nodiscard]] bool go(const Bearings& bearings, Steering& steering) const;

    MoveTo order_;
    Motion stance_;
    Leg leg_ = Leg::choose;
    Motion gait_ = Motion::none;
    bool is_retreating_ = false;
    bool runs_ = false;
    bool holds_run_ = true;
    bool only_turns_ = false;  ///< The other keys are left as they are.
    float course_ = 0;         ///< Degrees from the target's bearing to the heading to hold.
    float goal_heading_ = 0;   ///< Of the turn on the spot.
    Motion turning_ = Motion::none;
};

}  // namespace acdream::physics
