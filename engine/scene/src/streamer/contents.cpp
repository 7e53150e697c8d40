#include <acdream/scene/contents.hpp>

#include "looks/shell.hpp"

#include <acdream/world/cells.hpp>
#include <acdream/world/detail/model_shape.hpp>
#include <acdream/world/scenery.hpp>

#include <algorithm>

namespace acdream::scene {
namespace {

/// An outdoor object keeps its landblock, however far it stands from it.
Position standing_on(LandblockId block, const Frame& frame) {
    const Position position = outdoor_position(block, frame);
    return position.cell.block() == block ? position : Position{CellId::outdoors(block, 0, 0), frame};
}

/// False for an editor's marker with no light, animation or script. Markers are a quarter of the objects in
/// retail's cells.
bool has_effect(const std::shared_ptr<const Model>& model) {
    if (!model) return false;
    if (model->setup && (model->setup->default_animation || model->setup->default_script)) return true;
    return !model->lights.empty() ||
           std::ranges::any_of(model->parts, [](const ModelPart& part) { return bool{part.shape}; });
}

void add_fixture(std::vector<Fixture>& fixtures, Fixture fixture) {
    if (has_effect(fixture.model)) fixtures.push_back(std::move(fixture));
}

Fixture reaching(const world::Assets& assets, world::CellSearch& search, dat::ModelId model,
                 const Position& position) {
    Fixture fixture{.model = load_model(assets, model), .position = position};
    if (!has_effect(fixture.model)) return fixture;
    const world::CellList cells = search.reach(model, position);
    fixture.also_in.assign(cells.begin(), cells.end());
    return fixture;
}

}  // namespace

std::vector<Fixture> load_outdoors(const world::Assets& assets, LandblockId block) {
    std::vector<Fixture> fixtures;
    if (const auto info = assets.landblock_info(block)) {
        world::CellSearch search{assets};
        for (const dat::Building& building : info->buildings) {
            add_fixture(fixtures,
                        {load_shell(assets, building.model),
                         standing_on(block, world::detail::rigid_frame(building.frame)), Role::building});
        }
        for (const dat::StaticObject& object : info->objects) {
            const Position position = standing_on(block, world::detail::rigid_frame(object.frame));
            add_fixture(fixtures, info->buildings.empty()
                                      ? Fixture{load_model(assets, object.model), position}
                                      : reaching(assets, search, object.model, position));
        }
    }
    for (const world::Placement& placement : world::place_scenery(assets, block)) {
        add_fixture(fixtures, {load_model(assets, placement.model), standing_on(block, placement.frame),
                               Role::object, placement.scale});
    }
    return fixtures;
}

std::vector<Fixture> load_indoors(const world::Assets& assets, LandblockId block) {
    std::vector<Fixture> fixtures;
    world::CellSearch search{assets};
    const auto interior = world::load_interior(assets, block);
    for (const world::Cell& cell : interior->cells) {
        if (!cell.structure) continue;
        add_fixture(fixtures, {load_room(assets, *cell.record), {cell.id, cell.frame}, Role::room});
        for (const dat::StaticObject& object : cell.record->objects) {
            add_fixture(fixtures, reaching(assets, search, object.model,
                                           {cell.id, world::detail::rigid_frame(object.frame)}));
        }
    }
    return fixtures;
}

}  // namespace acdream::scene
