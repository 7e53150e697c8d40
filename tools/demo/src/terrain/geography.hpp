#pragma once

#include "terrain/terrain_types.hpp"

#include <cstdint>

// The terrain as a function of position: metres east and north of the south-west corner of the town's block.

namespace acdream::demo {

/// Where the road north crosses the river.
inline constexpr float bridge_y = 252;
/// A clearing at the end of that road, level with the town.
inline constexpr float glade_x = 48;
inline constexpr float glade_y = 360;

/// The shape of the terrain at one point. All water lies at height 0.
struct Relief {
    float height = 0;
    float inland = 0;      ///< Roughly the metres to the sea; negative at sea.
    float from_fresh = 0;  ///< The same for rivers and lakes.
};

struct Cover {
    TerrainKind ground;
    bool overgrown;  ///< It bears scenery.
};

[[nodiscard]] Relief relief_at(float x, float y, std::uint32_t seed);
/// The terrain type at a point. `slope` is rise over run.
[[nodiscard]] Cover cover_at(float x, float y, const Relief& relief, float slope, std::uint32_t seed);
/// Whether a road passes through a point, which must be a terrain vertex.
[[nodiscard]] bool road_at(float x, float y, const Relief& relief, float slope, std::uint32_t seed);

}  // namespace acdream::demo
