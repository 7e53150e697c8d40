#pragma once

#include <acdream/base/math.hpp>
#include <acdream/scene/appearance.hpp>
#include <acdream/scene/material.hpp>
#include <acdream/scene/mesh.hpp>

#include <concepts>
#include <limits>
#include <memory>
#include <vector>

// Models are immutable and shared, down to their meshes and images. Any thread may load them.

namespace acdream::scene {

/// One level of detail (LOD) of a shape.
struct Lod {
    std::shared_ptr<const Mesh> mesh;  ///< Null draws nothing.
    std::vector<Material> materials;   ///< One for each of the mesh's ranges.
    /// The distance from the shape's centre below which it is used, in metres before scaling.
    float max_distance = std::numeric_limits<float>::infinity();
    /// How it turns towards the camera, if it is a billboard.
    dat::DegradeMode facing = dat::DegradeMode::fixed;
};

/// A GfxObj or an EnvCell as it is drawn: its LODs, with their materials, and its bounding sphere.
struct Shape {
    static constexpr std::size_t max_levels = 8;

    std::vector<Lod> levels;  ///< Nearest first; the last has no limit.
    Vec3 center = Vec3::Zero();
    float radius = 0;  ///< Bounds every LOD, however it faces.

    [[nodiscard]] std::size_t bytes() const;
};

/// One part of a model: a shape and its transform.
struct ModelPart {
    std::shared_ptr<const Shape> shape;  ///< Null if hidden.
    Frame frame;                         ///< At rest, in the model's space.
    Vec3 scale = Vec3::Ones();
};

/// A point light. It lights only what is indoors.
struct PointLight {
    Vec3 origin = Vec3::Zero();
    Vec3 color = Vec3::Ones();
    float intensity = 0;
    float falloff = 0;  ///< Metres.
};

/// A GfxObj, Setup or EnvCell that is ready to draw. A vertex is transformed by its part's scale, its part's
/// frame, the model's scale and then the instance's frame.
struct Model {
    dat::ModelId id;                          ///< 0 for an EnvCell.
    std::shared_ptr<const dat::Setup> setup;  ///< Null unless made from one.
    std::vector<ModelPart> parts;             ///< In the Setup's order, hidden ones too.
    std::vector<PointLight> lights;
    float scale = 1;
    world::WeakAssets assets;  ///< What it was loaded from. A Scene checks its positions against them.

    [[nodiscard]] std::size_t bytes() const;
};

/// Loads a GfxObj or a Setup. Null, with one log line, if it is missing or damaged. A damaged part or surface
/// is left out.
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id);
/// Loads a GfxObj or a Setup with an appearance applied. Null, with one log line, if it is missing or
/// damaged.
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id,
                                                      const Appearance& appearance);
/// Loads a model by a typed id, with or without an appearance.
template <class Record>
    requires std::same_as<Record, dat::Setup> || std::same_as<Record, dat::GfxObj>
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, Id<Record> id,
                                                      const std::same_as<Appearance> auto&... appearance) {
    return load_model(assets, dat::ModelId{id.value}, appearance...);
}
/// Loads the geometry of an EnvCell, in the cell's frame.
[[nodiscard]] std::shared_ptr<const Model> load_env_cell(const world::Assets& assets,
                                                         const dat::EnvCell& cell);

}  // namespace acdream::scene
