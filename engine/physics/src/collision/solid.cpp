#include "collision/solid.hpp"

namespace acdream::physics {
namespace {

Model make_model(const world::Assets& assets, std::shared_ptr<const world::detail::ModelShape> shape) {
    Model model{.shape = std::move(shape)};
    for (const auto& part : model.shape->parts) {
        if (!part.collides() || !(part.scale.z() > tolerance)) continue;
        const dat::GfxObj& mesh = *part.mesh;
        auto tree = assets.shared<Tree>(
            mesh.id.value, [&] { return Tree{mesh.physics_bsp, mesh.physics_polygons, mesh.vertices}; });
        if (!tree->empty()) model.parts.push_back({std::move(tree), &part});
    }
    return model;
}

}  // namespace

Solid Solid::of(const Tree& tree, const Frame& frame, float scale) {
    const PlacedTree placed{&tree, frame.origin, frame.rotation.toRotationMatrix(), scale};
    return {{placed.point_out(tree.bounds().center).head<2>(), tree.bounds().radius * scale}, placed};
}

bool Model::collides() const {
    return !parts.empty() ||
           (setup() != nullptr && !(setup()->cylinders.empty() && setup()->spheres.empty()));
}

void Model::place(const Frame& frame, float scale, std::span<const Frame> pose,
                  std::vector<Solid>& solids) const {
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const auto& [tree, part] = parts[at];
        const Frame placed = world::detail::place_part(frame, scale, pose.empty() ? part->rest : pose[at]);
        // A tree cannot be stretched: it takes its part's z scale on every axis.
        solids.push_back(Solid::of(*tree, placed, part->scale.z() * scale));
    }
    if (shape->has_tree || setup() == nullptr) return;

    for (const dat::Cylinder& stored : setup()->cylinders) {
        const Cylinder cylinder{frame.to_outer(unpack(stored.base) * scale), stored.radius * scale,
                                stored.height * scale, frame.rotation};
        solids.push_back({{cylinder.origin.head<2>(), cylinder.radius}, cylinder});
    }
    if (!setup()->cylinders.empty()) return;

    for (const dat::Sphere& stored : setup()->spheres) {
        const Ball ball{frame.to_outer(unpack(stored.center) * scale), stored.radius * scale};
        solids.push_back({{ball.origin.head<2>(), ball.radius}, ball});
    }
}

std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id) {
    return assets.shared<Model>(
        id.value, [&] { return make_model(assets, world::detail::load_model_shape(assets, id)); });
}

std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id,
                                        std::optional<std::uint32_t> placement_frame,
                                        std::span<const dat::PartChange> part_changes) {
    auto usual = load_model(assets, id);
    const dat::Setup* setup = usual->setup();
    if (setup == nullptr || !usual->shape->has_tree) return usual;
    const dat::AnimationFrame* pose = placement_frame ? setup->placements.find(*placement_frame) : nullptr;
    if (placement_frame && pose == nullptr) pose = setup->placements.find(dat::Setup::default_placement);
    if (part_changes.empty() && (pose == nullptr || pose == setup->rest_pose())) return usual;

    auto shape = std::make_shared<world::detail::ModelShape>(*usual->shape);
    for (world::detail::ShapePart& part : shape->parts) {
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
    return std::make_shared<const Model>(make_model(assets, std::move(shape)));
}

}  // namespace acdream::physics
