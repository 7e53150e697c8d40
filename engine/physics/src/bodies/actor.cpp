#include "bodies/actor.hpp"

#include "bodies/speeds.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace acdream::physics::detail {
namespace {

world::Sequencer make_sequencer(const world::Assets& assets, const BodyOptions& options) {
    const auto model = load_model(assets, options.model);
    const dat::Setup* setup = model->setup();
    const auto table =
        options.motion_table || setup == nullptr ? options.motion_table : setup->default_motion_table;
    world::Sequencer sequencer{assets, table};
    if (!table && setup != nullptr) sequencer.loop({setup->default_animation});
    return sequencer;
}

/// Faces along a way, pitched but not rolled.
Quat facing(const Vec3& way) {
    const float pitch = std::atan2(way.z(), way.head<2>().norm());
    return from_heading(degrees(std::atan2(way.x(), way.y()))) * world::spun({pitch, 0, 0});
}

Vec3 capped(const Vec3& velocity) {
    return velocity.squaredNorm() > squared(top_speed) ? velocity.normalized() * top_speed : velocity;
}

float within(float value, float greatest) {
    return value > 0 ? std::min(value, greatest) : 0;
}

}  // namespace

Actor::Actor(std::shared_ptr<Stage> stage, BodyId id, const BodyOptions& options)
    : stage_{std::move(stage)}, friction_{within(options.friction, 1)},
      elasticity_{within(options.elasticity, 0.1F)},
      interpreter_{make_sequencer(stage_->surroundings.assets, options), options.skills},
      figure_{load_model(stage_->surroundings.assets, options.model, options.placement_frame,
                         options.part_changes),
              options.scale} {
    figure_.id = id;
    figure_.target = options.target;
    figure_.traits = options.traits;
    stage_->by_id.emplace(id, this);
    stage_->oldest_first.push_back(*this);
    stage_->surroundings.nearby.reserve(std::bit_ceil(stage_->by_id.size()));
}

Actor::~Actor() {
    stage_->by_id.erase(figure_.id);
    unlink();  // While the stage is sure to be there.
}

void Actor::tick(float seconds) {
    constexpr float longest_gap = 2;
    encounters_.clear();
    if (!(seconds > 0 && seconds <= longest_gap) || figure_.traits.frozen) {
        interpreter_.sequencer().advance(0);  // The last tick's hooks must not be seen twice.
        return;
    }

    Lead lead = animate(seconds);
    if (wants_to_be_solid_) solidify_if_clear();
    if (figure_.traits.fixed) return;
    const auto guided = guided_move(seconds);
    if (guided) lead = *guided;
    const bool is_walking = !guided && velocity_ == Vec3::Zero();
    if (figure_.build().can_travel) lead.way += coast(seconds);
    if (spin_ != Vec3::Zero()) lead.rotation = (world::spun(spin_ * seconds) * lead.rotation).normalized();

    const bool goes_somewhere = figure_.build().can_travel && !is_negligible(lead.way);
    if (goes_somewhere && figure_.traits.faces_its_path) lead.rotation = facing(lead.way);
    if (!goes_somewhere || !(is_walking ? stride(lead.way, lead.rotation) : travel(lead.way, lead.rotation)))
        turn(lead.rotation);

    if (trip_) run_errand();
    if (follower_ && follower_->lost_at()) std::ignore = leap_to(*follower_->lost_at());
}

/// Walking is this: the animation's own movement, which counts only on walkable ground.
Actor::Lead Actor::animate(float seconds) {
    world::Sequencer& sequencer = interpreter_.sequencer();
    const Frame root = sequencer.advance(seconds);
    for (const auto& hook : sequencer.hooks()) {
        if (const auto* change = std::get_if<dat::hook::Ethereal>(&hook->action)) {
            Traits traits = figure_.traits;
            traits.ethereal = change->ethereal;
            set_traits(traits);
        } else if (const auto* spin = std::get_if<dat::hook::SetOmega>(&hook->action)) {
            set_spin(unpack(spin->omega));
        }
    }
    take_pose();

    Lead lead{Vec3::Zero(), position().frame.rotation};
    if (footing_.support == Support::walkable)
        lead.way = turned(lead.rotation, root.origin) * figure_.scale();
    if (root.rotation.vec() != Vec3::Zero() && std::isnormal(root.rotation.squaredNorm())) {
        lead.rotation = (lead.rotation * root.rotation).normalized();
    }
    return lead;
}

