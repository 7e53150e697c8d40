#pragma once

#include "authoring/dat_builder.hpp"

namespace acdream::demo {

/// The models that are scattered over the terrain.
struct Flora {
    dat::ModelId oak, maple, birch, blossom, pine, poplar, palm;
    dat::ModelId bush, flowers, tussock, reeds, wheat;
    dat::ModelId boulder;  ///< Collides as a sphere.
    dat::ModelId crag;     ///< Collides by its polygons.
};

[[nodiscard]] Flora add_flora(DatBuilder& dats);

}  // namespace acdream::demo
