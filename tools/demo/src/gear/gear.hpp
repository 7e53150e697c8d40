#pragma once

#include "authoring/dat_builder.hpp"

namespace acdream::demo {

/// Adds every model that `<acdream/demo/gear.hpp>` names.
void add_gear(DatBuilder& dats);

}  // namespace acdream::demo
