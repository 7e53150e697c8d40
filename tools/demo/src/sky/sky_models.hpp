#pragma once

#include "authoring/dat_builder.hpp"

#include <acdream/base/math.hpp>
#include <acdream/dat/region.hpp>

namespace acdream::demo {

/// The models that skies are made of.
struct SkyModels {
    dat::ModelId dome;  ///< Clear at the horizon, where the fog's colour shows.
    dat::ModelId stars, sun, moon, red_moon;
    dat::ModelId fair_clouds, heavy_clouds, storm_clouds;
};

/// Where the sun's model lies before the day turns it about Y: a little south of east.
inline constexpr PackedVec3 sunrise{0.82F, -0.57F, 0};

[[nodiscard]] SkyModels add_sky_models(DatBuilder& dats);

}  // namespace acdream::demo
