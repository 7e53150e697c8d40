#include "terrain/geography.hpp"

#include "authoring/noise.hpp"

#include <acdream/demo/landmarks.hpp>

#include <array>
#include <cmath>

// Near the town the terrain is composed by hand, for the view northwards; further out the seed takes over.

namespace acdream::demo {
namespace {

constexpr float square_x = 96;
constexpr float square_y = 120;

float length(float x, float y) {
    return std::sqrt(x * x + y * y);
}

/// A position, from which noise of any size can be drawn.
struct Spot {
    float x, y;
    std::uint32_t seed;
    float from_town = length(x - square_x, y - square_y);
    float wildness = ramp(700, 1600, from_town);

    /// Each `layer` is an unrelated pattern.
    [[nodiscard]] float seeded(std::uint32_t layer, float metres, int octaves) const {
        return noise(x / metres + 0.37F, y / metres + 0.61F, seed * 101 + layer, octaves);
    }
    [[nodiscard]] float fixed(std::uint32_t layer, float metres, int octaves) const {
        return noise(x / metres + 0.37F, y / metres + 0.61F, layer, octaves);
    }
    [[nodiscard]] float from(float other_x, float other_y) const { return length(x - other_x, y - other_y); }
    /// Metres outside the town's level ground.
    [[nodiscard]] float beyond_town() const {
        return length(std::max(0.F, std::abs(x - square_x) - 72), std::max(0.F, std::abs(y - square_y) - 48));
    }
};

/// A ragged continent with islands, cut by a gulf that reaches the town from the east.
float distance_inland(const Spot& spot) {
    constexpr float half_map = map_blocks * block_size / 2;
    const float east = (spot.x + town_block.x() * block_size) / half_map - 1;
    const float north = (spot.y + town_block.y() * block_size) / half_map - 1;
    const float rim = ramp(0.85F, 1, std::max(std::abs(east), std::abs(north)));
    const float continent = 6000 * (0.8F - length(east, north) - rim) + 2600 * spot.seeded(1, 8000, 6);
    if (continent < -1000 && spot.from_town > 4000) return continent;

    const float past_head = spot.x - 410;
    const float gulf = length(std::min(past_head, 0.F), spot.y - 250) - 195 -
                       0.22F * std::max(past_head, 0.F) + 22 * spot.fixed(2, 150, 1) +
                       650 * spot.wildness * spot.seeded(3, 1900, 3);
    const float islet = 55 - spot.from(432, 384);
    return std::max(std::min(std::max(continent, 3000 - spot.from_town), gulf), islet);
}

/// Rivers follow the zero line of a noise, and peter out in the mountains.
float distance_from_fresh_water(const Spot& spot, float ranges) {
    const float tame = 900 * (1 - spot.wildness);
    const float river = 2000 * std::abs(spot.seeded(4, 5200, 4)) - 24 + 500 * ranges;
    const float lake = 900 * (0.85F - spot.seeded(5, 2300, 2)) + 500 * ranges;
    const float home_river =
        std::abs(spot.y - bridge_y -
                 30 * std::sin((spot.x - square_x) / 75) * ramp(0, 90, std::abs(spot.x - square_x))) -
        30 + std::max(0.F, -600 - spot.x) + std::max(0.F, spot.x - 300);
    const float home_lake = spot.from(-620, 230) - 130;
    return std::min({std::max(std::min(river, lake), -50.F) + tame, home_river, home_lake});
}

float home_peaks(const Spot& spot) {
    struct Peak {
        float x, y, radius, height;
    };
    constexpr std::array<Peak, 4> peaks{
        {{24, 600, 270, 165}, {-192, 552, 270, 130}, {240, 696, 300, 175}, {-96, 816, 420, 240}}};
    float height = 0;
    for (const Peak& peak : peaks) {
        const float nearness = std::max(0.F, 1 - spot.from(peak.x, peak.y) / peak.radius);
        height = std::max(height, peak.height * nearness * std::sqrt(nearness));
    }
    return height == 0 ? 0 : height * (1.12F - 0.45F * std::abs(spot.fixed(6, 170, 2)));
}

float wild_heights(const Spot& spot, float ranges, float from_water) {
    const float uplands = 55 * ramp(0, 600, from_water) * std::max(0.F, 0.6F + spot.seeded(7, 1100, 3));
    if (ranges == 0) return uplands;
    const float ridge = 1 - std::min(1.F, std::abs(spot.seeded(8, 2400, 5)));
    return uplands + ranges * ramp(0, 700, from_water) * (90 + 520 * ridge * ridge);
}

Cover water_cover(const Relief& relief) {
    if (relief.inland >= 0) return {relief.from_fresh < -30 ? TerrainKind::lake : TerrainKind::river, false};
    if (relief.inland > -45) return {TerrainKind::shallows, false};
    return {relief.inland > -150 ? TerrainKind::sea : TerrainKind::deep_sea, false};
}

/// Bare of scenery: the town is planted by hand.
TerrainKind town_cover(const Spot& spot) {
    if (spot.from_town < 1 || spot.from(square_x, square_y + cell_size) < 1) return TerrainKind::paving;
    return spot.fixed(9, 60, 1) > 0 ? TerrainKind::meadow : TerrainKind::grass;
}

TerrainKind lowland_cover(const Spot& spot, const Relief& relief, float warmth) {
    const float patch = spot.fixed(10, 130, 1);
    const float wetness = spot.wildness * spot.seeded(11, 6000, 2) + 0.08F * patch;
    if (warmth - wetness > 0.85F && relief.from_fresh > 70)
        return patch > 0.1F ? TerrainKind::desert : TerrainKind::sand;
    if (warmth - wetness > 0.65F) return patch > 0.3F ? TerrainKind::dirt : TerrainKind::heath;
    if (wetness > 0.45F && relief.height < 12) return TerrainKind::marsh;

    const float home_woods = std::max(ramp(280, 320, spot.y), ramp(170, 330, spot.from_town)) - 0.6F;
    const float woods =
        mix(home_woods, spot.seeded(12, 600, 2) + 0.4F * wetness - 0.1F, spot.wildness) + 0.45F * patch;
    if (woods > 0)
        return relief.height + 20 * patch > 32 + 90 * (warmth + 0.3F) * spot.wildness ? TerrainKind::pinewoods
                                                                                      : TerrainKind::woods;
    if (spot.from(0, 48) < 40 || spot.from(156, 12) < 45 || spot.from(-12, 156) < 20 ||
        spot.from(156, 192) < 20)
        return TerrainKind::field;
    if (patch > 0.3F) return TerrainKind::heath;
    return patch < -0.1F ? TerrainKind::meadow : TerrainKind::grass;
}

bool home_road_at(float x, float y) {
    const bool north_south = x == square_x && y >= -240 && y <= 312 && std::abs(y - bridge_y) > cell_size;
    const bool east_west = y == square_y && x >= -24 && x <= 240;

    const bool into_the_woods = x < square_x && x >= glade_x && y - 312 == square_x - x;
    return north_south || east_west || into_the_woods;
}

}  // namespace

Relief relief_at(float x, float y, std::uint32_t seed) {
    const Spot spot{x, y, seed};
    Relief relief{.inland = distance_inland(spot)};
    if (relief.inland < 0) return relief;
    const float ranges = spot.wildness * ramp(0.1F, 0.8F, spot.seeded(13, 7500, 2));
    relief.from_fresh = distance_from_fresh_water(spot, ranges);
    if (relief.from_fresh < 0) return relief;

    const float shore = ramp(15, 110, relief.inland) * ramp(-12, 62, relief.from_fresh);
    const float rolling = 10 + 6 * spot.fixed(14, 260, 2);
    const float wild = spot.wildness * wild_heights(spot, ranges, std::min(relief.inland, relief.from_fresh));
    const float height = shore * (rolling + wild + (spot.from_town < 1300 ? home_peaks(spot) : 0));
    const float islet = 12 * ramp(50, 15, spot.from(432, 384));
    const float levelled =
        std::max(ramp(46, 0, spot.beyond_town()), ramp(70, 36, spot.from(glade_x, glade_y)));
    relief.height = mix(height + islet, town_height, levelled);
    return relief;
}

Cover cover_at(float x, float y, const Relief& relief, float slope, std::uint32_t seed) {
    if (relief.inland < 0 || relief.from_fresh < 0) return water_cover(relief);
    const Spot spot{x, y, seed};
    if (spot.beyond_town() < 1) return {town_cover(spot), false};
    if (spot.from(glade_x, glade_y) < 1) return {TerrainKind::meadow, false};
    if (relief.inland < 42 && relief.height < 5) return {TerrainKind::sand, relief.inland > 18};

    const float warmth = spot.wildness * (-0.35F - y / 22000 + 0.3F * spot.seeded(15, 5000, 1));
    const float snow_line =
        mix(115, 290 + 260 * warmth, spot.wildness) * (1 + 0.15F * spot.fixed(16, 110, 1));
    const float altitude = relief.height / snow_line;
    if (altitude > 1 && slope < 1.1F) return {TerrainKind::snow, false};
    if (slope > 0.9F || altitude > 0.85F)
        return {warmth > 0.6F ? TerrainKind::sandstone : TerrainKind::rock, true};
    if (altitude > 0.7F) return {TerrainKind::scree, true};
    if (relief.from_fresh < 14) return {TerrainKind::marsh, true};
    return {lowland_cover(spot, relief, warmth), true};
}

bool road_at(float x, float y, const Relief& relief, float slope, std::uint32_t seed) {
    const Spot spot{x, y, seed};
    if (spot.from_town < 700) return home_road_at(x, y);
    if (relief.inland < 40 || relief.from_fresh < 0 || slope > 0.4F || relief.height > 130) return false;
    // The vertices just on one side of a noise's zero line make an unbroken track.
    const auto level = [&](float east, float north) {
        return Spot{x + east, y + north, seed}.seeded(17, 3600, 2);
    };
    const float here = level(0, 0);
    if (here < 0 || here > 0.04F) return false;
    return std::min({level(cell_size, 0), level(-cell_size, 0), level(0, cell_size), level(0, -cell_size)}) <
           0;
}

}  // namespace acdream::demo
