#include "pilot.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/world/terrain.hpp>

namespace acdream::game {
namespace {

/// For an eye that was given no point to turn about, in metres.
constexpr float close_orbit = 5;

Position upright(Position position) {
    position.frame.rotation = from_heading(heading_of(position.frame.rotation));
    return position;
}

}  // namespace

Pilot::Pilot(const world::Assets& assets, Surroundings& surroundings, const Arrival& arrival)
    : assets_{assets}, surroundings_{surroundings}, physics_{assets},
      mode_{arrival.orbit_radius ? Mode::orbit : Mode::fly},
      free_{assets, arrival.eye, arrival.orbit_radius.value_or(close_orbit)} {}

Result<> Pilot::set_mode(Mode mode) {
    constexpr float farthest_pivot = 300;
    if (mode == mode_) return {};
    Arrival here{.eye = eye(), .feet = body() != nullptr ? body()->position() : floor_under(eye())};
    if (walker_) here.feet.frame.rotation = here.eye.frame.rotation;
    const auto sight = physics_.cast(here.eye, here.eye.frame.rotation * Vec3{0, farthest_pivot, 0});
    if (sight && sight->hit) here.orbit_radius = sight->distance;
    return enter(mode, here);
}

Result<> Pilot::enter(Mode mode, const Arrival& arrival) {
    std::optional<WalkCamera> walker;
    std::unique_ptr<Character> character;
    if (mode == Mode::walk) {
        auto added = WalkCamera::add(assets_, physics_, upright(arrival.feet));
        if (!added) return fail(added);
        walker = std::move(*added);
    } else if (mode == Mode::play) {
        auto added = Character::add(assets_, physics_, surroundings_, upright(arrival.feet));
        if (!added) return fail(added);
        character = std::move(*added);
    }
    free_ = FreeCamera{assets_, arrival.eye, arrival.orbit_radius.value_or(close_orbit)};
    walker_ = std::move(walker);
    character_ = std::move(character);
    mode_ = mode;
    return {};
}

void Pilot::update(const Input& input, float seconds) {
    switch (mode_) {
    case Mode::orbit: free_.orbit(input, seconds); break;
    case Mode::fly: free_.fly(input, seconds); break;
    case Mode::walk: walker_->update(input, seconds); break;
    case Mode::play: character_->update(input, seconds); break;
    }
}

Position Pilot::eye() const {
    if (character_) return character_->eye();
    return walker_ ? walker_->eye() : free_.eye();
}

Position Pilot::lamp() const {
    constexpr float over_feet = 2;
    Position lamp = character_ ? character_->shown() : eye();
    lamp.frame.origin.z() += character_ ? over_feet : over_feet - eye_height;
    return lamp;
}

Position Pilot::place() const {
    if (walker_)
        return {walker_->body().position().cell,
                {walker_->body().position().frame.origin, upright(eye()).frame.rotation}};
    return character_ ? character_->body().position() : eye();
}

const physics::Body* Pilot::body() const {
    if (character_) return &character_->body();
    return walker_ ? &walker_->body() : nullptr;
}

Position Pilot::floor_under(const Position& eye) {
    const auto drop = physics_.cast(eye, {0, 0, -physics::CastOptions::max_length});
    if (drop && drop->hit) return drop->end;
    Position feet = eye;
    if (const auto ground = eye.cell.indoors() ? std::nullopt : world::ground_at(assets_, eye))
        feet.frame.origin.z() = ground->height;
    return feet;
}

}  // namespace acdream::game