void Actor::take_pose() {
    if (figure_.model().parts.empty()) return;
    const dat::AnimationFrame* pose = interpreter_.sequencer().pose().from;
    if (pose == nullptr || std::exchange(pose_, pose) == pose) return;
    figure_.take_pose(*pose);
    stage_->surroundings.crowd.update(figure_);
}

void Actor::skip_links() {
    interpreter_.sequencer().drop_links();
    take_pose();
}

/// How far velocity and gravity take the body. One at rest gains speed in this tick, and moves in the next.
Vec3 Actor::coast(float seconds) {
    constexpr float min_speed = 0.25F;
    const bool is_walkable = footing_.support == Support::walkable;
    const Vec3 acceleration{0, 0, figure_.traits.gravity && !is_walkable ? -gravity : 0};
    Vec3 way = Vec3::Zero();
    if (velocity_ != Vec3::Zero()) {
        velocity_ = capped(velocity_);
        if (velocity_.squaredNorm() < squared(min_speed) + tolerance) velocity_ = Vec3::Zero();
        if (is_walkable) {
            const Vec3& ground = footing_.contact->plane.normal;
            if (const float rising = velocity_.dot(ground); rising < min_speed) {
                velocity_ = (velocity_ - ground * rising) * std::pow(1 - friction_, seconds);
            }
        }
        way = velocity_ * seconds + acceleration * (squared(seconds) / 2);
    }
    velocity_ += acceleration * seconds;
    return way;
}

bool Actor::move(const Vec3& way) {
    encounters_.clear();
    return way == Vec3::Zero() || travel(way, position().frame.rotation);
}

bool Actor::walk(const Vec3& way) {
    encounters_.clear();
    return way == Vec3::Zero() || stride(way, position().frame.rotation);
}

/// Travels by a walker's stride. A player on walkable ground who is stalled also tries other strides.
bool Actor::stride(const Vec3& way, const Quat& rotation) {
    // The strides of a player who is turning already differ.
    if (figure_.traits.role != Role::player || footing_.support != Support::walkable ||
        rotation.coeffs() != position().frame.rotation.coeffs()) {
        stall_recovery_ = {};
        return travel(way, rotation);
    }

    if (const auto other = stall_recovery_.stride_to_try(way, figure_.build().foot.radius)) {
        Footing afresh = footing_;
        afresh.sliding_normal = Vec3::Zero();
        Sweep sweep{stage_->surroundings, figure_, position(), encounters_};
        if (sweep.travel(afresh, velocity_, *other, rotation) && !sweep.normal() &&
            sweep.footing().support == Support::walkable) {
            commit(sweep);
            stall_recovery_ = {};
            return true;
        }
        encounters_.clear();
    }
    const LandblockId block = position().cell.block();
    const Vec3 start = position().frame.origin;
    const bool started = travel(way, rotation);
    stall_recovery_.record(way,
                           position().frame.origin - start + block_offset(block, position().cell.block()));
    return started;
}

bool Actor::travel(const Vec3& way, const Quat& rotation) {
    Sweep sweep{stage_->surroundings, figure_, position(), encounters_};
    if (!sweep.travel(footing_, velocity_, way, rotation)) return false;
    commit(sweep);
    return true;
}

void Actor::commit(const Sweep& sweep) {
    const bool was_walkable = footing_.support == Support::walkable;
    relocate(sweep.position());
    footing_ = sweep.footing();
    const bool is_walkable = footing_.support == Support::walkable;
    if (sweep.lost_velocity()) velocity_ = Vec3::Zero();
    if (is_walkable) spin_ = Vec3::Zero();
    if (was_walkable && !is_walkable) leave_ground(0);
    if (is_walkable && !was_walkable) {
        encounters_.scenery = true;
        tell_interpreter_of_ground();
    }

    if (footing_.stuck > 1) {
        velocity_ = Vec3::Zero();
    } else if (sweep.normal() && !(was_walkable && is_walkable)) {
        bounce(*sweep.normal());
    }
    if (footing_.stuck == Sweep::wedged) footing_.stuck = 0;

    if (figure_.traits.missile && (encounters_.scenery || !encounters_.bodies.empty())) {
        figure_.traits.missile = false;
        figure_.traits.faces_its_path = false;
    }
}

