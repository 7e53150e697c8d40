#include "stage/stage.hpp"

#include <algorithm>
#include <utility>

namespace acdream::scene::detail {
namespace {

/// A group that is closed keeps room for this many entries, so that sparks can come and go for free.
constexpr std::size_t kept_entries = 256;

Lighting lighting_of(const Member& member) {
    switch (member.role) {
    case Role::building: return Lighting::building;
    case Role::room: return Lighting::room;
    case Role::sky:
    case Role::weather: return Lighting::sky;
    case Role::object: break;
    }
    return member.position.cell.indoors() ? Lighting::indoors : Lighting::outdoors;
}

std::uint32_t blended_levels_of(const Shape& shape) {
    const auto blends = [](const Material& material) {
        return material.image && material.blend != Blend::opaque;
    };
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < std::min(shape.levels.size(), Shape::max_levels); ++i) {
        if (std::ranges::any_of(shape.levels[i].materials, blends)) bits |= 1U << i;
    }
    return bits;
}

LevelLimits limits_of(const Shape& shape) {
    LevelLimits limits;
    limits.squared.fill(infinity);
    for (std::size_t i = 0; i + 1 < std::min(shape.levels.size(), Shape::max_levels); ++i) {
        // Kept rising, so that counting the limits passed finds the first level that reaches far enough.
        const float until = std::max(0.0F, shape.levels[i].until);
        limits.squared[i] = std::max(until * until, i == 0 ? 0 : limits.squared[i - 1]);
    }
    return limits;
}

}  // namespace

void Group::include(const Entry& entry) {
    if ((entry.flags & Entry::hidden) != 0) return;
    low = low.cwiseMin(unpack(entry.center) - Vec3::Constant(entry.radius));
    high = high.cwiseMax(unpack(entry.center) + Vec3::Constant(entry.radius));
}

void Group::set(std::size_t at, const Entry& entry) {
    special += (entry.flags != 0 ? 1 : 0);
    special -= (entries[at].flags != 0 ? 1 : 0);
    entries[at] = entry;
    include(entry);
}

std::span<Frame> Member::posed() {
    if (pose.empty()) {
        for (const ModelPart& part : model->parts) pose.push_back(part.frame);
    }
    return pose;
}

Frame Member::frame_of(std::size_t model_part) const {
    const Frame& local = pose.empty() ? model->parts[model_part].frame : pose[model_part];
    return position.frame * Frame{local.origin * total_scale(), local.rotation};
}

const Member* Stage::find(Instance instance) const {
    if (instance.index >= members.size()) return nullptr;
    const Member& member = members[instance.index];
    return member.model && member.generation == instance.generation ? &member : nullptr;
}

Member* Stage::edit(Instance instance) {
    return find(instance) != nullptr ? &edit_member(instance.index) : nullptr;
}

const Group* Stage::group_of(CellId cell) const {
    const auto found = group_slots.find(group_id(cell).value);
    return found == group_slots.end() ? nullptr : &groups[found->second];
}

const world::Interior* Stage::interior_of(LandblockId block) const {
    const auto found = std::ranges::find(interiors, block, &world::Interior::block);
    return found == interiors.end() ? nullptr : found->get();
}

Part& Stage::edit(std::uint32_t part) {
    retained.page_revisions[part / Retained::parts_per_page] = ++retained.revision;
    return retained.parts[part];
}

std::uint32_t Stage::use(const Shape& shape) {
    const auto [found, is_new] = shape_slots.try_emplace(&shape, 0);
    if (is_new) {
        found->second = free_shapes.take(shapes, limits);
        shapes[found->second] = {.shape = &shape, .blended_levels = blended_levels_of(shape)};
        limits[found->second] = limits_of(shape);
    }
    ++shapes[found->second].users;
    return found->second;
}

void Stage::dress(std::uint32_t index) {
    Member& member = members[index];
    for (std::uint32_t i = 0; i < member.model->parts.size(); ++i) {
        const auto& shape = member.model->parts[i].shape;
        if (!shape || shape->levels.empty()) continue;
        const std::uint32_t part = free_parts.take(retained.parts, owners);
        retained.page_revisions.resize((retained.parts.size() - 1) / Retained::parts_per_page + 1);
        edit(part) = {};
        owners[part] = index;
        const Vec3& scale = member.model->parts[i].scale;
        member.pieces.push_back({.center = pack(Vec3{shape->center.cwiseProduct(scale)}),
                                 .radius = shape->radius * scale.cwiseAbs().maxCoeff(),
                                 .model_part = i,
                                 .part = part,
                                 .shape = use(*shape)});
    }
    apply_finishes(member);
}

void Stage::undress(Member& member) {
    for (const Piece& piece : member.pieces) {
        free_parts.give_back(piece.part);
        if (--shapes[piece.shape].users != 0) continue;
        shape_slots.erase(shapes[piece.shape].shape);
        free_shapes.give_back(piece.shape);
    }
    member.pieces.clear();
}

std::uint32_t Stage::open_group(CellId cell) {
    const auto [found, is_new] = group_slots.try_emplace(cell.value, 0);
    if (!is_new) return found->second;
    const std::uint32_t slot = found->second = free_groups.take(groups);
    groups[slot].cell = cell;
    if (!cell.indoors()) {
        groups[slot].outdoor_index = static_cast<std::uint32_t>(outdoor_groups.size());
        outdoor_groups.push_back(slot);
    }
    return slot;
}

