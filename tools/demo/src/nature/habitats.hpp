#pragma once

#include "nature/flora.hpp"

#include <acdream/dat/region.hpp>

namespace acdream::demo {

/// Gives each of the region's terrain types its scenery and its ambient sounds.
void add_habitats(Catalog& catalog, const Flora& flora, dat::Region& region);

}  // namespace acdream::demo
