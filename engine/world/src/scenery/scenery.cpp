#include <acdream/dat/scenery.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/scenery.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include "scenery/footprint.hpp"
#include "scenery/scenery_hash.hpp"

#include <bitset>
#include <cmath>

namespace acdream::world {
namespace {

using Salt = SceneryHash::Salt;

bool within_block(float x, float y) {
    return x >= 0 && y >= 0 && x < block_size && y < block_size;
}

/// The index of the cell under a point within the landblock.
std::size_t cell_under(float x, float y) {
    return static_cast<std::size_t>(x / cell_size) * block_cells + static_cast<std::size_t>(y / cell_size);
}

/// Whether a point is on a road, which runs along the edges between road corners, or else along the diagonal
/// between two, or around one.
bool on_road(const dat::Landblock& block, float width, const Vec2& point) {
    const int x = static_cast<int>(point.x() / cell_size);
    const int y = static_cast<int>(point.y() / cell_size);
    const auto road = [&](int east, int north) {
        return block.terrain[grid_index(x + east, y + north)].road() != 0;
    };
    const bool sw = road(0, 0), se = road(1, 0), ne = road(1, 1), nw = road(0, 1);
    if (sw == se && sw == ne && sw == nw) return sw;

    // Distances to the cell's edges.
    const float west = point.x() - static_cast<float>(x) * cell_size, east = cell_size - west;
    const float south = point.y() - static_cast<float>(y) * cell_size, north = cell_size - south;
    if ((sw || ne) && (se || nw)) {
        return (sw && nw && west < width) || (se && ne && east < width) || (sw && se && south < width) ||
               (nw && ne && north < width);
    }
    if (sw && ne) return std::abs(west - south) < width;
    if (se && nw) return std::abs(west - north) < width;
    return (sw || nw ? west : east) + (sw || se ? south : north) < width;
}

Id<dat::SceneryList> scene_at(const dat::Region& region, dat::TerrainWord word, const SceneryHash& hash) {
    if (word.type() >= region.terrain_types.size()) return {};
    const auto& slots = region.terrain_types[word.type()].scene_types;
    if (word.scene_slot() >= slots.size() || slots[word.scene_slot()] >= region.scene_types.size()) return {};
    const auto& scenes = region.scene_types[slots[word.scene_slot()]].scenes;
    return scenes.empty() ? Id<dat::SceneryList>{} : scenes[hash.scene(scenes.size())];
}

/// An object of a scene at one vertex.
struct Candidate {
    const dat::SceneryObject& object;
    const SceneryHash& hash;
    std::uint32_t index;

    [[nodiscard]] double random(Salt salt) const { return hash.random(salt, index); }
    [[nodiscard]] bool exists() const {
        return random(Salt::exists) < object.frequency && object.weenie == 0;
    }

    /// Its offset from the vertex.
    [[nodiscard]] Vec2 offset() const {
        const auto displaced = [&](float base, float max_offset, Salt salt) {
            return max_offset > 0 ? static_cast<float>(random(salt) * max_offset + base) : base;
        };
        const float x = displaced(object.base.origin.x, object.displace_x, Salt::east);
        const float y = displaced(object.base.origin.y, object.displace_y, Salt::north);
        const std::array<Vec2, 4> turned{{{x, y}, {-y, x}, {-x, -y}, {y, -x}}};
        return turned[hash.quarter_turns()];
    }

    [[nodiscard]] Quat rotation(const Vec3& ground_normal) const {
        Quat base = unpack(object.base.rotation);
        if (object.align == 0 && !(object.max_rotation > 0)) return base;
        Quat upright =
            from_heading(object.align != 0 ? uphill(ground_normal)
                                           : static_cast<float>(random(Salt::heading) * object.max_rotation));
        // Of a tilted base, only the rise of its forward axis survives a new heading.
        const float rise = (base * Vec3::UnitY()).z();
        if (rise == 0) return upright;
        return upright * Quat{Eigen::AngleAxisf{std::atan(rise), Vec3::UnitX()}};
    }

    [[nodiscard]] float scale() const {
        if (object.min_scale == object.max_scale) return object.max_scale;
        return static_cast<float>(std::pow(double{object.max_scale / object.min_scale}, random(Salt::scale)) *
                                  object.min_scale);
    }

    /// The heading of steepest ascent, or north on flat terrain.
    [[nodiscard]] static float uphill(const Vec3& normal) {
        return normal.x() == 0 && normal.y() == 0 ? 0 : degrees(std::atan2(-normal.x(), -normal.y()));
    }
};

/// Places scenery on one landblock's terrain, avoiding roads, buildings and unsuitable slopes.
class SceneryPlacer {
public:
    SceneryPlacer(const Assets& assets, const dat::Landblock& block)
        : assets_{assets}, region_{assets.region()}, block_{block} {
        const auto info = block.has_objects ? assets.landblock_info(block.id) : nullptr;
        if (!info) return;
        for (const dat::Building& building : info->buildings) {
            const PackedVec3& origin = building.frame.origin;
            if (within_block(origin.x, origin.y)) built_on_.set(cell_under(origin.x, origin.y));
        }
    }

    [[nodiscard]] std::optional<Placement> place(const Candidate& candidate, const Vec2& vertex) const {
        const dat::SceneryObject& object = candidate.object;
        const Vec2 point = vertex + candidate.offset();
        if (!within_block(point.x(), point.y()) || built_on_[cell_under(point.x(), point.y())] ||
            on_road(block_, region_.road_width, point)) {
            return std::nullopt;
        }
        const Ground ground = ground_at(block_, region_.height_table, point.x(), point.y());
        if (ground.normal.z() < object.min_slope || ground.normal.z() > object.max_slope) return std::nullopt;

        const Frame frame{{point.x(), point.y(), ground.height}, candidate.rotation(ground.normal)};
        const auto footprint = load_footprint(assets_, object.model);
        if (!footprint || !footprint->fits_in_block(frame)) return std::nullopt;
        const float scale = candidate.scale();
        if (!std::isfinite(scale) || !frame.rotation.coeffs().allFinite()) return std::nullopt;
        return Placement{object.model, frame, scale};
    }

private:
    const Assets& assets_;
    const dat::Region& region_;
    const dat::Landblock& block_;
    std::bitset<block_cell_count> built_on_;
};

}  // namespace

std::vector<Placement> place_scenery(const Assets& assets, LandblockId id) {
    const auto block = assets.landblock(id);
    if (!block) return {};
    const SceneryPlacer placer{assets, *block};
    std::vector<Placement> placements;
    for (int x = 0; x < dat::grid_side; ++x) {
        for (int y = 0; y < dat::grid_side; ++y) {
            const SceneryHash hash{id, x, y};
            const auto scene = assets.get(scene_at(assets.region(), block->terrain[grid_index(x, y)], hash));
            if (!scene) continue;
            const Vec2 vertex{static_cast<float>(x) * cell_size, static_cast<float>(y) * cell_size};
            for (std::uint32_t index = 0; index < scene->objects.size(); ++index) {
                const Candidate candidate{scene->objects[index], hash, index};
                if (!candidate.exists()) continue;
                if (const auto placed = placer.place(candidate, vertex)) placements.push_back(*placed);
            }
        }
    }
    return placements;
}

}  // namespace acdream::world
