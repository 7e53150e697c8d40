#pragma once

#include "scenery/flora.hpp"

#include <acdream/dat/region.hpp>

namespace acdream::demo {

/// Gives each of the region's terrain types its scenery and its ambient sounds.
void add_habitats(DatBuilder& dats, const Flora& flora, dat::Region& region);

}  // namespace acdream::demo
