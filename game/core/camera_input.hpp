#pragma once

#include "platform/input.hpp"

#include <acdream/viewer/cameras.hpp>

namespace acdream::game {

/// Degrees that the view turns for a pixel of dragging.
inline constexpr float degrees_per_pixel = 0.25F;

/// Degrees right and up for a drag of the mouse.
[[nodiscard]] inline Vec2 turn_of(const Vec2& drag) {
    return Vec2{drag.x(), -drag.y()} * degrees_per_pixel;
}

/// Maps the viewer's fixed keys and the mouse to a camera's input. Either button turns it, unless `orbits`:
/// the right one then pans.
[[nodiscard]] inline viewer::CameraInput camera_input(const Input& input, float seconds,
                                                      bool orbits = false) {
    constexpr float degrees_per_second = 90, orbit_radii_per_pixel = 0.002F;
    const Vec3 move{input.axis(GLFW_KEY_D, GLFW_KEY_A),
                    input.axis(GLFW_KEY_W, GLFW_KEY_S) + input.axis(GLFW_KEY_UP, GLFW_KEY_DOWN),
                    input.axis(GLFW_KEY_E, GLFW_KEY_Q) + input.axis(GLFW_KEY_SPACE, GLFW_KEY_C)};
    const Vec2 keys{input.axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT),
                    input.axis(GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN)};
    viewer::CameraInput result{.move = move.cwiseMin(1).cwiseMax(-1),
                               .turn = keys * degrees_per_second * seconds + turn_of(input.left_drag),
                               .zoom = input.wheel,
                               .fast = input.shift(),
                               .jump = input.pressed[GLFW_KEY_SPACE]};
    if (orbits) {
        result.pan = Vec2{-input.right_drag.x(), input.right_drag.y()} * orbit_radii_per_pixel;
    } else {
        result.turn += turn_of(input.right_drag);
    }
    return result;
}

}  // namespace acdream::game
