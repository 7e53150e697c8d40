#pragma once

#include "kit/catalog.hpp"

#include <acdream/dat/region.hpp>

namespace acdream::demo {

/// The day groups, whose models and scripts are added.
[[nodiscard]] dat::Sky add_sky(Catalog& catalog);

}  // namespace acdream::demo
