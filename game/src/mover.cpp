#include "mover.hpp"

#include <acdream/base/detail/fail.hpp>

namespace acdream::game {

Result<Mover> Mover::add(physics::World& physics, const physics::BodyOptions& options, const Position& feet) {
    constexpr int directions = 8;
    constexpr int rings = 3;
    constexpr float ring_gap = 8;  // Physics itself looks 4 m around each.

    auto body = physics.add(options, feet);
    for (int tried = 0; !body && !feet.cell.indoors() && tried < rings * directions; ++tried) {
        const int ring = 1 + tried / directions;
        Position aside = feet;
        aside.frame.origin += from_heading(360.0F / directions * static_cast<float>(tried)) *
                              Vec3{0, ring_gap * static_cast<float>(ring), 0};
        if (auto placed = physics.add(options, aside)) body = std::move(placed);
    }
    if (!body) return fail(body);
    return Mover{std::move(*body)};
}

Position Mover::shown() const {
    const Position& now = body.position();
    const float progress = lag_ / physics::min_tick;
    Frame blend{now.frame.origin, trail_.front().frame.rotation.slerp(progress, now.frame.rotation)};
    Vec3 later = now.frame.origin;
    for (std::size_t tick = 0; tick < shares.size(); ++tick) {
        const Vec3 earlier = trail_[tick].seen_from(now.cell.block());
        blend.origin += (earlier - now.frame.origin + (later - earlier) * progress) * shares[tick];
        later = earlier;
    }
    return {now.cell, blend};
}

}  // namespace acdream::game
