#include "atmosphere/ambient_zone.hpp"

#include <acdream/dat/cell.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::world {
namespace {

/// A vertex has full weight up to the first distance, which then falls by the inverse square up to the
/// second.
constexpr float full_weight_distance = 20;
constexpr float max_audible_distance = 120;
/// A vertex's sounds come from this much nearer or farther than it.
constexpr float vertex_spread = 10;

std::size_t ambient_index_of(const dat::Region& region, dat::TerrainWord word) {
    if (word.type() >= region.terrain_types.size()) return dat::SceneType::none;
    const auto& slots = region.terrain_types[word.type()].scene_types;
    if (word.scene_slot() >= slots.size() || slots[word.scene_slot()] >= region.scene_types.size()) {
        return dat::SceneType::none;
    }
    return region.scene_types[slots[word.scene_slot()]].ambient_index;
}

/// Returns a direction's compass point. It is diagonal unless one component is over twice the other.
std::size_t compass_point_of(float east, float north) {
    if (std::abs(north) > 2 * std::abs(east)) return north > 0 ? 0 : 4;
    if (std::abs(east) > 2 * std::abs(north)) return east > 0 ? 2 : 6;
    if (east > 0) return north > 0 ? 1 : 3;
    return north > 0 ? 7 : 5;
}

void widen(std::optional<AmbientZone::DistanceRange>& ranges, float nearest, float farthest) {
    if (!ranges) ranges = {nearest, farthest};
    ranges = {std::min(ranges->nearest, nearest), std::max(ranges->farthest, farthest)};
}

void add_vertex(AmbientZone& zone, float east, float north) {
    constexpr float full = full_weight_distance * full_weight_distance;
    const float squared = east * east + north * north;
    if (!(squared <= max_audible_distance * max_audible_distance)) return;
    zone.share += full / std::max(squared, full);
    if (squared < full / 2) {
        constexpr float nearest = 4;
        for (auto& ranges : zone.ranges) widen(ranges, nearest, vertex_spread);
    } else {
        const float distance = std::sqrt(squared);
        widen(zone.ranges[compass_point_of(east, north)], distance - vertex_spread, distance + vertex_spread);
    }
}

void add_block(std::vector<AmbientZone>& zones, const dat::Region& region, const dat::Landblock& block,
               const Vec3& listener) {
    // The last row and column belong to the neighbours.
    for (int x = 0; x < block_cells; ++x) {
        for (int y = 0; y < block_cells; ++y) {
            const std::size_t index = ambient_index_of(region, block.terrain[x * dat::grid_side + y]);
            if (index >= zones.size()) continue;
            const dat::AmbientTable& table = region.ambient_tables[index];
            if (!table.sound_table || table.sounds.empty()) continue;
            add_vertex(zones[index], static_cast<float>(x) * cell_size - listener.x(),
                       static_cast<float>(y) * cell_size - listener.y());
        }
    }
}

}  // namespace

void AmbientZone::add(const AmbientZone& other) {
    share += other.share;
    for (std::size_t point = 0; point < ranges.size(); ++point) {
        if (const auto& more = other.ranges[point]) widen(ranges[point], more->nearest, more->farthest);
    }
}

std::vector<AmbientZone> find_ambient_zones(const Assets& assets, const Position& listener) {
    if (!listener.cell) return {};
    if (listener.cell.indoors()) {
        const auto cell = assets.env_cell(listener.cell);
        if (!cell || !(cell->flags & dat::EnvCell::seen_outside)) return {};
    }
    std::vector<AmbientZone> zones(assets.region().ambient_tables.size());
    const LandblockId middle = listener.cell.block();
    for (int x = middle.x() - 1; x <= middle.x() + 1; ++x) {
        for (int y = middle.y() - 1; y <= middle.y() + 1; ++y) {
            if (!LandblockId::on_map(x, y)) continue;
            const LandblockId id = LandblockId::at(x, y);
            if (const auto block = assets.landblock(id))
                add_block(zones, assets.region(), *block, listener.seen_from(id));
        }
    }
    float total = 0;
    for (const AmbientZone& zone : zones) total += zone.share;
    if (total == 0) return {};
    for (AmbientZone& zone : zones) zone.share /= total;
    return zones;
}

}  // namespace acdream::world
