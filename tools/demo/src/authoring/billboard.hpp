#pragma once

#include "authoring/model.hpp"

namespace acdream::demo {

/// An image of `mesh` from the south, on a card that turns about Z to face the viewer.
[[nodiscard]] DegradeMesh billboard_of(DatBuilder& dats, const Mesh& mesh, float from);

}  // namespace acdream::demo
