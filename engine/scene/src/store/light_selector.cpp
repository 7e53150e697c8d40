#include "store/light_selector.hpp"

#include <algorithm>

namespace acdream::scene::detail {
namespace {

/// A light's range on objects, in multiples of its falloff. On walls it is shorter.
constexpr float light_range = 1.5F;

}  // namespace

void LightSelector::collect(const SceneStore& store, const Projection& projection, CellId cell) {
    const CullGroup* group = store.group_of(cell);
    if (group == nullptr) return;
    for (const std::uint32_t index : group->light_sources) {
        const InstanceState& state = store.instances[index];
        if (!state.lights_enabled) continue;
        for (const PointLight& light : state.model->lights) {
            const Vec3 origin =
                projection.corner_of(cell.block()) + state.position.frame.to_outer(light.origin);
            if (!origin.allFinite() || !(light.falloff > 0)) continue;
            (state.moved ? moving_ : fixed_)
                .push_back({origin.squaredNorm(),
                            {pack(origin), light.falloff, pack(light.color), light.intensity}});
        }
    }
}

void LightSelector::select(const SceneStore& store, const PortalCuller& culler, const Projection& projection,
                           DrawList& list) {
    cells_.clear();
    fixed_.clear();
    moving_.clear();

    // Light passes through walls. Cells that are out of sight count, or turning round would switch it off.
    for (const PortalCuller::Visit& visit : culler.visits()) {
        cells_.push_back(visit.cell->id);
        for (const world::Portal& portal : visit.cell->portals) {
            if (!portal.is_exit()) cells_.push_back(portal.leads_to);
        }
    }
    if (const auto* root = culler.root()) {
        for (const std::uint16_t index : root->cell->record->visible_cells)
            cells_.push_back(CellId::in(root->interior->block, index));
    }
    std::ranges::sort(cells_);
    cells_.erase(std::ranges::unique(cells_).begin(), cells_.end());
    for (const CellId cell : cells_) {
        if (cell.indoors()) collect(store, projection, cell);
    }

    const auto keep_nearest = [&](std::vector<Candidate>& candidates, std::size_t max_count) {
        if (candidates.size() > max_count) {
            std::ranges::nth_element(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(max_count),
                                     {}, &Candidate::distance);
            candidates.resize(max_count);
        }
        for (const Candidate& candidate : candidates) list.lights.push_back(candidate.light);
    };
    keep_nearest(fixed_, DrawList::max_fixed_lights);
    list.fixed_lights = list.lights.size();
    keep_nearest(moving_, DrawList::max_moving_lights);
}

std::array<std::uint32_t, 2> lights_on(const DrawList& list, const Vec3& center, float radius,
                                       bool is_env_cell) {
    std::array<std::pair<float, std::uint32_t>, DrawList::max_fixed_lights + DrawList::max_moving_lights>
        reaching;
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < list.lights.size(); ++i) {
        const float squared = (unpack(list.lights[i].origin) - center).squaredNorm();
        const float reach = list.lights[i].falloff * light_range + radius;
        if (squared < reach * reach) reaching[count++] = {squared, i};
    }
    if (!is_env_cell && count > DrawList::max_lights_on_object) {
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
