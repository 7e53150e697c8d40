#pragma once

#include "town/props.hpp"

namespace acdream::demo {

/// The things that there are only one or two of.
struct Monuments {
    dat::ModelId statue, fountain, crystal, windmill, tower, lighthouse, standing_stone, gateway;
    dat::ModelId bridge;  ///< 80 m along Y, with its ends at height 0.
};

[[nodiscard]] Monuments add_monuments(Catalog& catalog, const Stock& stock, const Effects& effects);

}  // namespace acdream::demo
