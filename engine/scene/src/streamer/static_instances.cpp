#include <acdream/scene/static_instances.hpp>

#include "models/building_shell.hpp"

#include <acdream/world/cells.hpp>
#include <acdream/world/detail/model_shape.hpp>
#include <acdream/world/scenery.hpp>

#include <algorithm>

namespace acdream::scene {
namespace {

/// Returns an outdoor position that stays in `block`, however far outside it the frame lies.
Position outdoor_position_in(LandblockId block, const Frame& frame) {
    const Position position = outdoor_position(block, frame);
    return position.cell.block() == block ? position : Position{CellId::outdoors(block, 0, 0), frame};
}

/// Whether a model is worth an instance. An editor's marker with no light, animation or script is not, and
/// markers are a quarter of the objects in retail's cells.
bool has_effect(const std::shared_ptr<const Model>& model) {
    if (!model) return false;
    if (model->setup && (model->setup->default_animation || model->setup->default_script)) return true;
    return !model->lights.empty() ||
           std::ranges::any_of(model->parts, [](const ModelPart& part) { return bool{part.shape}; });
}

void add_static(std::vector<StaticInstance>& statics, StaticInstance instance) {
    if (has_effect(instance.model)) statics.push_back(std::move(instance));
}

StaticInstance with_overlapped_cells(const world::Assets& assets, world::CellSearch& search,
                                     dat::ModelId model, const Position& position) {
    StaticInstance instance{.model = load_model(assets, model), .position = position};
    if (!has_effect(instance.model)) return instance;
    const world::CellList cells = search.find_overlapping(model, position);
    instance.also_in.assign(cells.begin(), cells.end());
    return instance;
}

}  // namespace

std::vector<StaticInstance> load_outdoors(const world::Assets& assets, LandblockId block) {
    std::vector<StaticInstance> statics;
    if (const auto info = assets.landblock_info(block)) {
        world::CellSearch search{assets};
        for (const dat::Building& building : info->buildings) {
            add_static(statics, {load_shell(assets, building.model),
                                 outdoor_position_in(block, world::detail::rigid_frame(building.frame)),
                                 Role::building});
        }
        for (const dat::StaticObject& object : info->objects) {
            const Position position = outdoor_position_in(block, world::detail::rigid_frame(object.frame));
            add_static(statics, info->buildings.empty()
                                    ? StaticInstance{load_model(assets, object.model), position}
                                    : with_overlapped_cells(assets, search, object.model, position));
        }
    }
    for (const world::Placement& placement : world::place_scenery(assets, block)) {
        add_static(statics, {load_model(assets, placement.model), outdoor_position_in(block, placement.frame),
                             Role::object, placement.scale});
    }
    return statics;
}

std::vector<StaticInstance> load_indoors(const world::Assets& assets, LandblockId block) {
    std::vector<StaticInstance> statics;
    world::CellSearch search{assets};
    const auto interior = world::load_interior(assets, block);
    for (const world::Cell& cell : interior->cells) {
        if (!cell.structure) continue;
        add_static(statics, {load_env_cell(assets, *cell.record), {cell.id, cell.frame}, Role::env_cell});
        for (const dat::StaticObject& object : cell.record->objects) {
            add_static(statics, with_overlapped_cells(assets, search, object.model,
                                                      {cell.id, world::detail::rigid_frame(object.frame)}));
        }
    }
    return statics;
}

}  // namespace acdream::scene
