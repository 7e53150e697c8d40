#pragma once

#include "collision/tree.hpp"

#include <acdream/dat/appearance.hpp>
#include <acdream/world/detail/model_shape.hpp>

#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace acdream::physics {

/// A tree, and where its own space lies.
struct PlacedTree {
    const Tree* tree = nullptr;
    Vec3 origin = Vec3::Zero();
    Mat3 rotation = Mat3::Identity();
    float scale = 1;

    [[nodiscard]] Vec3 vector_in(const Vec3& vector) const {
        return Vec3{rotation.col(0).dot(vector), rotation.col(1).dot(vector), rotation.col(2).dot(vector)} *
               (1 / scale);
    }
    [[nodiscard]] Vec3 point_in(const Vec3& point) const { return vector_in(point - origin); }
    [[nodiscard]] Sphere sphere_in(const Sphere& sphere) const {
        return {point_in(sphere.center), sphere.radius * (1 / scale)};
    }
    /// The world's up, in the tree's space.
    [[nodiscard]] Vec3 up() const { return rotation.row(2); }

    [[nodiscard]] Vec3 vector_out(const Vec3& vector) const { return rotation * vector * scale; }
    [[nodiscard]] Vec3 point_out(const Vec3& point) const { return origin + vector_out(point); }
    [[nodiscard]] Vec3 normal_of(const Polygon& polygon) const { return rotation * polygon.plane().normal; }
    [[nodiscard]] Plane plane_of(const Polygon& polygon) const {
        return Plane{normal_of(polygon), polygon.plane().offset * scale}.moved(origin);
    }
};

/// Always upright, however its object is tilted.
struct Cylinder {
    Vec3 origin = Vec3::Zero();  ///< The middle of its base.
    float radius = 0;
    float height = 0;
    Quat rotation = Quat::Identity();  ///< Its object's.
};

struct Ball {
    Vec3 origin = Vec3::Zero();
    float radius = 0;
    bool is_creature = false;
};

/// The circle that something lies within, seen from above.
struct Footprint {
    Vec2 center = Vec2::Zero();
    float radius = 0;

    [[nodiscard]] Footprint moved(const Vec3& by) const { return {center + by.head<2>(), radius}; }
    [[nodiscard]] bool overlaps(const Footprint& other) const {
        return (center - other.center).squaredNorm() <= squared(radius + other.radius);
    }
};

/// One thing to collide with.
struct Solid {
    Footprint footprint;
    std::variant<PlacedTree, Cylinder, Ball> shape;

    [[nodiscard]] static Solid of(const Tree& tree, const Frame& frame, float scale);

    /// Calls `use` with the shape, moved by `shift`.
    decltype(auto) visit(const Vec3& shift, auto&& use) const {
        return std::visit(
            [&](auto moved) {
                moved.origin += shift;
                return use(moved);
            },
            shape);
    }
};

/// What a GfxObj or a Setup collides by: its parts' trees, else its cylinders, else its spheres.
struct Model {
    struct Part {
        std::shared_ptr<const Tree> tree;
        const world::detail::ShapePart* shape = nullptr;
    };

    std::shared_ptr<const world::detail::ModelShape> shape;
    std::vector<Part> parts;  ///< Only those with trees.

    /// Null for a GfxObj.
    [[nodiscard]] const dat::Setup* setup() const { return shape->setup.get(); }
    [[nodiscard]] bool collides() const;
    /// `pose` has a frame for each of `parts`, or is empty for the model at rest.
    void place(const Frame& frame, float scale, std::span<const Frame> pose,
               std::vector<Solid>& solids) const;
};

/// Never null.
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id);
/// Returns a model in a placement frame and with parts replaced, as `BodyOptions` describes.
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id,
                                                      std::optional<std::uint32_t> placement_frame,
                                                      std::span<const dat::PartChange> part_changes);

}  // namespace acdream::physics
