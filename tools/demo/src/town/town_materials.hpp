#pragma once

#include "authoring/material.hpp"

#include <array>

namespace acdream::demo {

/// The materials of the town's buildings and props.
struct TownMaterials {
    std::array<Material, 3> plasters;
    Material masonry, pale_stone, dark_masonry, rock, flagstones, marble;
    Material tiles, slates, thatch;
    Material timber, planks, iron, gold, coins, bone;
    Material lit_window, day_window, shutter, rug, banner, sailcloth, flower_bed;
    std::array<Material, 3> awnings;
    Material water, falling_water, glass;
    Material shade;  ///< Darkens what is behind it, the most in its middle.
    Material invisible;
};

[[nodiscard]] TownMaterials add_town_materials(DatBuilder& dats);

}  // namespace acdream::demo
