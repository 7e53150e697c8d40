#pragma once

#include <acdream/base/position.hpp>
#include <acdream/world/assets.hpp>

#include <optional>

namespace acdream::game {

/// Metres from a person's feet to their eyes.
inline constexpr float eye_height = 1.6F;

/// Where to be, to see a place.
struct Arrival {
    Position eye;
    Position feet;                      ///< For a character.
    std::optional<float> orbit_radius;  ///< For a view from the air: metres to the ground that it looks at.
};

/// With no place named: Holtburg, or else the middle of what the dats hold. Fails if they lack the place.
[[nodiscard]] Result<Arrival> find_arrival(const world::Assets& assets, const std::optional<Place>& place);

}  // namespace acdream::game
