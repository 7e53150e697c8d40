#pragma once

#include "kit/model.hpp"

namespace acdream::demo {

/// A picture of `mesh` from the south, on a card that turns about Z to face the viewer.
[[nodiscard]] Distant billboard_of(Catalog& catalog, const Mesh& mesh, float from);

}  // namespace acdream::demo
