#pragma once

#include "kit/catalog.hpp"

namespace acdream::demo {

/// The models that are scattered over the land.
struct Flora {
    dat::ModelId oak, maple, birch, blossom, pine, poplar, palm;
    dat::ModelId bush, flowers, tussock, reeds, wheat;
    dat::ModelId boulder;  ///< Collides as a sphere.
    dat::ModelId crag;     ///< Collides by its polygons.
};

[[nodiscard]] Flora add_flora(Catalog& catalog);

}  // namespace acdream::demo
