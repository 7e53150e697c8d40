#include "collision/solid.hpp"

namespace acdream::physics {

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
    return assets.shared<Model>(id.value, [&] {
        Model model{.shape = world::detail::load_model_shape(assets, id)};
        for (const auto& part : model.shape->parts) {
            if (!part.collides() || !(part.scale.z() > tolerance)) continue;
            const dat::GfxObj& mesh = *part.mesh;
            const std::uint32_t mesh_id =
                model.setup() != nullptr ? model.setup()->parts[part.index].value : id.value;
            auto tree = assets.shared<Tree>(
                mesh_id, [&] { return Tree{mesh.physics_bsp, mesh.physics_polygons, mesh.vertices}; });
            if (!tree->empty()) model.parts.push_back({std::move(tree), &part});
        }
        return model;
    });
}

}  // namespace acdream::physics
