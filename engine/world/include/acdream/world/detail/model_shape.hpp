#pragma once

#include <acdream/dat/model.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/shapes.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

// A model's collision geometry and bounding boxes, shared by the cell search and physics.

namespace acdream::world::detail {

/// Returns a polygon's vertex positions. Empty if it names a vertex that is missing.
[[nodiscard]] std::vector<Vec3> corners_of(const dat::Polygon& polygon, const dat::VertexTable& vertices);
/// Returns a polygon's plane, facing the side from which the corners run anticlockwise. Empty if it has no
/// area.
[[nodiscard]] std::optional<Plane> plane_of(std::span<const Vec3> corners);
/// Unpacks a stored frame and normalises its rotation. A zero or non-finite rotation becomes the identity.
[[nodiscard]] Frame rigid_frame(const PackedFrame& stored);

/// One part of a model, at rest.
struct ShapePart {
    std::shared_ptr<const dat::GfxObj> mesh;
    std::size_t index = 0;  ///< Among the Setup's parts.
    Frame rest;             ///< In the object's space.
    Vec3 scale = Vec3::Ones();
    Box bounds;  ///< In the mesh's space.

    [[nodiscard]] bool collides() const {
        return !mesh->physics_polygons.empty() && !mesh->physics_bsp.nodes.empty();
    }
};

/// The parts of a GfxObj or a Setup. Those that cannot be read are left out.
struct ModelShape {
    std::shared_ptr<const dat::Setup> setup;  ///< Null for a GfxObj.
    std::vector<ShapePart> parts;
    bool has_physics_bsp = false;  ///< Some part collides.
};

/// Loads a model's shape through the cache. Never null.
[[nodiscard]] std::shared_ptr<const ModelShape> load_model_shape(const Assets& assets, dat::ModelId model);

/// A part's frame, from its frame in an object of some scale.
[[nodiscard]] inline Frame place_part(const Frame& object, float scale, const Frame& part) {
    return object * Frame{part.origin * scale, part.rotation};
}
/// The oriented bounding box of a part of an object at rest.
[[nodiscard]] Box box_of(const ShapePart& part, const Frame& object, float scale);

}  // namespace acdream::world::detail
