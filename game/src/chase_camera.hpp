#pragma once

#include "input.hpp"

#include <acdream/physics/world.hpp>

namespace acdream::game {

/// Follows a figure from behind, and comes nearer rather than pass through a wall or the ground.
class ChaseCamera {
public:
    /// Retail's default is 2.75 m back and 0.825 m up. Angles are in degrees.
    struct Wish {
        float distance = 2.871F;
        float pitch = -16.7F;
        float swing = 0;
    };

    /// A drag swings it round, the wheel moves it in and out, and keypad 0 puts it back.
    void update(physics::World& physics, const Position& figure, const Input& input, float seconds);
    void follow(physics::World& physics, const Position& figure, float seconds);
    /// `drag` is in pixels, and `wheel` in notches towards the figure.
    void adjust(const Vec2& drag, float wheel);

    Wish wish;

    [[nodiscard]] const Position& eye() const { return eye_; }
    /// Metres from the figure's head.
    [[nodiscard]] float distance() const { return distance_; }
    /// It would see the head from within.
    [[nodiscard]] bool inside() const { return distance_ < 0.5F; }

private:
    float distance_ = wish.distance;
    Position eye_;
};

}  // namespace acdream::game
