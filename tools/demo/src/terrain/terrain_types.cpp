#include "terrain/terrain_types.hpp"

#include "authoring/material.hpp"
#include "authoring/patterns.hpp"

#include <array>
#include <cmath>

namespace acdream::demo {
namespace {

struct TerrainLook {
    const char* name;
    patterns::Pattern pattern;
    std::uint32_t dark, light;
};

/// By terrain type; the road comes last.
constexpr std::array<TerrainLook, dat::TerrainTexture::road_type + 1> terrain_looks{{
    {"BarrenRock", patterns::rock, 0x585654, 0xA0988C},
    {"Grassland", patterns::grass, 0x4A7229, 0x7FA343},
    {"Ice", patterns::rock, 0xB0C8DC, 0xE8F2FA},
    {"LushGrass", patterns::meadow, 0x3F6D28, 0x6C9C3C},
    {"MarshSparseSwamp", patterns::grass, 0x46622E, 0x7A924A},
    {"MudRichDirt", patterns::ripples, 0x8A7430, 0xDCBE5C},
    {"ObsidianPlain", patterns::rock, 0x17161C, 0x403C48},
    {"PackedDirt", patterns::gravel, 0x6F5A3C, 0x9C845C},
    {"PatchyDirt", patterns::grass, 0x6C5C3A, 0x86884A},
    {"PatchyGrassland", patterns::grass, 0x62782F, 0x9CAA52},
    {"SandYellow", patterns::ripples, 0xC4AC78, 0xEAD9A8},
    {"SandGrey", patterns::gravel, 0x807C64, 0xB0A888},
    {"SandRockStrewn", patterns::gravel, 0xB48E58, 0xDCBA80},
    {"SedimentaryRock", patterns::rock, 0x8C5A3A, 0xC89462},
    {"SemiBarrenRock", patterns::gravel, 0x596046, 0x8C8C74},
    {"Snow", patterns::mottled, 0xD2DCEC, 0xFFFFFF},
    {"WaterRunning", patterns::water, 0x2C6688, 0x4C94B0},
    {"WaterStandingFresh", patterns::water, 0x285E80, 0x4084A4},
    {"WaterShallowSea", patterns::water, 0x348CA0, 0x5CB6BE},
    {"WaterShallowStillSea", patterns::water, 0x226892, 0x3C90B2},
    {"WaterDeepSea", patterns::water, 0x184C7C, 0x2C70A0},
    {"ForestFloor", patterns::grass, 0x31501F, 0x5C742F},
    {"FauxWaterRunning", patterns::water, 0x2C6688, 0x4C94B0},
    {"SeaSlime", patterns::mottled, 0x2C4C3C, 0x58805C},
    {"Argila", patterns::cobbles, 0x7A6E5C, 0xBCAE94},
    {"Volcano1", patterns::rock, 0x281E1C, 0x5C4034},
    {"Volcano2", patterns::rock, 0x38180E, 0xB04818},
    {"BlueIce", patterns::rock, 0x6C9CCC, 0xB8DCF4},
    {"Moss", patterns::mottled, 0x48682C, 0x7C9444},
    {"DarkMoss", patterns::grass, 0x304E26, 0x5A7038},
    {"Olthoi", patterns::mottled, 0x34382C, 0x687040},
    {"DesolateLands", patterns::gravel, 0x4C443C, 0x807464},
    {"Road", patterns::cobbles, 0x7A6E5C, 0xBCAE94},
}};

constexpr int ground_pixels = 256;
constexpr int mask_pixels = 128;

/// The corners of a cell that a mask covers.
constexpr std::uint32_t north_west = 8;
constexpr std::uint32_t west_side = 9;
constexpr std::uint32_t north_west_to_south_east = 10;

/// Distances in cells from what a mask covers. The image's first row is north.
float from_corners(std::uint32_t corners, float u, float v) {
    if (corners == north_west) return std::hypot(u, v);
    if (corners == west_side) return u;
    return std::abs(u - v);
}

struct MaskEdge {
    float reach;  ///< Cells.
    float softness;
    float roughness;
};

/// The edge wanders less towards the cell's sides, where it must meet any other mask's.
dat::AlphaMap add_mask(DatBuilder& dats, std::uint32_t corners, const MaskEdge& edge, std::uint32_t seed) {
    const Canvas mask{mask_pixels, [&](float u, float v) {
                          const float inside = ramp(0, 0.2F, std::min({u, v, 1 - u, 1 - v}));
                          const float wander =
                              inside * noise(3 * u, 3 * v, seed, 2) + 0.35F * noise(18 * u, 18 * v, seed, 2);
                          const float distance = from_corners(corners, u, v) + edge.roughness * wander;
                          return Color{.a = ramp(-edge.softness, edge.softness, distance - edge.reach)};
                      }};
    return {corners, add_texture(dats, mask, dat::PixelFormat::landscape_alpha)};
}

void add_masks(DatBuilder& dats, dat::TexMerge& merge) {
    constexpr MaskEdge terrain_edge{.reach = 0.5F, .softness = 0.16F, .roughness = 0.17F};
    constexpr MaskEdge road{.reach = 0.15F, .softness = 0.03F, .roughness = 0.035F};
    std::uint32_t seed = 0;
    for (int variant = 0; variant < 4; ++variant)
        merge.corner_maps.push_back(add_mask(dats, north_west, terrain_edge, ++seed));
    merge.side_maps.push_back(add_mask(dats, west_side, terrain_edge, ++seed));
    for (const std::uint32_t corners : {west_side, north_west_to_south_east, north_west})
        merge.road_maps.push_back(add_mask(dats, corners, road, ++seed));
}

/// Black specks of up to this alpha. Detail is not lit, so any other colour would glow in the dark.
Id<dat::SurfaceTexture> add_detail(DatBuilder& dats, float strength) {
    const Canvas specks{128, [strength](float u, float v) {
                            return Color{.a = strength *
                                              ramp(-0.1F, 0.7F, tiling_noise(u, v, {32, 32}, 19, 2))};
                        }};
    return add_texture(dats, specks, dat::PixelFormat::a8r8g8b8);
}

}  // namespace

void add_terrain_types(DatBuilder& dats, dat::Region& region) {
    dat::TexMerge& merge = region.tex_merge;
    merge.base_texture_size = ground_pixels;
    add_masks(dats, merge);
    const auto land_detail = add_detail(dats, 0.2F);
    for (const TerrainLook& look : terrain_looks) {
        const auto type = static_cast<std::uint32_t>(merge.textures.size());
        const Canvas canvas = look.pattern(ground_pixels, rgb(look.dark), rgb(look.light));
        merge.textures.push_back({.terrain_type = type,
                                  .texture = add_texture(dats, canvas, dat::PixelFormat::r8g8b8),
                                  .tiling = 2,
                                  .detail_tiling = 8,
                                  .detail_texture = land_detail});
        if (type != dat::TerrainTexture::road_type)
            region.terrain_types.push_back({look.name, pack(mix(rgb(look.dark), rgb(look.light), 0.5F))});
    }
    // Entries 1 and 2 give the detail of buildings and of cells.
    merge.textures[1].detail_texture = merge.textures[2].detail_texture = add_detail(dats, 0.1F);
    merge.textures[1].detail_tiling = merge.textures[2].detail_tiling = 4;
}

}  // namespace acdream::demo
