#include "authoring/model.hpp"

#include "authoring/bsp.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace acdream::demo {
namespace {

bool leaves_texture(const Vertex& corner) {
    return std::min(corner.uv.u, corner.uv.v) < 0 || std::max(corner.uv.u, corner.uv.v) > 1;
}

/// Retail's last level, which draws nothing.
constexpr float terminator_distance = std::numeric_limits<float>::max();
constexpr dat::DegradeLevel terminator{
    {}, dat::DegradeMode::fixed, terminator_distance, terminator_distance, terminator_distance};

}  // namespace

std::uint16_t PolygonPacker::vertex_key(const Vertex& corner) {
    const PackedVec3 position = acdream::pack(corner.position);
    const PackedVec3 normal = acdream::pack(corner.normal);
    const auto [entry, is_new] = keys_.try_emplace(
        {position.x, position.y, position.z, normal.x, normal.y, normal.z, corner.uv.u, corner.uv.v},
        static_cast<std::uint16_t>(keys_.size()));
    if (is_new) vertices_.add(entry->second, {position, normal, {corner.uv}});
    return entry->second;
}

std::int16_t PolygonPacker::surface_index(Id<dat::Surface> surface) {
    const auto index = std::ranges::find(surfaces_, surface) - surfaces_.begin();
    if (index == std::ssize(surfaces_)) surfaces_.push_back(surface);
    return static_cast<std::int16_t>(index);
}

dat::PolygonTable PolygonPacker::pack(const Mesh& mesh) {
    dat::PolygonTable polygons;
    for (const Face& face : mesh.faces) {
        dat::Polygon polygon{.sides = face.sides};
        for (const Vertex& corner : face.corners) polygon.vertices.push_back(vertex_key(corner));
        if (face.material.surface) polygon.front_surface = surface_index(face.material.surface);
        if (face.material.surface && face.material.mapped) {
            polygon.front_uvs.resize(face.corners.size());
            if (std::ranges::any_of(face.corners, leaves_texture))
                polygon.stippling = dat::Polygon::stipple_front;
        } else {
            polygon.stippling = dat::Polygon::no_front_uvs;
        }
        polygons.add(static_cast<std::uint16_t>(polygons.size()), std::move(polygon));
    }
    return polygons;
}

dat::GfxObj gfx_obj_of(const Shape& shape) {
    PolygonPacker packer;
    const Mesh all = Mesh{shape.drawn}.add(shape.doorways);
    dat::GfxObj model{.flags = dat::GfxObj::has_drawing,
                      .sort_center = all.bounds().center,
                      .polygons = packer.pack(all),
                      .drawing_bsp = drawing_tree(all, shape.drawn.faces.size())};
    if (!shape.solid.faces.empty()) {
        model.flags |= dat::GfxObj::has_physics;
        model.physics_polygons = packer.pack(shape.solid);
        model.physics_bsp = physics_tree(shape.solid, shape.doorways, BspFill::solid);
    }
    model.vertices = packer.vertices();
    model.surfaces = packer.surfaces();
    return model;
}

Id<dat::GfxObj> add_gfx_obj(DatBuilder& dats, const Shape& shape, const std::vector<DegradeMesh>& levels,
                            dat::DegradeMode mode) {
    dat::GfxObj model = gfx_obj_of(shape);
    model.id = dats.reserve<dat::GfxObj>();
    if (levels.empty() && mode == dat::DegradeMode::fixed) return dats.add(std::move(model));

    const auto level_until = [&levels](std::size_t next, Id<dat::GfxObj> id, dat::DegradeMode turning) {
        constexpr float horizon = 10000;
        const float farthest = next < levels.size() ? levels[next].from : horizon;
        return dat::DegradeLevel{id, turning, farthest / 4, farthest / 2, farthest};
    };
    dat::DegradeTable table{.levels = {level_until(0, model.id, mode)}};
    for (const DegradeMesh& level : levels) {
        const auto id = level.mesh.faces.empty() ? Id<dat::GfxObj>{} : dats.add(gfx_obj_of({level.mesh}));
        table.levels.push_back(level_until(table.levels.size(), id, level.mode));
    }
    if (!table.levels.back().gfx_obj) table.levels.back() = terminator;
    model.degrade = dats.add(std::move(table));
    return dats.add(std::move(model));
}

dat::Setup setup_of(std::vector<Id<dat::GfxObj>> parts, const dat::AnimationFrame& pose, const Mesh& whole) {
    dat::Setup setup{
        .parts = std::move(parts), .sorting_sphere = whole.bounds(), .selection_sphere = whole.bounds()};
    setup.placements.add(dat::Setup::default_placement, pose);
    for (const Face& face : whole.faces) {
        for (const Vertex& corner : face.corners) {
            setup.height = std::max(setup.height, corner.position.z());
            setup.radius = std::max(setup.radius, std::hypot(corner.position.x(), corner.position.y()));
        }
    }
    return setup;
}

dat::Setup setup_of(DatBuilder& dats, const Shape& shape, const std::vector<DegradeMesh>& levels) {
    dat::Setup setup = setup_of({add_gfx_obj(dats, shape, levels)}, {.parts = {PackedFrame{}}}, shape.drawn);
    if (!shape.solid.faces.empty()) setup.flags |= dat::Setup::has_physics_bsp;
    return setup;
}

dat::Setup post_of(DatBuilder& dats, const Mesh& mesh, float radius, const std::vector<DegradeMesh>& levels) {
    dat::Setup setup = setup_of(dats, {mesh}, levels);
    setup.cylinders = {{{}, radius, setup.height}};
    setup.radius = radius;
    return setup;
}

dat::ModelId add_prop(DatBuilder& dats, const Shape& shape, float range) {
    return as_model(add_gfx_obj(dats, shape, {{{}, range}}));
}

dat::ModelId add_marker(DatBuilder& dats, const Mesh& mesh) {
    dat::GfxObj model = gfx_obj_of({mesh});
    model.id = dats.reserve<dat::GfxObj>();
    model.degrade =
        dats.add(dat::DegradeTable{.levels = {{model.id, dat::DegradeMode::fixed, 0, 0, 0}, terminator}});
    return as_model(dats.add(setup_of({dats.add(std::move(model))}, {.parts = {PackedFrame{}}}, mesh)));
}

Id<dat::GfxObj> add_sprite(DatBuilder& dats, const Material& material, float width) {
    const Mesh square =
        Mesh{}.card(material, {0, 0, -width / 2}, {width / 2, 0, 0}, {0, 0, width}).add_backs();
    return add_gfx_obj(dats, {square}, {}, dat::DegradeMode::face_viewer);
}

}  // namespace acdream::demo
