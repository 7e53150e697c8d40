#pragma once

#include <acdream/scene/scene.hpp>
#include <acdream/scene/view.hpp>

#include <optional>

namespace acdream::scene {

/// What `pick` hit, and where.
struct Pick {
    Instance instance;  ///< Null for terrain.
    Position point;
    float distance = 0;  ///< Metres from the eye.
};

/// Raycasts through a pixel, counted from the viewport's top left corner, and returns the nearest instance or
/// terrain, the horizon's included. The ray passes through holes in clip maps, additive surfaces and the sky.
[[nodiscard]] std::optional<Pick> pick(const Scene& scene, const View& view, const Vec2& pixel);

}  // namespace acdream::scene
