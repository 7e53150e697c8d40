#pragma once

#include <acdream/scene/view.hpp>

namespace acdream::render {

/// A camera with a heading and a pitch, and no roll. Angles are in degrees.
class Camera {
public:
    Camera() = default;
    /// Makes a camera at a position, with its heading, looking up by `pitch`.
    explicit Camera(const Position& position, float pitch = 0);

    /// The camera's position, whose rotation includes the pitch.
    [[nodiscard]] Position position() const;
    /// The camera's heading, clockwise from north.
    [[nodiscard]] float heading() const { return heading_; }
    /// The camera's pitch above the horizontal.
    [[nodiscard]] float pitch() const { return pitch_; }

    /// Turns it. The pitch is clamped at straight up and straight down.
    void turn(float right, float up);
    /// Moves it by metres to its right, ahead and above. Outdoors it takes the cell that it reaches; indoors
    /// it keeps its own.
    void fly(const Vec3& step);
    /// Moves it to a position, without turning it.
    void move_to(const Position& position);
    /// Moves it, without turning it, so that it looks at `target` from `distance` metres.
    void orbit(const Position& target, float distance);

    /// Returns the view to pass to `Renderer::draw`. `seconds` animates the water.
    [[nodiscard]] scene::View view(scene::Viewport viewport, double seconds = 0) const;

private:
    CellId cell_;
    Vec3 origin_ = Vec3::Zero();
    float heading_ = 0;
    float pitch_ = 0;
};

}  // namespace acdream::render
