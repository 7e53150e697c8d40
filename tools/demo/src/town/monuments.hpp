#pragma once

#include "town/props.hpp"

namespace acdream::demo {

/// The large models that are placed only once or twice.
struct Monuments {
    dat::ModelId statue, fountain, crystal, windmill, tower, lighthouse, standing_stone, gateway;
    dat::ModelId bridge;  ///< 80 m along Y, with its ends at height 0.
};

[[nodiscard]] Monuments add_monuments(DatBuilder& dats, const TownMaterials& materials,
                                      const Effects& effects);

}  // namespace acdream::demo
