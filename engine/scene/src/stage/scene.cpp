#include <acdream/scene/scene.hpp>

#include "stage/stage.hpp"

#include <acdream/scene/detail/horizon.hpp>

#include <boost/container/static_vector.hpp>

#include <algorithm>

namespace acdream::scene {
namespace {

using GroupIds = boost::container::static_vector<CellId, world::CellList::capacity>;

GroupIds groups_for(const detail::Member& member, std::span<const CellId> also_in) {
    if (member.in_sky()) return {};
    GroupIds ids{detail::group_id(member.position.cell)};
    for (const CellId cell : also_in) {
        // The outdoors is culled by what it holds, so one landblock's group is enough.
        const auto covers = [&](CellId id) { return id == cell || (!id.indoors() && !cell.indoors()); };
        if (cell && ids.size() < GroupIds::capacity() && std::ranges::none_of(ids, covers))
            ids.push_back(detail::group_id(cell));
    }
    return ids;
}

GroupIds groups_now(const detail::Stage& stage, const detail::Member& member) {
    GroupIds ids;
    for (const auto& residence : member.residences) ids.push_back(stage.groups[residence.group].cell);
    return ids;
}

std::span<const CellId> span_of(const GroupIds& ids) {
    return {ids.data(), ids.size()};
}

}  // namespace

Scene::Scene() : stage_{std::make_unique<detail::Stage>()} {
    stage_->retained.identity = std::make_shared<char>();
}
Scene::Scene(Scene&&) noexcept = default;
Scene& Scene::operator=(Scene&&) noexcept = default;
Scene::~Scene() = default;

Instance Scene::add(std::shared_ptr<const Model> model, const Position& position,
                    const InstanceOptions& options) {
    if (!model) return {};
    if (!stage_->validator.has_assets()) {
        if (const auto assets = model->assets.lock()) stage_->validate_with(*assets);
    }
    const auto rotation = stage_->validator.unit_rotation(position, *model);
    if (!rotation) return {};
    const std::uint32_t index = stage_->free_members.take(stage_->members);
    stage_->member_revisions.resize((stage_->members.size() - 1) / detail::Stage::members_per_page + 1);
    detail::Member& member = stage_->edit_member(index);
    member.role = options.role;
    member.moved = false;
    member.shining = true;
    member.scale = options.scale;
    member.model = std::move(model);
    member.position = {position.cell, {position.frame.origin, *rotation}};
    if (member.in_sky()) {
        stage_->sky.push_back(index);
    } else {
        stage_->validator.check_cell(position.cell);
    }
    if (member.role == Role::building) stage_->shells[position.cell.value] = {index, member.generation};
    stage_->dress(index);
    stage_->enter(index, span_of(groups_for(member, options.also_in)));
    stage_->place(member);
    return {index, member.generation};
}

void Scene::remove(Instance instance) {
    detail::Member* member = stage_->edit(instance);
    if (member == nullptr) return;
    if (member->in_sky()) std::erase(stage_->sky, instance.index);
    if (const auto shell = stage_->shells.find(member->position.cell.value);
        shell != stage_->shells.end() && shell->second == instance)
        stage_->shells.erase(shell);
    stage_->leave(instance.index);
    stage_->undress(*member);
    member->model = nullptr;
    member->pose.clear();
    member->finishes.clear();
    member->generation = std::max(member->generation + 1, 1U);
    stage_->free_members.give_back(instance.index);
}

void Scene::move(Instance instance, const Position& position, std::span<const CellId> also_in) {
    detail::Member* member = stage_->edit(instance);
    if (member == nullptr) return;
    if (position.cell != member->position.cell && !member->in_sky())
        stage_->validator.check_cell(position.cell);
    const Quat rotation =
        stage_->validator.unit_rotation(position, *member->model).value_or(member->position.frame.rotation);
    member->position = {position.cell, {position.frame.origin, rotation}};
    member->moved = true;
    if (const GroupIds wanted = groups_for(*member, also_in); wanted != groups_now(*stage_, *member)) {
        stage_->leave(instance.index);
        stage_->enter(instance.index, span_of(wanted));
        stage_->place(*member);
    } else {
        stage_->shift(*member);
    }
}

void Scene::set_scale(Instance instance, float scale) {
    detail::Member* member = stage_->edit(instance);
    if (member == nullptr) return;
    member->scale = scale;
    stage_->place(*member);
}

void Scene::set_model(Instance instance, std::shared_ptr<const Model> model) {
    detail::Member* member = stage_->edit(instance);
    if (member == nullptr || !model) return;
    const GroupIds groups = groups_now(*stage_, *member);
    stage_->leave(instance.index);
    stage_->undress(*member);
    if (model->parts.size() != member->model->parts.size()) {
        member->pose.clear();
        member->finishes.clear();
    }
    member->model = std::move(model);
    stage_->dress(instance.index);
    stage_->enter(instance.index, span_of(groups));
    stage_->place(*member);
}

void Scene::set_pose(Instance instance, std::span<const Frame> frames) {
    detail::Member* member = stage_->edit(instance);
    if (member == nullptr) return;
    const std::span<Frame> pose = member->posed();
    std::copy_n(frames.begin(), std::min(frames.size(), pose.size()), pose.begin());
    stage_->shift(*member);
}

void Scene::set_finish(Instance instance, const Finish& finish) {
    detail::Member* member = stage_->edit(instance);
    if (member == nullptr) return;
    member->finishes.assign(member->model->parts.size(), finish);
    stage_->apply_finishes(*member);
    stage_->place(*member);
}

void Scene::set_finish(Instance instance, std::size_t part, const Finish& finish) {
    detail::Member* member = stage_->edit(instance);
    if (member == nullptr || part >= member->model->parts.size()) return;
    member->finishes.resize(member->model->parts.size());
    member->finishes[part] = finish;
    stage_->apply_finishes(*member);
    stage_->place(*member);
}

void Scene::set_lights(Instance instance, bool shining) {
    if (detail::Member* member = stage_->edit(instance)) member->shining = shining;
}

bool Scene::contains(Instance instance) const {
    return stage_->find(instance) != nullptr;
}

std::shared_ptr<const Model> Scene::model(Instance instance) const {
    const detail::Member* member = stage_->find(instance);
    return member != nullptr ? member->model : nullptr;
}

std::optional<Position> Scene::position(Instance instance) const {
    const detail::Member* member = stage_->find(instance);
    if (member == nullptr) return std::nullopt;
    return member->position;
}

std::optional<Position> Scene::position(Instance instance, std::size_t part) const {
    const detail::Member* member = stage_->find(instance);
    if (member == nullptr || part >= member->model->parts.size()) return std::nullopt;
    return Position{member->position.cell, member->frame_of(part)};
}

float Scene::scale(Instance instance) const {
    const detail::Member* member = stage_->find(instance);
    return member != nullptr ? member->scale : 0;
}

std::size_t Scene::instance_count() const {
    return stage_->members.size() - stage_->free_members.size();
}

void Scene::set_landscape(std::shared_ptr<const Landscape> landscape) {
    stage_->retained.landscape = std::move(landscape);
}

void Scene::set_terrain(const world::TerrainMesh& mesh) {
    detail::Retained& retained = stage_->retained;
    const auto [found, is_new] = stage_->terrain_slots.try_emplace(mesh.block.value, 0);
    if (is_new) {
        found->second =
            stage_->free_terrain.take(retained.terrain, retained.terrain_revisions, stage_->terrain_bounds);
    }
    const std::uint32_t slot = found->second;
    retained.terrain[slot] = mesh;
    retained.terrain_revisions[slot] = ++retained.revision;
    stage_->terrain_bounds[slot] = {mesh.block, true, mesh.lowest, mesh.highest};
}

void Scene::remove_terrain(LandblockId block) {
    const auto found = stage_->terrain_slots.find(block.value);
    if (found == stage_->terrain_slots.end()) return;
    stage_->terrain_bounds[found->second].present = false;
    stage_->free_terrain.give_back(found->second);
    stage_->terrain_slots.erase(found);
}

void Scene::set_terrain_detail(bool drawn) {
    stage_->retained.terrain_detail = drawn;
}

void Scene::set_horizon(std::shared_ptr<const Horizon> horizon) {
    stage_->retained.horizon = std::move(horizon);
}

std::size_t Scene::landblock_count() const {
    return stage_->retained.horizon ? stage_->retained.horizon->landblocks : stage_->terrain_slots.size();
}

void Scene::set_interior(LandblockId block, std::shared_ptr<const world::Interior> interior) {
    std::erase_if(stage_->interiors, [&](const auto& known) { return known->block == block; });
    if (interior && interior->block == block) stage_->interiors.push_back(std::move(interior));
}

void Scene::set_atmosphere(const Atmosphere& atmosphere) {
    stage_->retained.atmosphere = atmosphere;
}

const Atmosphere& Scene::atmosphere() const {
    return stage_->retained.atmosphere;
}

void Scene::set_range(float metres) {
    stage_->retained.range = metres;
}

void Scene::set_lines(LandblockId origin, std::span<const Line> lines) {
    stage_->retained.line_origin = origin;
    stage_->retained.lines.assign(lines.begin(), lines.end());
}

}  // namespace acdream::scene
