#include "collision/shapes.hpp"

#include "collision/geometry.hpp"

#include <acdream/base/math.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/world/assets.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace acdream::physics {
namespace {

CollisionModel make_collision_model(const world::Assets& assets,
                                    std::shared_ptr<const world::detail::ModelShape> source) {
    CollisionModel model{.source = std::move(source)};
    for (const auto& part : model.source->parts) {
        if (!part.collides() || !(part.scale.z() > tolerance)) continue;
        const dat::GfxObj& mesh = *part.mesh;
        auto tree = assets.shared<PhysicsBsp>(mesh.id.value, [&] {
            return PhysicsBsp{mesh.physics_bsp, mesh.physics_polygons, mesh.vertices};
        });
        if (!tree->empty()) model.parts.push_back({std::move(tree), &part});
    }
    return model;
}

}  // namespace

CollisionShape CollisionShape::of(const PhysicsBsp& tree, const Frame& frame, float scale) {
    const BspShape bsp{&tree, frame.origin, frame.rotation.toRotationMatrix(), scale};
    return {{bsp.point_to_world(tree.bounds().center).head<2>(), tree.bounds().radius * scale}, bsp};
}

bool CollisionModel::collides() const {
    return !parts.empty() ||
           (setup() != nullptr && !(setup()->cylinders.empty() && setup()->spheres.empty()));
}

void CollisionModel::place(const Frame& frame, float scale, std::span<const Frame> pose,
                           std::vector<CollisionShape>& shapes) const {
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const auto& [tree, part] = parts[at];
        const Frame part_frame =
            world::detail::place_part(frame, scale, pose.empty() ? part->rest : pose[at]);
        // A BSP tree has one scale, so it takes its part's z scale on every axis.
        shapes.push_back(CollisionShape::of(*tree, part_frame, part->scale.z() * scale));
    }
    if (source->has_physics_bsp || setup() == nullptr) return;

    for (const dat::Cylinder& stored : setup()->cylinders) {
        const CylinderShape cylinder{frame.to_outer(unpack(stored.base) * scale), stored.radius * scale,
                                     stored.height * scale, frame.rotation};
        shapes.push_back({{cylinder.origin.head<2>(), cylinder.radius}, cylinder});
    }
    if (!setup()->cylinders.empty()) return;

    for (const dat::Sphere& stored : setup()->spheres) {
        const SphereShape sphere{frame.to_outer(unpack(stored.center) * scale), stored.radius * scale};
        shapes.push_back({{sphere.origin.head<2>(), sphere.radius}, sphere});
    }
}

std::shared_ptr<const CollisionModel> load_collision_model(const world::Assets& assets, dat::ModelId id) {
    return assets.shared<CollisionModel>(
        id.value, [&] { return make_collision_model(assets, world::detail::load_model_shape(assets, id)); });
}

std::shared_ptr<const CollisionModel> load_collision_model(const world::Assets& assets, dat::ModelId id,
                                                           std::optional<std::uint32_t> placement_frame,
                                                           std::span<const dat::PartChange> part_changes) {
    auto usual = load_collision_model(assets, id);
    const dat::Setup* setup = usual->setup();
    if (setup == nullptr || !usual->source->has_physics_bsp) return usual;
    const dat::AnimationFrame* pose = placement_frame ? setup->placements.find(*placement_frame) : nullptr;
    if (placement_frame && pose == nullptr) pose = setup->placements.find(dat::Setup::default_placement);
    if (part_changes.empty() && (pose == nullptr || pose == setup->rest_pose())) return usual;

    auto source = std::make_shared<world::detail::ModelShape>(*usual->source);
    for (world::detail::ShapePart& part : source->parts) {
        if (pose != nullptr && part.index < pose->parts.size())
            part.rest = world::detail::rigid_frame(pose->parts[part.index]);
        for (const dat::PartChange& change : part_changes) {
            if (change.part != part.index) continue;
            // A change to a GfxObj that the dats lack keeps the old part.
            const auto replacement = world::detail::load_model_shape(assets, {change.gfx_obj.value});
            if (replacement->setup || replacement->parts.empty()) continue;
            part.mesh = replacement->parts.front().mesh;
            part.bounds = replacement->parts.front().bounds;
        }
    }
    return std::make_shared<const CollisionModel>(make_collision_model(assets, std::move(source)));
}

}  // namespace acdream::physics
