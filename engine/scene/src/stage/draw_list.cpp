#include <acdream/scene/detail/draw_list.hpp>

#include "stage/light_choice.hpp"
#include "stage/portal_walk.hpp"

#include <algorithm>
#include <bit>

namespace acdream::scene::detail {
namespace {

constexpr auto levels_per_shape = static_cast<std::uint32_t>(Shape::max_levels);

/// A visible part, and its shape and level as one number.
struct Sighting {
    std::uint32_t key = 0;
    std::uint32_t listed = 0;
};

struct Veil {
    float squared_distance = 0;
    Sighting sighting;
    bool whole = false;
};

inline std::uint32_t key_of(const Entry& entry, const LevelLimits* limits, float squared_distance) {
    return entry.shape * levels_per_shape +
           limits[entry.shape].level_at(squared_distance * entry.distance_scale);
}

float squared_distance(const PackedVec3& a, const Vec3& b) {
    const float x = a.x - b.x();
    const float y = a.y - b.y();
    const float z = a.z - b.z();
    return x * x + y * y + z * z;
}

/// Over the ground, from the origin to the nearest point of a box.
float squared_gap(const Vec3& low, const Vec3& high) {
    return low.head<2>().cwiseMax(-high.head<2>()).cwiseMax(0).squaredNorm();
}

Batch batch_of(const Stage& stage, std::uint32_t key, std::size_t first) {
    const Shape* shape = stage.shapes[key / levels_per_shape].shape;
    const std::size_t level = std::min<std::size_t>(key % levels_per_shape, shape->levels.size() - 1);
    return {.shape = shape, .level = &shape->levels[level], .first = static_cast<std::uint32_t>(first)};
}

}  // namespace

class DrawListBuilder::State {
public:
    const DrawList& build(const Stage& stage, const View& view) {
        const Lens lens{view};
        stage_ = &stage;
        lens_ = &lens;
        start();

        walk_.walk(stage, view, lens, list_);
        lights_.choose(stage, walk_, lens, list_);
        // What is both indoors and out goes with the eye's side, which is not cut off at the doorways.
        if (list_.inside) list_indoors();
        if (list_.sees_outdoors) {
            list_outdoors(Frustum{lens, walk_.outdoors()});
            sort_into(list_.outdoors);
            list_sky();
        }
        if (!list_.inside) list_indoors();
        list_blended();
        return list_;
    }

private:
    void start() {
        for (auto* batches : {&list_.outdoors, &list_.indoors, &list_.blended, &list_.sky, &list_.weather})
            batches->clear();
        list_.terrain.clear();
        list_.parts.clear();
        list_.lights.clear();
        list_.lit.clear();
        list_.exits.clear();
        list_.entrances.clear();
        veils_.clear();
        counts_.resize(stage_->shapes.size() * levels_per_shape);
        seen_in_.resize(stage_->retained.parts.size());
        ++frame_;
    }

    void list_indoors() {
        for (const PortalWalk::Visit& visit : walk_.visits()) {
            if (const Group* group = stage_->group_of(visit.cell->id))
                cull(*group, Frustum{*lens_, visit.window});
        }
        sort_into(list_.indoors);
    }

