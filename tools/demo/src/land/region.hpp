#pragma once

#include "kit/catalog.hpp"
#include "nature/flora.hpp"

#include <string_view>

namespace acdream::demo {

/// Tells a demo world from other dats.
inline constexpr std::string_view region_name = "acdream demo";

/// Adds the Region and everything that it names.
void add_region(Catalog& catalog, const Flora& flora);

}  // namespace acdream::demo
