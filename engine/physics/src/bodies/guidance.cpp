#include "bodies/actor.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::physics::detail {
namespace {

float bearing_of(const Vec3& way) {
    return degrees(std::atan2(way.x(), way.y()));
}

/// Between two upright cylinders whose bases are `way` apart. Retail takes the radii off the whole distance,
/// not just its level part.
float gap_between(const Build& own, const Build& other, const Vec3& way) {
    const float across = way.norm() - own.radius - other.radius;
    const float above = way.z() >= 0 ? way.z() - own.height : -way.z() - other.height;
    return (across > 0) == (above > 0) ? std::copysign(std::hypot(across, above), across) : across;
}

}  // namespace

const Figure* Actor::find(BodyId id) const {
    const auto found = stage_->by_id.find(id);
    return found == stage_->by_id.end() || found->second == this ? nullptr : &found->second->figure_;
}

/// Sticking to a target comes before a server's reports, and both come before the animation.
std::optional<Actor::Lead> Actor::guided_move(float seconds) {
    if (stuck_to_ != BodyId::none) {
        const int actions = interpreter_.sequencer().actions_queued();
        if (actions >= std::exchange(actions_while_stuck_, actions)) return sticky_move(seconds);
        stuck_to_ = BodyId::none;
    }
    if (!follower_ || footing_.support == Support::air) return std::nullopt;
    auto lead = follower_->lead(position(), interpreter_.running_speed(), seconds);
    if (lead && trip_) lead->rotation = position().frame.rotation;
    return lead;
}

void Actor::stick_to(BodyId target) {
    stuck_to_ = target;
    seconds_left_stuck_ = 1;
    actions_while_stuck_ = interpreter_.sequencer().actions_queued();
}

std::optional<Actor::Lead> Actor::sticky_move(float seconds) {
    constexpr float gap = 0.3F;
    constexpr float speed_of_things = 15;
    const Figure* target = find(stuck_to_);
    seconds_left_stuck_ -= seconds;
    if (target == nullptr || seconds_left_stuck_ <= 0) stuck_to_ = BodyId::none;
    if (target == nullptr) return std::nullopt;

    const Vec3 way = way_between(position(), target->position());
    const float excess = way.norm() - figure_.build().radius - target->build().radius - gap;
    const float speed = interpreter_.running_speed() > 0 ? 5 * interpreter_.running_speed() : speed_of_things;
    const float stride = std::clamp(excess, -speed * seconds, speed * seconds);
    return Lead{direction_of(flattened(way)).value_or(Vec3::Zero()) * stride, from_heading(bearing_of(way))};
}

void Actor::start_errand(const Navigator& navigator) {
    const MoveTo& order = navigator.order();
    const auto* place = std::get_if<Position>(&order.target);
    if (!std::isfinite(order.speed + order.final_heading.value_or(0)) ||
        (place != nullptr && !place->frame.origin.allFinite())) {
        return;
    }
    if (order.run_rate) interpreter_.set_run_rate(*order.run_rate);
    stuck_to_ = BodyId::none;
    trip_ = std::make_unique<Trip>(navigator, position());
    errand_ = Errand::under_way;
    run_errand();
}

void Actor::cancel_errand() {
    if (trip_) end_errand(Errand::cancelled);
}

void Actor::end_errand(Errand how) {
    trip_.reset();
    errand_ = how;
    interpreter_.set_input({.stance = interpreter_.state().stance});
}

/// Empty if the target has gone.
std::optional<Bearings> Actor::take_bearings() const {
    const MoveTo& order = trip_->navigator.order();
    const auto* body = std::get_if<BodyId>(&order.target);
    const Figure* target = body != nullptr ? find(*body) : nullptr;
    if (body != nullptr && target == nullptr) return std::nullopt;

    const Vec3 way =
        way_between(position(), target != nullptr ? target->position() : std::get<Position>(order.target));
    return Bearings{.heading = heading_of(position().frame.rotation),
                    .bearing = bearing_of(way),
                    .distance =
                        order.between_surfaces
                            ? gap_between(figure_.build(), target != nullptr ? target->build() : Build{}, way)
                            : way.norm(),
                    .travelled = way_between(trip_->start, position()).norm(),
                    .is_between_motions = interpreter_.sequencer().link() != Motion::none};
}

void Actor::run_errand() {
    if (needs_ground() && footing_.support == Support::air) return;
    const auto bearings = take_bearings();
    if (!bearings) return end_errand(Errand::target_gone);

    const Steering steering = trip_->navigator.steer(*bearings);
    if (steering.exact_heading) turn(from_heading(*steering.exact_heading));
    if (steering.errand == Errand::under_way) {
        if (std::exchange(trip_->keys, steering.input) == steering.input) return;
        if (!trip_->navigator.only_turns()) return interpreter_.set_input(steering.input);
        MotionState state = interpreter_.state();
        state.turn = interpret(steering.input, 1).turn;
        return interpreter_.set_state(state);
    }
    const MoveTo& order = trip_->navigator.order();
    const auto* body = std::get_if<BodyId>(&order.target);
    if (steering.errand == Errand::done && order.sticks && body != nullptr) stick_to(*body);
    end_errand(steering.errand);
}

/// Its own errand and sticking end, and so do those of all who are after it.
void Actor::break_all_ties() {
    cancel_errand();
    stuck_to_ = BodyId::none;
    for (Actor& other : stage_->oldest_first) {
        if (other.stuck_to_ == figure_.id) other.stuck_to_ = BodyId::none;
        const auto* quarry =
            other.trip_ ? std::get_if<BodyId>(&other.trip_->navigator.order().target) : nullptr;
        if (quarry != nullptr && *quarry == figure_.id) other.end_errand(Errand::target_gone);
    }
}

Result<> Actor::follow(const Report& report, const Position& player) {
    constexpr float out_of_sight = 96;
    if (!report.teleported && !report.grounded) return {};
    if (report.teleported) break_all_ties();
    if (report.teleported || way_between(player, position()).norm() >= out_of_sight)
        return leap_to(report.position);

    const auto point = stage_->surroundings.locate(report.position, figure_.build().foot.center);
    if (!point) return fail(point);
    if (!follower_) follower_ = std::make_unique<Follower>();
    if (way_between(position(), *point).norm() <= Follower::close_enough) {
        follower_->clear();
        if (!trip_) turn(point->frame.rotation);
        return {};
    }
    // What is not in contact with anything is never led, so it would never arrive.
    if (!figure_.build().can_travel || figure_.traits.fixed || !figure_.traits.gravity)
        return leap_to(*point);
    const float leap = !position().cell.indoors() ? 100 : figure_.traits.role == Role::player ? 25 : 20;
    follower_->add(*point, position(), leap);
    return {};
}

/// The server is right even where we find no room.
Result<> Actor::leap_to(const Position& position) {
    return place(position, Placing::settle) ? Result<>{} : place(position, Placing::exact);
}

}  // namespace acdream::physics::detail
