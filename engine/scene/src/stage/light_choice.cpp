#include "stage/light_choice.hpp"

#include <algorithm>

namespace acdream::scene::detail {
namespace {

/// A light reaches objects this many times its falloff away. Walls it reaches less far.
constexpr float light_reach = 1.5F;

}  // namespace

void LightChoice::collect(const Stage& stage, const Lens& lens, CellId cell) {
    const Group* group = stage.group_of(cell);
    if (group == nullptr) return;
    for (const std::uint32_t index : group->lamps) {
        const Member& member = stage.members[index];
        if (!member.shining) continue;
        for (const PointLight& light : member.model->lights) {
            const Vec3 origin = lens.corner_of(cell.block()) + member.position.frame.to_outer(light.origin);
            if (!origin.allFinite() || !(light.falloff > 0)) continue;
            (member.moved ? moving_ : fixed_)
                .push_back({origin.squaredNorm(),
                            {pack(origin), light.falloff, pack(light.color), light.intensity}});
        }
    }
}

void LightChoice::choose(const Stage& stage, const PortalWalk& walk, const Lens& lens, DrawList& list) {
    cells_.clear();
    fixed_.clear();
    moving_.clear();

    // Light passes through walls. Rooms that are out of sight count, or turning round would switch it off.
    for (const PortalWalk::Visit& visit : walk.visits()) {
        cells_.push_back(visit.cell->id);
        for (const world::Portal& portal : visit.cell->portals) {
            if (!portal.is_exit()) cells_.push_back(portal.leads_to);
        }
    }
    if (const auto* root = walk.root()) {
        for (const std::uint16_t index : root->cell->record->visible_cells)
            cells_.push_back(CellId::in(root->interior->block, index));
    }
    std::ranges::sort(cells_);
    cells_.erase(std::ranges::unique(cells_).begin(), cells_.end());
    for (const CellId cell : cells_) {
        if (cell.indoors()) collect(stage, lens, cell);
    }

    const auto keep_nearest = [&](std::vector<Candidate>& candidates, std::size_t most) {
        if (candidates.size() > most) {
            std::ranges::nth_element(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(most), {},
                                     &Candidate::distance);
            candidates.resize(most);
        }
        for (const Candidate& candidate : candidates) list.lights.push_back(candidate.light);
    };
    keep_nearest(fixed_, DrawList::max_fixed_lights);
    list.fixed_lights = list.lights.size();
    keep_nearest(moving_, DrawList::max_moving_lights);
}

std::array<std::uint32_t, 2> lights_on(const DrawList& list, const Vec3& center, float radius, bool is_room) {
    std::array<std::pair<float, std::uint32_t>, DrawList::max_fixed_lights + DrawList::max_moving_lights>
        reaching;
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < list.lights.size(); ++i) {
        const float squared = (unpack(list.lights[i].origin) - center).squaredNorm();
        const float reach = list.lights[i].falloff * light_reach + radius;
        if (squared < reach * reach) reaching[count++] = {squared, i};
    }
    if (!is_room && count > DrawList::max_lights_on_object) {
        std::nth_element(reaching.begin(), reaching.begin() + DrawList::max_lights_on_object,
                         reaching.begin() + count);
        count = DrawList::max_lights_on_object;
    }
    std::array<std::uint32_t, 2> bits{};
    for (const auto& [squared, light] : std::span{reaching}.first(count))
        bits[light / 32] |= 1U << light % 32;
    return bits;
}

}  // namespace acdream::scene::detail
