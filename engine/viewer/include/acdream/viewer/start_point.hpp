#pragma once

#include <acdream/base/position.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/world/assets.hpp>

#include <optional>

namespace acdream::viewer {

/// Where to put a camera or a character, to show a place.
struct StartPoint {
    Position eye;                       ///< For a camera.
    Position feet;                      ///< For a character.
    std::optional<float> orbit_radius;  ///< For a view from the air: metres to the ground that it looks at.
};

/// Chooses a view of a place: from 40 m up for a landblock or map coordinates, from inside for a dungeon, and
/// from the very spot for a /loc line. With no place it is Holtburg, or else the middle of what the dats
/// hold. Fails if they lack the place.
[[nodiscard]] Result<StartPoint> find_start_point(const world::Assets& assets,
                                                  const std::optional<Place>& place = {});

/// Adds a body at `feet`. Outdoors, if that is taken, it searches up to about 25 m around.
[[nodiscard]] Result<physics::Body> add_body_near(physics::World& physics,
                                                  const physics::BodyOptions& options, const Position& feet);

}  // namespace acdream::viewer
