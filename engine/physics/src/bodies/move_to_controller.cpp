#include "bodies/move_to_controller.hpp"

#include <acdream/physics/traits.hpp>
#include <acdream/world/shapes.hpp>

#include <cmath>
#include <variant>

namespace acdream::physics {
namespace {

/// Returns the shorter turn between two headings, from -180 to 180 degrees. Positive is to the right.
float turn_between(float from, float to) {
    return std::remainder(to - from, 360.0F);
}

Motion turn_key(float turn) {
    return turn > 0 ? Motion::turn_right : Motion::turn_left;
}

}  // namespace

MoveToController::MoveToController(const MoveTo& request, Motion stance, bool holds_run)
    : request_{request}, stance_{stance}, holds_run_{holds_run} {}

/// A turn-to is a move-to that has no distance to go.
MoveToController::MoveToController(const TurnTo& request, Motion stance)
    : request_{.towards = false, .speed = request.speed, .final_heading = 0}, stance_{stance},
      runs_{request.run}, only_turns_{request.keeps_moving} {
    if (const auto* body = std::get_if<BodyId>(&request.target)) {
        request_.target = *body;
    } else {
        request_.final_heading = std::get<float>(request.target);
    }
}

Steering MoveToController::steer(const TargetInfo& target_info) {
    Steering steering;
    if (phase_ == Phase::choose) choose(target_info);
    if (phase_ == Phase::face && (gait_ == Motion::none || turn_to(goal_heading_, target_info, steering))) {
        phase_ = Phase::go;
    }
    if (phase_ == Phase::go && (gait_ == Motion::none || go(target_info, steering))) {
        const bool is_body = std::holds_alternative<BodyId>(request_.target);
        goal_heading_ = request_.final_heading.value_or(0) + (is_body ? target_info.bearing : 0);
        phase_ = request_.final_heading ? Phase::final_turn : Phase::finished;
    }
    if (phase_ == Phase::final_turn && turn_to(goal_heading_, target_info, steering))
        phase_ = Phase::finished;

    if (phase_ == Phase::finished) steering.status = MoveToStatus::done;
    if (phase_ == Phase::go && target_info.travelled > request_.fail_distance)
        steering = {.status = MoveToStatus::exceeded_fail_distance};
    steering.input.stance = stance_;
    steering.input.run =
        runs_ && (holds_run_ || phase_ != Phase::face) && steering.status == MoveToStatus::under_way;
    return steering;
}

void MoveToController::choose(const TargetInfo& target_info) {
    if (request_.towards && target_info.distance > request_.within) {
        gait_ = Motion::walk_forward;
    } else if (request_.away && target_info.distance < request_.min_distance) {
        is_retreating_ = true;
        gait_ = request_.towards ? Motion::walk_backward : Motion::walk_forward;
        course_ = request_.towards ? 0 : 180;
    }
    if (gait_ != Motion::none) runs_ = target_info.distance - request_.within > request_.run_beyond;
    goal_heading_ = target_info.bearing + course_;
    phase_ = Phase::face;
}

/// Steers for one tick, and returns true once this phase is over.
bool MoveToController::turn_to(float heading, const TargetInfo& target_info, Steering& steering) {
    const float left = turn_between(steering.exact_heading.value_or(target_info.heading), heading);
    const bool has_passed = turning_ != Motion::none && turning_ != turn_key(left) && std::abs(left) < 90;
    if (has_passed || std::abs(left) <= world::tolerance) {
        turning_ = Motion::none;
        steering.exact_heading = heading;
        return true;
    }
    if (turning_ == Motion::none && !target_info.is_between_motions) turning_ = turn_key(left);
    if (turning_ != Motion::none) steering.input.turn = {turning_, request_.speed};
    return false;
}

/// Steers for one tick, and returns true once this phase is over.
bool MoveToController::go(const TargetInfo& target_info, Steering& steering) const {
    constexpr float tolerated_degrees = 20;
    if (is_retreating_ ? target_info.distance >= request_.min_distance
                       : target_info.distance <= request_.within)
        return true;
    steering.input.forward = {gait_, request_.speed};
    const float off_course =
        turn_between(steering.exact_heading.value_or(target_info.heading), target_info.bearing + course_);
    if (std::abs(off_course) > tolerated_degrees && !target_info.is_between_motions) {
        steering.input.turn = {turn_key(off_course), request_.speed};
    }
    return false;
}

}  // namespace acdream::physics
