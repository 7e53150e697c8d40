#pragma once

#include "authoring/dat_builder.hpp"
#include "authoring/mesh.hpp"

#include <acdream/dat/model.hpp>

#include <array>
#include <map>

namespace acdream::demo {

/// Turns meshes into polygon tables that share one vertex table and one list of surfaces.
class PolygonPacker {
public:
    /// Packs a mesh's faces. Those with no material get no UVs.
    [[nodiscard]] dat::PolygonTable pack(const Mesh& mesh);
    [[nodiscard]] const dat::VertexTable& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<Id<dat::Surface>>& surfaces() const { return surfaces_; }

private:
    std::uint16_t vertex_key(const Vertex& corner);
    std::int16_t surface_index(Id<dat::Surface> surface);

    dat::VertexTable vertices_;
    std::vector<Id<dat::Surface>> surfaces_;
    std::map<std::array<float, 8>, std::uint16_t> keys_;
};

struct Shape {
    Mesh drawn;
    Mesh solid;     ///< Closed, but for the doorways; or empty.
    Mesh doorways;  ///< A building's portals, facing outwards.
};

[[nodiscard]] dat::GfxObj gfx_obj_of(const Shape& shape);

/// One level of detail of a model: its mesh from some distance on.
struct DegradeMesh {
    Mesh mesh;   ///< Empty to draw nothing.
    float from;  ///< Metres.
    dat::DegradeMode mode = dat::DegradeMode::fixed;
};

/// Adds a model with a degrade table. Levels come nearest first.
Id<dat::GfxObj> add_gfx_obj(DatBuilder& dats, const Shape& shape, const std::vector<DegradeMesh>& levels = {},
                            dat::DegradeMode mode = dat::DegradeMode::fixed);

/// A Setup of parts that stand in `pose`, and together look like `whole`.
[[nodiscard]] dat::Setup setup_of(std::vector<Id<dat::GfxObj>> parts, const dat::AnimationFrame& pose,
                                  const Mesh& whole);
/// A Setup of one part, which is added.
[[nodiscard]] dat::Setup setup_of(DatBuilder& dats, const Shape& shape,
                                  const std::vector<DegradeMesh>& levels = {});

/// A Setup of one part that collides as an upright cylinder.
[[nodiscard]] dat::Setup post_of(DatBuilder& dats, const Mesh& mesh, float radius,
                                 const std::vector<DegradeMesh>& levels = {});
/// A model that draws nothing from `range` metres on.
dat::ModelId add_prop(DatBuilder& dats, const Shape& shape, float range = 150);
/// An editor's marker, as in retail's cells: its degrade table hides it at every distance.
dat::ModelId add_marker(DatBuilder& dats, const Mesh& mesh);

/// A square that always faces the viewer, for particles.
Id<dat::GfxObj> add_sprite(DatBuilder& dats, const Material& material, float width);

}  // namespace acdream::demo
