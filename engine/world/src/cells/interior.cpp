#include <acdream/world/cells.hpp>
#include <acdream/world/detail/model_shape.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace acdream::world {
namespace {

/// The most EnvCells in a landblock: their ids stop short of its two other records.
constexpr std::uint32_t max_cells = dat::LandblockInfo::cell_index - CellId::first_indoor;
/// After this many unreadable cells in a row, the landblock's count of cells is taken to be wrong.
constexpr int max_missing_in_a_row = 64;

/// Returns the planes of a cell's BSP tree, which is a chain: the inside is in front of every node.
std::vector<Plane> boundary_of(const dat::BspTree& tree, const Frame& frame) {
    std::vector<Plane> planes;
    for (std::size_t at = 0; at < tree.nodes.size() && !tree.nodes[at].is_leaf();
         at = static_cast<std::size_t>(tree.nodes[at].front)) {
        const dat::Plane& plane = tree.nodes[at].plane;
        planes.push_back(Plane{unpack(plane.normal), plane.d}.to_outer(frame));
    }
    return planes;
}

std::optional<Portal> make_portal(const Cell& cell, const dat::CellPortal& stored) {
    const dat::Polygon* polygon = cell.structure->polygons.find(stored.polygon);
    if (polygon == nullptr) return std::nullopt;
    Portal portal{.corners = detail::corners_of(*polygon, cell.structure->vertices)};
    const auto plane = detail::plane_of(portal.corners);
    if (!plane || stored.other_cell < CellId::first_indoor) return std::nullopt;
    const bool cell_in_front = (stored.flags & dat::PortalFlags::portal_side) != 0;
    portal.plane = (cell_in_front ? *plane : Plane{-plane->normal, -plane->offset}).to_outer(cell.frame);
    for (Vec3& corner : portal.corners) corner = cell.frame.to_outer(corner);
    if (stored.other_cell != dat::CellPortal::outdoors) {
        portal.leads_to = CellId::in(cell.id.block(), stored.other_cell);
    }
    return portal;
}

Cell make_cell(const Assets& assets, CellId id) {
    Cell cell{.id = id, .record = assets.env_cell(id)};
    const auto environment = cell.record ? assets.get(cell.record->environment) : nullptr;
    if (!environment) return cell;
    const auto warn = [&](std::string_view cause) {
        assets.report({fmt::format("EnvCell {}: {}", to_string(id), cause)});
    };
    const dat::CellStructure* structure = environment->structures.find(cell.record->structure);
    if (structure == nullptr) {
        warn(fmt::format("{} has no structure {}", to_string(environment->id), cell.record->structure));
        return cell;
    }
    cell.structure = {environment, structure};
    cell.frame = detail::rigid_frame(cell.record->frame);
    cell.boundary = boundary_of(structure->cell_bsp, cell.frame);
    for (const dat::CellPortal& stored : cell.record->portals) {
        if (auto portal = make_portal(cell, stored)) cell.portals.push_back(std::move(*portal));
    }
    if (cell.portals.size() < cell.record->portals.size())
        warn("a portal has no polygon or leads to no cell");

    Eigen::AlignedBox3f bounds;
    for (const auto& [key, vertex] : structure->vertices) {
        bounds.extend(cell.frame.to_outer(unpack(vertex.position)));
    }
    if (bounds.isEmpty()) bounds.extend(cell.frame.origin);
    cell.low = bounds.min();
    cell.high = bounds.max();
    return cell;
}

Building make_building(const Interior& interior, const dat::Building& stored) {
    Building building{.model = stored.model, .frame = detail::rigid_frame(stored.frame)};
    building.land_cell = outdoor_position(interior.block, building.frame).cell;
    for (const dat::BuildingPortal& portal : stored.portals) {
        const CellId entry = CellId::in(interior.block, portal.other_cell);
        const bool opens =
            portal.other_portal != dat::CellPortal::outdoors && interior.find(entry) != nullptr;
        if (opens && std::ranges::count(building.entries, entry) == 0) building.entries.push_back(entry);
    }
    return building;
}

Interior make_interior(const Assets& assets, LandblockId block) {
    Interior interior{.block = block, .is_dungeon = is_dungeon(assets, block)};
    const auto info = assets.landblock_info(block);
    if (!info) return interior;
    int missing_in_a_row = 0;
    for (std::uint32_t at = 0;
         at < std::min(info->cell_count, max_cells) && missing_in_a_row < max_missing_in_a_row; ++at) {
        const CellId id = CellId::in(block, static_cast<std::uint16_t>(CellId::first_indoor + at));
        interior.cells.push_back(make_cell(assets, id));
        missing_in_a_row = interior.cells.back().record ? 0 : missing_in_a_row + 1;
    }
    for (const dat::Building& stored : info->buildings) {
        interior.buildings.push_back(make_building(interior, stored));
        interior.has_building.set(interior.buildings.back().land_cell.index() - 1U);
    }
    return interior;
}

}  // namespace

bool Cell::contains(const Vec3& point) const {
    for (const Plane& plane : boundary) {
        if (!(plane.distance(point) >= -tolerance)) return false;
    }
    return true;
}

std::size_t Interior::bytes() const {
    constexpr std::size_t usual_cell_bytes = 1024;
    return cells.size() * usual_cell_bytes + buildings.size() * sizeof(Building);
}

std::shared_ptr<const Interior> load_interior(const Assets& assets, LandblockId block) {
    return assets.shared<Interior>(block.value, [&] { return make_interior(assets, block); });
}

bool is_dungeon(const Assets& assets, LandblockId block) {
    // The island in the map's north-west corner looks like a dungeon by every other sign.
    constexpr int island_east_edge = 8;
    constexpr int island_south_edge = 0xF8;
    if (block.x() < island_east_edge && block.y() >= island_south_edge) return false;

    const auto info = assets.landblock_info(block);
    if (!info || info->cell_count == 0 || !info->buildings.empty()) return false;
    const auto terrain = assets.landblock(block);
    return !terrain || std::ranges::max(terrain->height_index) == 0;
}

}  // namespace acdream::world
