#pragma once

#include "town/effects.hpp"
#include "town/town_materials.hpp"

#include <acdream/dat/model.hpp>

namespace acdream::demo {

/// Furniture, indoors and out.
struct Props {
    dat::ModelId torch;   ///< On a post.
    dat::ModelId sconce;  ///< On a wall behind it, at -Y.
    dat::ModelId hearth;  ///< Its back is at the origin.
    dat::ModelId brazier, chimney_pot;
    dat::ModelId crate, barrel, table, bench, bed, cart, haystack, well, banner, boat, ramp;
    dat::ModelId fence;  ///< 4 m along X.
    std::array<dat::ModelId, 3> stalls;
};

[[nodiscard]] Props add_props(DatBuilder& dats, const TownMaterials& materials, const Effects& effects);

/// Gives a Setup a light, and a script that runs for as long as it stands.
dat::ModelId add_lit(DatBuilder& dats, dat::Setup setup, const dat::Light& light,
                     std::vector<dat::ScriptStep> script);

}  // namespace acdream::demo