    void list_outdoors(const Frustum& frustum) {
        const Retained& retained = stage_->retained;
        const bool limited = retained.range > 0 && retained.atmosphere.fog;
        const float squared_range = limited ? retained.range * retained.range : infinity;

        for (const std::uint32_t slot : stage_->outdoor_groups) {
            const Group& group = stage_->groups[slot];
            const Vec3 corner = lens_->corner_of(group.cell.block());
            if (squared_gap(corner + group.low, corner + group.high) < squared_range) cull(group, frustum);
        }
        if (!retained.landscape) return;

        by_distance_.clear();
        for (std::uint32_t slot = 0; slot < stage_->terrain_bounds.size(); ++slot) {
            const TerrainBounds& bounds = stage_->terrain_bounds[slot];
            const Vec3 corner = lens_->corner_of(bounds.block);
            const Vec3 low = corner + Vec3{0, 0, bounds.lowest};
            const Vec3 high = corner + Vec3{block_size, block_size, bounds.highest};
            const float gap = squared_gap(low, high);
            if (bounds.present && (gap < squared_range || retained.horizon) &&
                frustum.overlap(low, high) != Frustum::Overlap::none) {
                // The bits of positive floats sort as the floats do.
                by_distance_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(gap)} << 32 | slot);
            }
        }
        std::ranges::sort(by_distance_);
        for (const std::uint64_t block : by_distance_)
            list_.terrain.push_back(static_cast<std::uint32_t>(block));
    }

    void cull(const Group& group, const Frustum& from_eye) {
        const Vec3 corner = lens_->corner_of(group.cell.block());
        const Frustum frustum = from_eye.from(corner);
        const Frustum::Overlap overlap = frustum.overlap(group.low, group.high);
        if (overlap == Frustum::Overlap::none) return;

        const std::size_t room_needed = sighted_ + group.entries.size();
        if (sightings_.size() < room_needed) sightings_.resize(2 * room_needed);
        if (group.special != 0 || lens_->plan) {
            cull_special(group, frustum, corner);
        } else if (overlap == Frustum::Overlap::all) {
            sight_all(group.entries, -corner);
        } else {
            sight_some(group, frustum, -corner);
        }
    }

    /// Most of a frame's time goes into these two, so nothing in them branches on what is visible.
    void sight_all(std::span<const Entry> entries, const Vec3& eye) {
        const LevelLimits* limits = stage_->limits.data();
        Sighting* next = sightings_.data() + sighted_;
        std::size_t at = 0;
        for (; at + 4 <= entries.size(); at += 4, next += 4) {
            const Entry* four = &entries[at];
            Eigen::Matrix4f spheres;
            for (int i = 0; i < 4; ++i) spheres.col(i) = Eigen::Vector4f::Map(&four[i].center.x);
            spheres.transposeInPlace();
            const Eigen::Array4f squared = (spheres.col(0).array() - eye.x()).square() +
                                           (spheres.col(1).array() - eye.y()).square() +
                                           (spheres.col(2).array() - eye.z()).square();
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i) next[i] = {key_of(four[i], limits, squared[i]), four[i].part};
        }
        for (const Entry& entry : entries.subspan(at))
            *next++ = {key_of(entry, limits, squared_distance(entry.center, eye)), entry.part};
        sighted_ += entries.size();
    }

    void sight_some(const Group& group, const Frustum& frustum, const Vec3& eye) {
        const std::span entries{group.entries};
        const LevelLimits* limits = stage_->limits.data();
        Sighting* const first = sightings_.data() + sighted_;
        Sighting* next = first;
        // Most groups on the edge of the view are cut by one plane alone.
        const auto keep = [&](auto&& touches) {
            for (std::uint32_t i = 0; i < entries.size(); ++i) {
                next->listed = i;
                next += touches(entries[i]) ? 1 : 0;
            }
        };
        if (const auto plane = frustum.only_cut(group.low, group.high)) {
            keep([&](const Entry& entry) { return plane->distance(unpack(entry.center)) > -entry.radius; });
        } else {
            keep([&](const Entry& entry) { return frustum.touches(entry.center, entry.radius); });
        }
        for (Sighting& sighting : std::span{first, next}) {
            const Entry& entry = entries[sighting.listed];
            sighting = {key_of(entry, limits, squared_distance(entry.center, eye)), entry.part};
        }
        sighted_ += static_cast<std::size_t>(next - first);
    }

    void cull_special(const Group& group, const Frustum& frustum, const Vec3& corner) {
        for (const Entry& entry : group.entries) {
            if ((entry.flags & Entry::hidden) != 0 || !frustum.touches(entry.center, entry.radius)) continue;
            if ((entry.flags & Entry::shared) != 0 && std::exchange(seen_in_[entry.part], frame_) == frame_)
                continue;

            const Vec3 center = corner + unpack(entry.center);
            Sighting sighting{key_of(entry, stage_->limits.data(), lens_->plan ? 0 : center.squaredNorm()),
                              entry.part};
            if ((entry.flags & Entry::lit) != 0 && !list_.lights.empty()) {
                const bool is_room = stage_->retained.parts[entry.part].lighting == Lighting::room;
                sighting.listed = DrawList::lit_bit | static_cast<std::uint32_t>(list_.lit.size());
                list_.lit.push_back({entry.part, lights_on(list_, center, entry.radius, is_room)});
            }
            if ((entry.flags & Entry::fading) != 0) {
                veils_.push_back({center.squaredNorm(), sighting, true});
            } else {
                sightings_[sighted_++] = sighting;
            }
        }
    }

    /// A counting sort of the sightings by key. It leaves `counts_` all zero.
    void sort_into(std::vector<Batch>& batches) {
        const std::span sightings = std::span{sightings_}.first(std::exchange(sighted_, 0));
        std::uint32_t* counts = counts_.data();
        keys_.resize(counts_.size() + 1);
        std::uint32_t* next_key = keys_.data();
        for (const Sighting& sighting : sightings) {
            const std::uint32_t key = sighting.key;
            const std::uint32_t before = counts[key]++;
            *next_key = key;
            next_key += before == 0 ? 1 : 0;
        }
        const std::span keys{keys_.data(), next_key};

        std::size_t end = list_.parts.size();
        batches.resize(keys.size());
        for (std::size_t i = 0; i < keys.size(); ++i) {
            Batch& batch = batches[i] = batch_of(*stage_, keys[i], end);
            batch.count = std::exchange(counts[keys[i]], batch.first);
            end += batch.count;
        }
        list_.parts.resize(end);
        std::uint32_t* parts = list_.parts.data();
#pragma GCC unroll 4
        for (const Sighting sighting : sightings) parts[counts[sighting.key]++] = sighting.listed;

        for (std::size_t i = 0; i < keys.size(); ++i) {
            const std::uint32_t key = keys[i];
            counts[key] = 0;
            if ((stage_->shapes[key / levels_per_shape].blended_levels >> key % levels_per_shape & 1) != 0)
                add_veils(key, batches[i]);
        }
        std::erase_if(batches, [](const Batch& batch) { return !batch.level->mesh; });
    }

    void add_veils(std::uint32_t key, const Batch& batch) {
        for (const std::uint32_t listed : std::span{list_.parts}.subspan(batch.first, batch.count)) {
            const Part& part = stage_->retained.parts[list_.part_of(listed)];
            const Vec3 center = lens_->corner_of(part.block) +
                                part.frame().to_outer(batch.shape->center.cwiseProduct(unpack(part.scale)));
            veils_.push_back({center.squaredNorm(), {key, listed}, false});
        }
    }

    void append(std::vector<Batch>& batches, const Sighting& sighting, bool whole) {
        Batch batch = batch_of(*stage_, sighting.key, list_.parts.size());
        if (!batch.level->mesh) return;
        batch.whole = whole;
        // A batch is drawn range by range, which would break the order among the parts of a larger mesh.
        const bool joins =
            !batches.empty() && batches.back().level == batch.level && batches.back().whole == whole &&
            batches.back().first + batches.back().count == batch.first && batch.level->materials.size() == 1;
        if (!joins) batches.push_back(batch);
        ++batches.back().count;
        list_.parts.push_back(sighting.listed);
    }

    void list_blended() {
        std::ranges::sort(veils_, std::ranges::greater{}, [](const Veil& veil) {
            return std::pair{veil.squared_distance, veil.sighting.listed};
        });
        for (const Veil& veil : veils_) append(list_.blended, veil.sighting, veil.whole);
    }

    void list_sky() {
        if (lens_->plan) return;
        for (const std::uint32_t index : stage_->sky) {
            const Member& member = stage_->members[index];
            for (const Piece& piece : member.pieces) {
                if (stage_->retained.parts[piece.part].opacity <= 0) continue;
                append(member.role == Role::sky ? list_.sky : list_.weather,
                       {piece.shape * levels_per_shape, piece.part}, true);
            }
        }
    }

    const Stage* stage_ = nullptr;
    const Lens* lens_ = nullptr;
    DrawList list_;
    PortalWalk walk_;
    LightChoice lights_;

    std::vector<Sighting> sightings_;
    std::size_t sighted_ = 0;
    std::vector<std::uint32_t> counts_;
    std::vector<std::uint32_t> keys_;
    std::vector<Veil> veils_;
    std::vector<std::uint64_t> by_distance_;
    std::vector<std::uint32_t> seen_in_;  // The frame in which each shared part was last listed.
    std::uint32_t frame_ = 0;
};

DrawListBuilder::DrawListBuilder() : state_{std::make_unique<State>()} {}
DrawListBuilder::DrawListBuilder(DrawListBuilder&&) noexcept = default;
DrawListBuilder& DrawListBuilder::operator=(DrawListBuilder&&) noexcept = default;
DrawListBuilder::~DrawListBuilder() = default;

const DrawList& DrawListBuilder::build(const Scene& scene, const View& view) {
    return state_->build(Stage::of(scene), view);
}

}  // namespace acdream::scene::detail
