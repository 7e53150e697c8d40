#include "bodies/navigator.hpp"

#include <acdream/world/shapes.hpp>

#include <cmath>

namespace acdream::physics {
namespace {

/// From -180 to 180; positive is to the right.
float turn_between(float from, float to) {
    return std::remainder(to - from, 360.0F);
}

Motion turn_key(float turn) {
    return turn > 0 ? Motion::turn_right : Motion::turn_left;
}

}  // namespace

Navigator::Navigator(const MoveTo& order, Motion stance, bool holds_run)
    : order_{order}, stance_{stance}, holds_run_{holds_run} {}

/// A turn is an errand that is near enough wherever it is.
Navigator::Navigator(const TurnTo& order, Motion stance)
    : order_{.towards = false, .speed = order.speed, .final_heading = 0}, stance_{stance}, runs_{order.run},
      only_turns_{order.keeps_moving} {
    if (const auto* body = std::get_if<BodyId>(&order.target)) {
        order_.target = *body;
    } else {
        order_.final_heading = std::get<float>(order.target);
    }
}

Steering Navigator::steer(const Bearings& bearings) {
    Steering steering;
    if (leg_ == Leg::choose) choose(bearings);
    if (leg_ == Leg::face && (gait_ == Motion::none || turn_to(goal_heading_, bearings, steering))) {
        leg_ = Leg::go;
    }
    if (leg_ == Leg::go && (gait_ == Motion::none || go(bearings, steering))) {
        const bool is_body = std::holds_alternative<BodyId>(order_.target);
        goal_heading_ = order_.final_heading.value_or(0) + (is_body ? bearings.bearing : 0);
        leg_ = order_.final_heading ? Leg::last_turn : Leg::over;
    }
    if (leg_ == Leg::last_turn && turn_to(goal_heading_, bearings, steering)) leg_ = Leg::over;

    if (leg_ == Leg::over) steering.errand = Errand::done;
    if (leg_ == Leg::go && bearings.travelled > order_.give_up_after)
        steering = {.errand = Errand::went_too_far};
    steering.input.stance = stance_;
    steering.input.run = runs_ && (holds_run_ || leg_ != Leg::face) && steering.errand == Errand::under_way;
    return steering;
}

void Navigator::choose(const Bearings& bearings) {
    if (order_.towards && bearings.distance > order_.within) {
        gait_ = Motion::walk_forward;
    } else if (order_.away && bearings.distance < order_.at_least) {
        is_retreating_ = true;
        gait_ = order_.towards ? Motion::walk_backward : Motion::walk_forward;
        course_ = order_.towards ? 0 : 180;
    }
    if (gait_ != Motion::none) runs_ = bearings.distance - order_.within > order_.run_beyond;
    goal_heading_ = bearings.bearing + course_;
    leg_ = Leg::face;
}

/// True once it is there.
bool Navigator::turn_to(float heading, const Bearings& bearings, Steering& steering) {
    const float left = turn_between(steering.exact_heading.value_or(bearings.heading), heading);
    const bool has_passed = turning_ != Motion::none && turning_ != turn_key(left) && std::abs(left) < 90;
    if (has_passed || std::abs(left) <= world::tolerance) {
        turning_ = Motion::none;
        steering.exact_heading = heading;
        return true;
    }
    if (turning_ == Motion::none && !bearings.is_between_motions) turning_ = turn_key(left);
    if (turning_ != Motion::none) steering.input.turn = {turning_, order_.speed};
    return false;
}

/// True once it is there.
bool Navigator::go(const Bearings& bearings, Steering& steering) const {
    constexpr float tolerated_degrees = 20;
    if (is_retreating_ ? bearings.distance >= order_.at_least : bearings.distance <= order_.within)
        return true;
    steering.input.forward = {gait_, order_.speed};
    const float off_course =
        turn_between(steering.exact_heading.value_or(bearings.heading), bearings.bearing + course_);
    if (std::abs(off_course) > tolerated_degrees && !bearings.is_between_motions) {
        steering.input.turn = {turn_key(off_course), order_.speed};
    }
    return false;
}

}  // namespace acdream::physics
