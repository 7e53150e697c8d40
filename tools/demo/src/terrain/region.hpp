#pragma once

#include "authoring/dat_builder.hpp"
#include "scenery/flora.hpp"

#include <string_view>

namespace acdream::demo {

/// The Region's name, which tells a demo world from other dats.
inline constexpr std::string_view region_name = "acdream demo";

/// Adds the Region and everything that it names.
void add_region(DatBuilder& dats, const Flora& flora);

}  // namespace acdream::demo
