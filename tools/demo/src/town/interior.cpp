#include "town/interior.hpp"

#include "authoring/bsp.hpp"
#include "authoring/model.hpp"
#include "town/clipping.hpp"

#include <cmath>

namespace acdream::demo {
namespace {

/// Retail sets this on the portals that lead outdoors.
constexpr std::uint16_t exit_flag = 0x4;

std::uint16_t count_of(const auto& list) {
    return static_cast<std::uint16_t>(list.size());
}

Face where_they_meet(const Mesh& hull, const std::vector<Face>& others) {
    for (const Face& face : hull.faces)
        for (const Face& other : others)
            if (Face shared = shared_with(face, other); !shared.empty()) return shared;
    return {};
}

/// As in retail's houses, the polygon of a portal between rooms faces out of its cell.
std::vector<Openings> openings_between(const std::vector<CellShape>& rooms) {
    constexpr std::uint16_t flags = dat::PortalFlags::exact_match;
    std::vector<Openings> openings(rooms.size());
    for (std::uint16_t later = 0; later < count_of(rooms); ++later) {
        for (std::uint16_t earlier = 0; earlier < later; ++earlier) {
            const Face shared = where_they_meet(rooms[earlier].hull, rooms[later].hull.faces);
            if (shared.empty()) continue;
            const std::uint16_t onward = count_of(openings[earlier]);
            openings[earlier].push_back({shared.reversed(), {flags, 0, later, count_of(openings[later])}});
            openings[later].push_back({shared, {flags, 0, earlier, onward}});
        }
    }
    return openings;
}

}  // namespace

dat::CellStructure structure_of(const CellShape& room, const Openings& openings, const Material& invisible,
                                dat::EnvCell& cell, float light_grid) {
    Mesh walls = room.hull;
    Mesh gaps;
    for (const Opening& opening : openings) {
        cut_out_of(walls, opening.face);
        gaps.faces.push_back(opening.face);
    }
    Mesh drawn = subdivided(walls, light_grid);
    weld(drawn);
    drawn.add(room.trim);

    dat::CellStructure structure;
    for (const Opening& opening : openings) {
        cell.portals.push_back(opening.portal);
        cell.portals.back().polygon =
            static_cast<std::uint16_t>(drawn.faces.size() + structure.portal_polygons.size());
        structure.portal_polygons.push_back(cell.portals.back().polygon);
    }
    const Frame inward{-unpack(cell.frame.origin)};
    drawn = Mesh{}.add(drawn, inward).add(gaps.paint(invisible), inward);
    walls = Mesh{}.add(walls.paint({}), inward);

    PolygonPacker packer;
    structure.polygons = packer.pack(drawn);
    structure.physics_polygons = packer.pack(walls);
    structure.vertices = packer.vertices();
    structure.cell_bsp = cell_tree(Mesh{}.add(room.hull, inward));
    structure.physics_bsp = physics_tree(walls, {}, BspFill::hollow);
    if (room.has_drawing_tree) structure.drawing_bsp = drawing_tree(drawn, drawn.faces.size());
    cell.surfaces = packer.surfaces();
    return structure;
}

CellShape::CellShape(const Mesh& solid, const CellMaterials& cell_materials) {
    for (const Face& face : solid.faces) {
        Points outline;
        for (const Vertex& corner : face.corners) outline.insert(outline.begin(), corner.position);
        const float up = -face.plane().normal.z;
        hull.polygon(up > 0.5F    ? cell_materials.floor
                     : up < -0.5F ? cell_materials.ceiling
                                  : cell_materials.walls,
                     outline);
    }
}

CellShape& CellShape::put(dat::ModelId model, const Frame& frame) {
    objects.push_back({model, pack(frame)});
    return *this;
}

Mesh steps_over(const Material& treads, const Material& risers, const Vec3& top, const Vec3& foot,
                float half_width) {
    constexpr int count = 20;
    const Vec3 step = (foot - top) / count;
    const Vec3 side{std::copysign(half_width, step.y()), 0, 0};
    Mesh mesh;
    for (const float index : spread(1, count - 1, count - 1)) {
        const Vec3 back = top + index * step;
        const Vec3 nose = back + Vec3{0, step.y(), 0};
        const Vec3 below = back + step;
        mesh.polygon(treads, {back - side, back + side, nose + side, nose - side});
        mesh.polygon(risers, {nose - side, nose + side, below + side, below - side});
    }
    return mesh;
}

Interior::Interior(DatBuilder& dats, const std::vector<CellShape>& rooms, const Mesh& doorways,
                   const Material& invisible) {
    constexpr std::uint16_t in_front = dat::PortalFlags::exact_match | dat::PortalFlags::portal_side;
    std::vector<Openings> openings = openings_between(rooms);
    for (const Face& doorway : doorways.faces) {
        for (std::uint16_t room = 0; room < count_of(rooms); ++room) {
            const Face exit = where_they_meet(rooms[room].hull, {doorway});
            if (exit.empty()) continue;
            entrances_.push_back({in_front, room, count_of(openings[room])});
            openings[room].push_back(
                {exit, {in_front | exit_flag, 0, dat::CellPortal::outdoors, dat::CellPortal::outdoors}});
        }
    }

    dat::Environment environment{.id = dats.reserve<dat::Environment>()};
    for (const CellShape& room : rooms) {
        dat::EnvCell cell{.flags = entrances_.empty() ? 0 : dat::EnvCell::seen_outside,
                          .environment = environment.id,
                          .structure = count_of(cells_),
                          .objects = room.objects};
        // A building's cells share its frame; a dungeon's each have their own.
        const PackedVec3 middle = room.hull.bounds().center;
        if (entrances_.empty()) cell.frame.origin = {std::round(middle.x), std::round(middle.y), 0};
        environment.structures.add(cell.structure,
                                   structure_of(room, openings[cell.structure], invisible, cell));
        cells_.push_back(std::move(cell));
    }
    dats.add(std::move(environment));
}

std::vector<dat::BuildingPortal> Interior::place(DatBuilder& dats, const Frame& frame,
                                                 dat::LandblockInfo& block) const {
    const auto number = [first = CellId::first_indoor + block.cell_count](std::size_t index) {
        return static_cast<std::uint16_t>(first + index);
    };
    std::vector<std::uint16_t> all;
    for (const dat::EnvCell& cell : cells_) all.push_back(number(cell.structure));
    block.cell_count += count_of(cells_);

    for (dat::EnvCell cell : cells_) {
        cell.id = CellId::in(block.id, number(cell.structure));
        cell.frame = pack(frame * unpack(cell.frame));
        cell.visible_cells = all;
        std::erase(cell.visible_cells, cell.id.index());
        for (dat::CellPortal& portal : cell.portals)
            if (portal.other_cell != dat::CellPortal::outdoors) portal.other_cell = number(portal.other_cell);
        for (dat::StaticObject& object : cell.objects) object.frame = pack(frame * unpack(object.frame));
        dats.add_to_cell_dat(cell);
    }
    std::vector<dat::BuildingPortal> portals = entrances_;
    for (dat::BuildingPortal& portal : portals)
        portal = {portal.flags, number(portal.other_cell), portal.other_portal, all};
    return portals;
}

}  // namespace acdream::demo
