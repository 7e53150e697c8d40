#pragma once

#include "authoring/dat_builder.hpp"

#include <acdream/dat/region.hpp>

#include <vector>

namespace acdream::demo {

/// The sky objects of a rainy day: a curtain of rain, drops near the viewer, lightning and thunder.
[[nodiscard]] std::vector<dat::SkyObject> add_storm(DatBuilder& dats);

}  // namespace acdream::demo
