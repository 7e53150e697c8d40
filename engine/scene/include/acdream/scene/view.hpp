#pragma once

#include <acdream/base/position.hpp>

namespace acdream::scene {

/// In pixels.
struct Viewport {
    int width = 1280;
    int height = 720;
};

/// One picture of a scene.
struct View {
    /// Looks along its +Y, with +Z up. The room that it is in is found from its origin. In a dungeon its cell
    /// must be one of that dungeon's; between the rooms it then sees them all.
    Position eye;
    Viewport viewport;
    float field_of_view = 60;  ///< Degrees from bottom to top.
    /// Above 0, the view is a plan: parallel, this many metres from bottom to top, and all in full detail.
    float plan_height = 0;
    double seconds = 0;  ///< Moves the water.
};

}  // namespace acdream::scene
