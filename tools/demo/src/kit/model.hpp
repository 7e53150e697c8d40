#pragma once

#include "kit/catalog.hpp"
#include "kit/mesh.hpp"

#include <acdream/dat/model.hpp>

#include <array>
#include <map>

namespace acdream::demo {

/// Turns meshes into polygon tables that share one vertex table and one list of surfaces.
class PolygonPacker {
public:
    /// Faces with no material get no UVs.
    [[nodiscard]] dat::PolygonTable pack(const Mesh& mesh);
    [[nodiscard]] const dat::VertexTable& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<Id<dat::Surface>>& surfaces() const { return surfaces_; }

private:
    std::uint16_t vertex_key(const Corner& corner);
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

/// A stand-in for a model that is far away.
struct Distant {
    Mesh mesh;   ///< Empty to draw nothing.
    float from;  ///< Metres.
    dat::DegradeMode mode = dat::DegradeMode::fixed;
};

/// Adds a model with a degrade table. Levels come nearest first.
Id<dat::GfxObj> add_gfx_obj(Catalog& catalog, const Shape& shape, const std::vector<Distant>& levels = {},
                            dat::DegradeMode mode = dat::DegradeMode::fixed);

/// A Setup of parts that stand in `pose`, and together look like `whole`.
[[nodiscard]] dat::Setup setup_of(std::vector<Id<dat::GfxObj>> parts, const dat::AnimationFrame& pose,
                                  const Mesh& whole);
/// A Setup of one part, which is added.
[[nodiscard]] dat::Setup setup_of(Catalog& catalog, const Shape& shape,
                                  const std::vector<Distant>& levels = {});

/// A Setup of one part that collides as an upright cylinder.
[[nodiscard]] dat::Setup post_of(Catalog& catalog, const Mesh& mesh, float radius,
                                 const std::vector<Distant>& levels = {});
/// A model that draws nothing from `range` metres on.
dat::ModelId add_prop(Catalog& catalog, const Shape& shape, float range = 150);
/// An editor's marker, as in retail's cells: its degrade table hides it at every distance.
dat::ModelId add_marker(Catalog& catalog, const Mesh& mesh);

/// A square that always faces the viewer, for particles.
Id<dat::GfxObj> add_sprite(Catalog& catalog, const Material& material, float width);

}  // namespace acdream::demo
