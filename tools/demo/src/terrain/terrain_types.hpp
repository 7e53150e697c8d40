#pragma once

#include "authoring/dat_builder.hpp"

#include <acdream/dat/region.hpp>

#include <cstdint>

namespace acdream::demo {

/// Terrain types, numbered as in retail: physics takes 16 to 20 for water.
enum class TerrainKind : std::uint8_t {
    rock = 0,
    grass = 1,
    ice = 2,
    meadow = 3,
    marsh = 4,
    field = 5,
    dirt = 7,
    heath = 9,
    sand = 10,
    shingle = 11,
    desert = 12,
    sandstone = 13,
    scree = 14,
    snow = 15,
    river = 16,
    lake = 17,
    shallows = 18,
    sea = 19,
    deep_sea = 20,
    woods = 21,
    paving = 24,
    pinewoods = 29,
};

/// Gives the region its terrain types, with their textures and blend masks.
void add_terrain_types(DatBuilder& dats, dat::Region& region);

}  // namespace acdream::demo
