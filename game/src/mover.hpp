#pragma once

#include <acdream/physics/world.hpp>

#include <algorithm>
#include <array>

namespace acdream::game {

/// A body that ticks at retail's rate, and is drawn between its ticks.
class Mover {
public:
    /// Settles at `feet`, or else at the nearest place around that has room.
    [[nodiscard]] static Result<Mover> add(physics::World& physics, const physics::BodyOptions& options,
                                           const Position& feet);

    /// Calls `tick(seconds)`, which must tick the body, for each tick that falls due.
    void advance(float seconds, auto&& tick) {
        for (lag_ += seconds; lag_ >= physics::min_tick; lag_ -= physics::min_tick) {
            std::shift_right(trail_.begin(), trail_.end(), 1);
            trail_.front() = body.position();
            tick(physics::min_tick);
        }
    }
    /// Seconds since the last tick.
    [[nodiscard]] float lag() const { return lag_; }
    [[nodiscard]] Position shown() const;

    physics::Body body;

private:
    explicit Mover(physics::Body added) : body{std::move(added)} { trail_.fill(body.position()); }

    /// A walker moves by whole frames of its animation, say two in one tick and three in the next.
    /// So that running does not judder, what is drawn blends the last ticks in these shares.
    static constexpr std::array shares{0.25F, 0.5F, 0.25F};

    std::array<Position, shares.size()> trail_;  // Before each of the last ticks, newest first.
    float lag_ = 0;
};

}  // namespace acdream::game
