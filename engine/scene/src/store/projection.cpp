#include <acdream/scene/detail/projection.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::scene::detail {

Projection::Projection(const View& view)
    : block{view.eye.cell.block()}, eye{view.eye.frame.origin}, orthographic{view.ortho_height > 0},
      to_clip{Mat4::Zero()} {
    const Mat3 axes = view.eye.frame.rotation.normalized().toRotationMatrix();
    const Vec3 forward = axes.col(1);
    const float half_height =
        orthographic ? view.ortho_height / 2 : std::tan(radians(view.field_of_view) / 2);
    const float half_width = half_height * static_cast<float>(std::max(view.viewport.width, 1)) /
                             static_cast<float>(std::max(view.viewport.height, 1));

    to_clip.block<1, 3>(0, 0) = axes.col(0).transpose() / half_width;
    to_clip.block<1, 3>(1, 0) = axes.col(2).transpose() / half_height;
    if (orthographic) {
        to_clip.block<1, 3>(2, 0) = -forward.transpose() / ortho_depth;
        to_clip(2, 3) = to_clip(3, 3) = 1;
    } else {
        to_clip(2, 3) = near;
        to_clip.block<1, 3>(3, 0) = forward.transpose();
    }
}

}  // namespace acdream::scene::detail
