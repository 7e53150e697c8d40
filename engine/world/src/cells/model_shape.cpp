#include <acdream/world/detail/model_shape.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::world::detail {
namespace {

Box bounds_of(const dat::VertexTable& vertices) {
    Eigen::AlignedBox3f bounds;
    for (const auto& [key, vertex] : vertices) bounds.extend(unpack(vertex.position));
    if (bounds.isEmpty()) return {};
    return {bounds.center(), (bounds.sizes() / 2).asDiagonal()};
}

ModelShape make_model_shape(const Assets& assets, dat::ModelId model) {
    ModelShape shape;
    const auto add_part = [&](Id<dat::GfxObj> id, ShapePart part) {
        part.mesh = assets.get(id);
        if (!part.mesh) return;
        part.bounds = bounds_of(part.mesh->vertices);
        shape.parts.push_back(std::move(part));
    };
    if (dat::is_gfx_obj(model)) {
        add_part({model.value}, {});
    } else if (shape.setup = assets.get(Id<dat::Setup>{model.value}); shape.setup) {
        const dat::Setup& setup = *shape.setup;
        const dat::AnimationFrame* pose = setup.rest_pose();
        for (std::size_t index = 0; index < setup.parts.size(); ++index) {
            ShapePart part{.index = index};
            if (pose != nullptr && index < pose->parts.size()) part.rest = rigid_frame(pose->parts[index]);
            if (index < setup.scales.size()) part.scale = unpack(setup.scales[index]);
            add_part(setup.parts[index], std::move(part));
        }
    }
    shape.has_physics_bsp = std::ranges::any_of(shape.parts, &ShapePart::collides);
    return shape;
}

}  // namespace

std::vector<Vec3> corners_of(const dat::Polygon& polygon, const dat::VertexTable& vertices) {
    std::vector<Vec3> corners;
    corners.reserve(polygon.vertices.size());
    for (const std::uint16_t key : polygon.vertices) {
        const dat::Vertex* vertex = vertices.find(key);
        if (vertex == nullptr) return {};
        corners.push_back(unpack(vertex->position));
    }
    return corners;
}

std::optional<Plane> plane_of(std::span<const Vec3> corners) {
    Vec3 area = Vec3::Zero();
    for (std::size_t at = 2; at < corners.size(); ++at) {
        area += (corners[at - 1] - corners[0]).cross(corners[at] - corners[0]);
    }
    if (!std::isnormal(area.squaredNorm())) return std::nullopt;
    Vec3 sum = Vec3::Zero();
    for (const Vec3& corner : corners) sum += corner;
    return Plane::through(sum / static_cast<float>(corners.size()), area.normalized());
}

Frame rigid_frame(const PackedFrame& stored) {
    Frame frame = unpack(stored);
    if (!std::isnormal(frame.rotation.squaredNorm())) return {.origin = frame.origin};
    frame.rotation.normalize();
    return frame;
}

std::shared_ptr<const ModelShape> load_model_shape(const Assets& assets, dat::ModelId model) {
    return assets.shared<ModelShape>(model.value, [&] { return make_model_shape(assets, model); });
}

Box box_of(const ShapePart& part, const Frame& object, float scale) {
    const Frame frame = place_part(object, scale, part.rest);
    const Mat3 axes = frame.rotation.toRotationMatrix() * (part.scale * scale).asDiagonal();
    return {frame.origin + axes * part.bounds.center, axes * part.bounds.half_axes};
}

}  // namespace acdream::world::detail
