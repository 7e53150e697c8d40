#pragma once

#include <acdream/dat/model.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/shapes.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

// The room that a model takes up, as the cell search and physics both need it.

namespace acdream::world::detail {

/// Empty if the polygon names a vertex that is missing.
[[nodiscard]] std::vector<Vec3> corners_of(const dat::Polygon& polygon, const dat::VertexTable& vertices);
/// Faces the side from which the corners run anticlockwise. Empty if they enclose nothing.
[[nodiscard]] std::optional<Plane> plane_of(std::span<const Vec3> corners);
/// A stored frame with its rotation normalised; one that is no rotation becomes none.
[[nodiscard]] Frame rigid_frame(const PackedFrame& stored);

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

/// A GfxObj or a Setup. Parts that cannot be read are left out.
struct ModelShape {
    std::shared_ptr<const dat::Setup> setup;  ///< Null for a GfxObj.
    std::vector<ShapePart> parts;
    bool has_tree = false;  ///< Some part collides.
};

/// Never null.
[[nodiscard]] std::shared_ptr<const ModelShape> load_model_shape(const Assets& assets, dat::ModelId model);

/// A part's frame, from its frame in an object of some scale.
[[nodiscard]] inline Frame place_part(const Frame& object, float scale, const Frame& part) {
    return object * Frame{part.origin * scale, part.rotation};
}
/// The box around a part of an object at rest.
[[nodiscard]] Box box_of(const ShapePart& part, const Frame& object, float scale);

}  // namespace acdream::world::detail