void Stage::close_group(std::uint32_t slot) {
    Group& group = groups[slot];
    if (group.outdoor_index != no_slot) {
        edit_group(outdoor_groups.back()).outdoor_index = group.outdoor_index;
        outdoor_groups[group.outdoor_index] = outdoor_groups.back();
        outdoor_groups.pop_back();
    }
    group_slots.erase(group.cell.value);
    free_groups.give_back(slot);

    Group emptied{.revision = group.revision};
    group.entries.clear();
    if (group.entries.capacity() <= kept_entries) emptied.entries = std::move(group.entries);
    group = std::move(emptied);
}

void Stage::compact(std::uint32_t slot) {
    Group& group = groups[slot];
    std::erase_if(group.entries, [](const Entry& entry) { return entry.part == no_slot; });
    group.special -= std::exchange(group.removed, 0);
    group.low = Vec3::Constant(infinity);
    group.high = Vec3::Constant(-infinity);
    for (const Entry& entry : group.entries) group.include(entry);

    for (std::uint32_t at = 0; at < group.entries.size();) {
        Member& member = edit_member(owners[group.entries[at].part]);
        std::ranges::find(member.residences, slot, &Residence::group)->first_entry = at;
        at += static_cast<std::uint32_t>(member.pieces.size());
    }
}

void Stage::enter(std::uint32_t index, std::span<const CellId> cells) {
    Member& member = members[index];
    for (const CellId cell : cells) {
        const std::uint32_t slot = open_group(cell);
        Group& group = edit_group(slot);
        if (member.residences.empty() && !member.model->lights.empty()) group.lamps.push_back(index);
        member.residences.push_back({slot, static_cast<std::uint32_t>(group.entries.size())});
        for (const Piece& piece : member.pieces) group.entries.push_back({.part = piece.part});
        group.special += member.pieces.size();
        ++group.members;
    }
}

void Stage::leave(std::uint32_t index) {
    Member& member = members[index];
    for (const Residence& residence : member.residences) {
        Group& group = edit_group(residence.group);
        if (--group.members == 0) {
            close_group(residence.group);
            continue;
        }
        if (!member.model->lights.empty()) std::erase(group.lamps, index);
        for (std::size_t i = 0; i < member.pieces.size(); ++i) group.set(residence.first_entry + i, {});
        group.removed += member.pieces.size();
        if (2 * group.removed > group.entries.size()) compact(residence.group);
    }
    member.residences.clear();
}

void Stage::place(Member& member) {
    const Lighting lighting = lighting_of(member);
    const LandblockId block = member.position.cell.block();
    const std::uint32_t common_flags =
        (member.residences.size() > 1 ? Entry::shared : 0) |
        (lighting == Lighting::indoors || lighting == Lighting::room ? Entry::lit : 0);

    member.finite = true;
    for (std::size_t i = 0; i < member.pieces.size(); ++i) {
        const Piece& piece = member.pieces[i];
        const Frame frame = member.frame_of(piece.model_part);
        const Vec3 scale = member.model->parts[piece.model_part].scale * member.total_scale();

        Part& part = edit(piece.part);
        std::copy_n(frame.rotation.coeffs().data(), part.rotation.size(), part.rotation.begin());
        part.origin = pack(frame.origin);
        part.block = block;
        part.lighting = lighting;
        part.scale = pack(scale);

        const Vec3 center = frame.to_outer(unpack(piece.center) * member.total_scale());
        Entry entry{.radius = piece.radius * std::abs(member.total_scale()),
                    .distance_scale = 1 / std::max(scale.z() * scale.z(), 1e-12F),
                    .shape = piece.shape,
                    .part = piece.part,
                    .flags = common_flags | (part.opacity < 1 ? Entry::fading : 0)};
        const bool finite = std::isfinite(center.squaredNorm() + entry.radius);
        const bool shows = finite && part.opacity > 0;
        member.finite &= finite;
        if (!shows) entry.flags |= Entry::hidden;
        for (const Residence& residence : member.residences) {
            Group& group = edit_group(residence.group);
            entry.center = pack(Vec3{center + block_offset(group.cell.block(), block)});
            group.set(residence.first_entry + i, entry);
        }
    }
}

void Stage::apply_finishes(const Member& member) {
    if (member.finishes.empty()) return;
    for (const Piece& piece : member.pieces) {
        const Finish& finish = member.finishes[piece.model_part];
        Part& part = edit(piece.part);
        part.opacity = std::min(finish.opacity, 1.0F);
        part.luminosity = finish.luminosity.value_or(Part::own);
        part.diffuse = finish.diffuse.value_or(Part::own);
        part.uv_offset = {finish.uv_offset.x(), finish.uv_offset.y()};
    }
}

void Stage::validate_with(const world::Assets& assets) {
    if (!validator.set_assets(assets)) return;
    for (const Member& member : members) {
        if (member.model && !member.in_sky()) validator.check_cell(member.position.cell);
    }
}

const Retained& retained(const Scene& scene) {
    return Stage::of(scene).retained;
}

}  // namespace acdream::scene::detail
