#pragma once

#include <acdream/base/position.hpp>

namespace acdream::scene {

/// The size of a frame, in pixels.
struct Viewport {
    int width = 1280;
    int height = 720;
};

/// The camera and viewport of one frame.
struct View {
    /// The camera's position. It looks along its +Y, with +Z up. The EnvCell that it is in is found from its
    /// origin. In a dungeon its cell must be one of that dungeon's; between the cells it then sees them all.
    Position eye;
    Viewport viewport;
    float field_of_view = 60;  ///< Degrees from bottom to top.
    /// Above 0, the projection is orthographic, this many metres from bottom to top, and all is at the finest
    /// LOD.
    float ortho_height = 0;
    double seconds = 0;  ///< The time, which animates the water.
};

}  // namespace acdream::scene
