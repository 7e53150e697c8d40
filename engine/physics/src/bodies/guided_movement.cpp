#include "bodies/body_impl.hpp"
#include "bodies/interpolator.hpp"
#include "bodies/move_to_controller.hpp"
#include "collision/collider.hpp"
#include "collision/geometry.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/base/result.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/movement.hpp>
#include <acdream/physics/traits.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

namespace acdream::physics::detail {
namespace {

float bearing_of(const Vec3& displacement) {
    return degrees(std::atan2(displacement.x(), displacement.y()));
}

/// Returns the gap between two upright cylinders whose bases are `displacement` apart. Retail takes the radii
/// off the whole distance, not just its horizontal part.
float gap_between(const MoverShape& own, const MoverShape& other, const Vec3& displacement) {
    const float across = displacement.norm() - own.radius - other.radius;
    const float above =
        displacement.z() >= 0 ? displacement.z() - own.height : -displacement.z() - other.height;
    return (across > 0) == (above > 0) ? std::copysign(std::hypot(across, above), across) : across;
}

}  // namespace

const Collider* BodyImpl::find(BodyId id) const {
    const auto found = world_->by_id.find(id);
    return found == world_->by_id.end() || found->second == this ? nullptr : &found->second->collider_;
}

/// Returns the move that replaces the root motion, if any. Sticking to a target overrides interpolation.
std::optional<BodyImpl::TickMove> BodyImpl::guided_move(float seconds) {
    if (sticky_target_ != BodyId::none) {
        const int actions = interpreter_.sequencer().actions_queued();
        if (actions >= std::exchange(sticky_actions_, actions)) return sticky_move(seconds);
        sticky_target_ = BodyId::none;
    }
    if (!interpolator_ || contact_state_.support == Support::air) return std::nullopt;
    auto tick_move = interpolator_->next_move(position(), interpreter_.running_speed(), seconds);
    if (tick_move && move_to_) tick_move->rotation = position().frame.rotation;
    return tick_move;
}

void BodyImpl::stick_to(BodyId target) {
    sticky_target_ = target;
    sticky_seconds_left_ = 1;
    sticky_actions_ = interpreter_.sequencer().actions_queued();
}

std::optional<BodyImpl::TickMove> BodyImpl::sticky_move(float seconds) {
    constexpr float gap = 0.3F;
    constexpr float default_speed = 15;
    const Collider* target = find(sticky_target_);
    sticky_seconds_left_ -= seconds;
    if (target == nullptr || sticky_seconds_left_ <= 0) sticky_target_ = BodyId::none;
    if (target == nullptr) return std::nullopt;

    const Vec3 displacement = offset_between(position(), target->position());
    const float excess =
        displacement.norm() - collider_.mover_shape().radius - target->mover_shape().radius - gap;
    const float speed = interpreter_.running_speed() > 0 ? 5 * interpreter_.running_speed() : default_speed;
    const float distance = std::clamp(excess, -speed * seconds, speed * seconds);
    return TickMove{direction_of(flattened(displacement)).value_or(Vec3::Zero()) * distance,
                    from_heading(bearing_of(displacement))};
}

void BodyImpl::start_move_to(const MoveToController& controller) {
    const MoveTo& request = controller.request();
    const auto* place = std::get_if<Position>(&request.target);
    if (!std::isfinite(request.speed + request.final_heading.value_or(0)) ||
        (place != nullptr && !place->frame.origin.allFinite())) {
        return;
    }
    if (request.run_rate) interpreter_.set_run_rate(*request.run_rate);
    sticky_target_ = BodyId::none;
    move_to_ = std::make_unique<ActiveMoveTo>(controller, position());
    move_to_status_ = MoveToStatus::under_way;
    update_move_to();
}

void BodyImpl::cancel_move_to() {
    if (move_to_) end_move_to(MoveToStatus::cancelled);
}

void BodyImpl::end_move_to(MoveToStatus status) {
    move_to_.reset();
    move_to_status_ = status;
    interpreter_.set_input({.stance = interpreter_.state().stance});
}

/// Returns the target's bearing and distance. It is empty if the target has gone.
std::optional<TargetInfo> BodyImpl::measure_target() const {
    const MoveTo& request = move_to_->controller.request();
    const auto* body = std::get_if<BodyId>(&request.target);
    const Collider* target = body != nullptr ? find(*body) : nullptr;
    if (body != nullptr && target == nullptr) return std::nullopt;

    const Vec3 displacement = offset_between(
        position(), target != nullptr ? target->position() : std::get<Position>(request.target));
    return TargetInfo{.heading = heading_of(position().frame.rotation),
                      .bearing = bearing_of(displacement),
                      .distance = request.use_radii
                                      ? gap_between(collider_.mover_shape(),
                                                    target != nullptr ? target->mover_shape() : MoverShape{},
                                                    displacement)
                                      : displacement.norm(),
                      .travelled = offset_between(move_to_->start, position()).norm(),
                      .is_between_motions = interpreter_.sequencer().link() != Motion::none};
}

void BodyImpl::update_move_to() {
    if (needs_ground() && contact_state_.support == Support::air) return;
    const auto target_info = measure_target();
    if (!target_info) return end_move_to(MoveToStatus::target_gone);

    const Steering steering = move_to_->controller.steer(*target_info);
    if (steering.exact_heading) set_rotation(from_heading(*steering.exact_heading));
    if (steering.status == MoveToStatus::under_way) {
        if (std::exchange(move_to_->keys, steering.input) == steering.input) return;
        if (!move_to_->controller.only_turns()) return interpreter_.set_input(steering.input);
        MotionState state = interpreter_.state();
        state.turn = interpret(steering.input, 1).turn;
        return interpreter_.set_state(state);
    }
    const MoveTo& request = move_to_->controller.request();
    const auto* body = std::get_if<BodyId>(&request.target);
    if (steering.status == MoveToStatus::done && request.sticky && body != nullptr) stick_to(*body);
    end_move_to(steering.status);
}

/// Ends this body's move-to and sticking, and those of every body that targets it.
void BodyImpl::clear_targeting() {
    cancel_move_to();
    sticky_target_ = BodyId::none;
    for (BodyImpl& other : world_->oldest_first) {
        if (other.sticky_target_ == collider_.id) other.sticky_target_ = BodyId::none;
        const auto* target_id =
            other.move_to_ ? std::get_if<BodyId>(&other.move_to_->controller.request().target) : nullptr;
        if (target_id != nullptr && *target_id == collider_.id) other.end_move_to(MoveToStatus::target_gone);
    }
}

Result<> BodyImpl::follow(const PositionUpdate& update, const Position& player) {
    constexpr float max_interpolation_range = 96;
    if (!update.teleported && !update.grounded) return {};
    if (update.teleported) clear_targeting();
    if (update.teleported || offset_between(player, position()).norm() >= max_interpolation_range)
        return snap_to(update.position);

    const auto point = world_->collision_world.locate(update.position, collider_.mover_shape().foot.center);
    if (!point) return fail(point);
    if (!interpolator_) interpolator_ = std::make_unique<Interpolator>();
    if (offset_between(position(), *point).norm() <= Interpolator::arrival_distance) {
        interpolator_->clear();
        if (!move_to_) set_rotation(point->frame.rotation);
        return {};
    }
    // A body with no contact is never interpolated, so it would never arrive.
    if (!collider_.mover_shape().can_move || collider_.traits.fixed || !collider_.traits.gravity)
        return snap_to(*point);
    const float snap_distance = !position().cell.indoors()              ? 100
                                : collider_.traits.role == Role::player ? 25
                                                                        : 20;
    interpolator_->add(*point, position(), snap_distance);
    return {};
}

/// Places the body at a position from the server, even if there is no free space there.
Result<> BodyImpl::snap_to(const Position& position) {
    return place(position, Placing::settle) ? Result<>{} : place(position, Placing::exact);
}

}  // namespace acdream::physics::detail