void Actor::bounce(const Vec3& normal) {
    if (figure_.traits.inelastic) velocity_ = Vec3::Zero();
    velocity_ -= normal * (std::min(velocity_.dot(normal), 0.0F) * (1 + elasticity_));
}

Result<> Actor::place(const Position& position, Placing placing) {
    const auto located = stage_->surroundings.locate(position, figure_.build().foot.center);
    if (!located) return fail(located);
    if (placing == Placing::settle) {
        Encounters passed_over;
        Sweep sweep{stage_->surroundings, figure_, *located, passed_over};
        if (!sweep.find_room())
            return fail("position {}: there is no room there or nearby", to_string(position));
        relocate(sweep.position());
        footing_ = sweep.footing();
    } else {
        relocate(*located);
        footing_.support = Support::air;
        footing_.contact.reset();
        footing_.sliding_normal = Vec3::Zero();
        footing_.stuck = 0;
    }
    velocity_ = Vec3::Zero();
    if (follower_) follower_->clear();
    tell_interpreter_of_ground();
    return {};
}

void Actor::relocate(const Position& position) {
    figure_.move_to(position);
    stage_->surroundings.crowd.update(figure_);
}

void Actor::turn(const Quat& rotation) {
    const auto& [cell, frame] = position();
    if (rotation.coeffs() != frame.rotation.coeffs() && rotation.coeffs().allFinite()) {
        relocate({cell, {frame.origin, rotation}});
    }
}

void Actor::set_velocity(const Vec3& velocity) {
    if (std::isfinite(velocity.squaredNorm())) velocity_ = capped(velocity);
}

void Actor::set_spin(const Vec3& spin) {
    if (std::isfinite(spin.squaredNorm())) spin_ = spin;
}

void Actor::set_traits(const Traits& traits) {
    wants_to_be_solid_ = figure_.traits.ethereal && !traits.ethereal;
    figure_.traits = traits;
    figure_.move_to(position());  // Its solids depend on its role.
    if (wants_to_be_solid_) {
        figure_.traits.ethereal = true;
        solidify_if_clear();
    }
    tell_interpreter_of_ground();
}

void Actor::solidify_if_clear() {
    Surroundings& surroundings = stage_->surroundings;
    figure_.refresh(surroundings.search);
    figure_.traits.ethereal = false;
    surroundings.crowd.find(position().cell.block(), figure_.footprint(), surroundings.nearby);
    wants_to_be_solid_ = std::ranges::any_of(surroundings.nearby, [&](const Figure* other) {
        return !other->traits.fixed && meeting_of(*other, figure_) == Meeting::collides &&
               figure_.encloses(*other);
    });
    figure_.traits.ethereal = wants_to_be_solid_;
}

Jump Actor::jump(float power) {
    const bool can_push_off = needs_ground() && footing_.support == Support::walkable;
    const Jump verdict = can_push_off ? interpreter_.may_jump() : Jump::in_the_air;
    if (verdict != Jump::allowed) {
        interpreter_.cancel_charge();
        return verdict;
    }
    cancel_errand();
    footing_.support = Support::steep;  // It is in contact until the next sweep takes it away.
    leave_ground(interpreter_.jump_speed(power));
    return verdict;
}

/// A creature leaves the ground at the speed of its commands, not of its animation.
void Actor::leave_ground(float upward_speed) {
    if (!needs_ground()) return;
    const Vec3 own = interpreter_.momentum() + Vec3{0, 0, upward_speed};
    if (!is_negligible(own)) set_velocity(position().frame.rotation * own);
    tell_interpreter_of_ground();
}

bool Actor::needs_ground() const {
    return figure_.traits.role != Role::thing && figure_.traits.gravity;
}

void Actor::tell_interpreter_of_ground() {
    interpreter_.set_free_to_move(footing_.support == Support::walkable || !needs_ground());
}

}  // namespace acdream::physics::detail
