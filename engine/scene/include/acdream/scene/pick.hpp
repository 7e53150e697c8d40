#pragma once

#include <acdream/scene/scene.hpp>
#include <acdream/scene/view.hpp>

#include <optional>

namespace acdream::scene {

struct Pick {
    Instance instance;  ///< Null for terrain.
    Position point;
    float distance = 0;  ///< Metres from the eye.
};

/// The nearest thing drawn at a point of the picture, in pixels from its top left corner.
/// Holes in clip maps, additive glows and the sky are passed through.
[[nodiscard]] std::optional<Pick> pick(const Scene& scene, const View& view, const Vec2& pixel);

}  // namespace acdream::scene
