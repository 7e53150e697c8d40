#pragma once

#include <acdream/client/creation.hpp>
#include <acdream/scene/appearance.hpp>

namespace acdream::screens {

/// A character that is being made, as a server will show it.
struct Figure {
    Id<dat::Setup> setup;
    Id<dat::MotionTable> motions;
    scene::Appearance look;
};

[[nodiscard]] Figure figure_of(const world::Assets& assets, const dat::Sex& sex,
                               const client::NewCharacter& character);

/// What to draw behind the creation screen, which leaves the window's right third free.
struct Preview {
    Figure figure;
    std::uint64_t revision = 0;  ///< Changes whenever `figure` does.
    float turn = 0;              ///< Degrees clockwise from facing the camera.
    bool close_up = false;       ///< The face is being chosen.
};

}  // namespace acdream::screens
