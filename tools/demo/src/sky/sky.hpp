#pragma once

#include "authoring/dat_builder.hpp"

#include <acdream/dat/region.hpp>

namespace acdream::demo {

/// The day groups, whose models and scripts are added.
[[nodiscard]] dat::Sky add_sky(DatBuilder& dats);

}  // namespace acdream::demo
