#include <acdream/physics/body.hpp>

#include "bodies/actor.hpp"

namespace acdream::physics {

Body::Body(std::unique_ptr<detail::Actor> actor) : actor_{std::move(actor)} {}
Body::Body(Body&&) noexcept = default;
Body& Body::operator=(Body&&) noexcept = default;
Body::~Body() = default;

BodyId Body::id() const {
    return actor_->figure().id;
}

const Position& Body::position() const {
    return actor_->position();
}

const Vec3& Body::velocity() const {
    return actor_->velocity();
}

Support Body::support() const {
    return actor_->footing().support;
}

std::optional<world::Plane> Body::contact_plane() const {
    const auto& contact = actor_->footing().contact;
    return contact ? std::optional{contact->plane} : std::nullopt;
}

const Traits& Body::traits() const {
    return actor_->figure().traits;
}

const world::Sequencer& Body::sequencer() const {
    return actor_->interpreter().sequencer();
}

std::span<const BodyId> Body::touched() const {
    const auto& bodies = actor_->encounters().bodies;
    return {bodies.data(), bodies.size()};
}

bool Body::struck_scenery() const {
    return actor_->encounters().scenery;
}

void Body::tick(float seconds) {
    actor_->tick(seconds);
}

bool Body::move(const Vec3& displacement) {
    return actor_->move(displacement);
}

bool Body::walk(const Vec3& displacement) {
    return actor_->walk(displacement);
}

Result<> Body::place(const Position& position, Placing placing) {
    return actor_->place(position, placing);
}

void Body::set_heading(float heading) {
    actor_->turn(from_heading(heading));
}

void Body::set_velocity(const Vec3& velocity) {
    actor_->set_velocity(velocity);
}

void Body::set_spin(const Vec3& spin) {
    actor_->set_spin(spin);
}

void Body::set_traits(const Traits& traits) {
    actor_->set_traits(traits);
}

void Body::set_skills(const Skills& skills) {
    actor_->interpreter().set_skills(skills);
}

void Body::set_barriers(std::function<bool(std::uint32_t)> is_barred) {
    actor_->set_barriers(std::move(is_barred));
}

void Body::set_input(const MotionInput& input) {
    actor_->cancel_errand();
    actor_->interpreter().set_input(input);
}

void Body::set_motion(const MotionState& state) {
    actor_->cancel_errand();
    actor_->interpreter().set_state(state);
}

const MotionState& Body::motion() const {
    return actor_->interpreter().state();
}

bool Body::act(Motion action, float speed) {
    return actor_->interpreter().act(action, speed);
}

Jump Body::charge_jump() {
    return actor_->interpreter().charge_jump();
}

Jump Body::jump(float power) {
    return actor_->jump(power);
}

void Body::move_to(const MoveTo& order) {
    actor_->start_errand({order, motion().stance, actor_->figure().traits.role == Role::player});
}

void Body::turn_to(const TurnTo& order) {
    actor_->start_errand({order, motion().stance});
}

Errand Body::errand() const {
    return actor_->errand();
}

void Body::stick_to(BodyId target) {
    actor_->stick_to(target);
}

Result<> Body::follow(const Report& report, const Position& player) {
    return actor_->follow(report, player);
}

}  // namespace acdream::physics
