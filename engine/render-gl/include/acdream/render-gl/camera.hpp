#pragma once

#include <acdream/scene/view.hpp>

namespace acdream::render {

/// An eye that never rolls. Angles are in degrees.
class Camera {
public:
    Camera() = default;
    /// Takes the position's heading, and looks up by `pitch`.
    explicit Camera(const Position& position, float pitch = 0);

    /// Its rotation includes the pitch.
    [[nodiscard]] Position position() const;
    [[nodiscard]] float heading() const { return heading_; }
    [[nodiscard]] float pitch() const { return pitch_; }

    /// Stops at straight up and straight down.
    void turn(float right, float up);
    /// Metres to its right, ahead and above. Outdoors it takes the cell that it reaches; indoors it keeps its
    /// own.
    void fly(const Vec3& step);
    /// Goes there without turning.
    void move_to(const Position& position);
    /// Goes to where, without turning, it sees `target` from that many metres.
    void orbit(const Position& target, float distance);

    [[nodiscard]] scene::View view(scene::Viewport viewport, double seconds = 0) const;

private:
    CellId cell_;
    Vec3 origin_ = Vec3::Zero();
    float heading_ = 0;
    float pitch_ = 0;
};

}  // namespace acdream::render
