#pragma once

#include "kit/catalog.hpp"

namespace acdream::demo {

/// All that `<acdream/demo/gear.hpp>` names.
void add_gear(Catalog& catalog);

}  // namespace acdream::demo
