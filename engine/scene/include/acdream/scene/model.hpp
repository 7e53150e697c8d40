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

/// One level of detail.
struct Level {
    std::shared_ptr<const Mesh> mesh;  ///< Null draws nothing.
    std::vector<Material> materials;   ///< One for each of the mesh's ranges.
    /// Used below this distance from the shape's centre, in metres before scaling.
    float until = std::numeric_limits<float>::infinity();
    dat::DegradeMode facing = dat::DegradeMode::fixed;
};

/// A rigid thing with its materials resolved.
struct Shape {
    static constexpr std::size_t max_levels = 8;

    std::vector<Level> levels;  ///< Nearest first; the last has no limit.
    Vec3 center = Vec3::Zero();
    float radius = 0;  ///< Holds every level, however it faces.

    [[nodiscard]] std::size_t bytes() const;
};

struct ModelPart {
    std::shared_ptr<const Shape> shape;  ///< Null if hidden.
    Frame frame;                         ///< At rest, in the model's space.
    Vec3 scale = Vec3::Ones();
};

/// Shines only indoors.
struct PointLight {
    Vec3 origin = Vec3::Zero();
    Vec3 color = Vec3::Ones();
    float intensity = 0;
    float falloff = 0;  ///< Metres.
};

/// A point of a part lands at: instance frame, scale, part frame, part scale, point.
struct Model {
    dat::ModelId id;                          ///< 0 for a room.
    std::shared_ptr<const dat::Setup> setup;  ///< Null unless made from one.
    std::vector<ModelPart> parts;             ///< In the Setup's order, hidden ones too.
    std::vector<PointLight> lights;
    float scale = 1;
    world::WeakAssets assets;  ///< What it was loaded from. A Scene checks its positions against them.

    [[nodiscard]] std::size_t bytes() const;
};

/// A GfxObj or a Setup. Null, with one log line, if it is missing or damaged; a damaged part or surface
/// costs only itself.
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id);
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, dat::ModelId id,
                                                      const Appearance& appearance);
template <class Record>
    requires std::same_as<Record, dat::Setup> || std::same_as<Record, dat::GfxObj>
[[nodiscard]] std::shared_ptr<const Model> load_model(const world::Assets& assets, Id<Record> id,
                                                      const std::same_as<Appearance> auto&... appearance) {
    return load_model(assets, dat::ModelId{id.value}, appearance...);
}
/// The walls of an indoor cell, in the cell's frame.
[[nodiscard]] std::shared_ptr<const Model> load_room(const world::Assets& assets, const dat::EnvCell& cell);

}  // namespace acdream::scene
