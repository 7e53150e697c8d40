#pragma once

#include <acdream/physics/world.hpp>

namespace acdream::game {

/// A body that ticks at retail's rate, and is drawn between its last two ticks.
class Mover {
public:
    /// Settles at `feet`, or else at the nearest place around that has room.
    [[nodiscard]] static Result<Mover> add(physics::World& physics, const physics::BodyOptions& options,
                                           const Position& feet);

    /// Calls `tick(seconds)`, which must tick the body, for each tick that falls due.
    void advance(float seconds, auto&& tick) {
        for (lag_ += seconds; lag_ >= physics::shortest_tick; lag_ -= physics::shortest_tick) {
            before_ = body.position();
            tick(physics::shortest_tick);
        }
    }
    /// Seconds since the last tick.
    [[nodiscard]] float lag() const { return lag_; }
    [[nodiscard]] Position shown() const;

    physics::Body body;

private:
    explicit Mover(physics::Body added) : body{std::move(added)}, before_{body.position()} {}

    Position before_;
    float lag_ = 0;
};

}  // namespace acdream::game
