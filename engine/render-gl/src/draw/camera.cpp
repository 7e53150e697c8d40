#include <acdream/render-gl/camera.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::render {

Camera::Camera(const Position& position, float pitch) : cell_{position.cell}, origin_{position.frame.origin} {
    turn(heading_of(position.frame.rotation), pitch);
}

Position Camera::position() const {
    return {cell_,
            {origin_, from_heading(heading_) * Quat{Eigen::AngleAxisf{radians(pitch_), Vec3::UnitX()}}}};
}

void Camera::turn(float right, float up) {
    heading_ += right - 360 * std::floor((heading_ + right) / 360);
    pitch_ = std::clamp(pitch_ + up, -90.0F, 90.0F);
}

void Camera::fly(const Vec3& step) {
    const Frame moved{position().frame.to_outer(step)};
    move_to(cell_.indoors() ? Position{cell_, moved} : outdoor_position(cell_.block(), moved));
}

void Camera::move_to(const Position& position) {
    cell_ = position.cell;
    origin_ = position.frame.origin;
}

void Camera::orbit(const Position& target, float distance) {
    move_to(target);
    fly({0, -distance, 0});
}

scene::View Camera::view(scene::Viewport viewport, double seconds) const {
    return {.eye = position(), .viewport = viewport, .seconds = seconds};
}

}  // namespace acdream::render
