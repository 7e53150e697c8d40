#include <acdream/world/cells.hpp>
#include <acdream/world/detail/enclosure.hpp>
#include <acdream/world/detail/model_shape.hpp>

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

namespace acdream::world {
namespace {

/// Returns an outdoor cell's column or row on the whole map. It may be off the map.
int map_line(int block_line, float metres) {
    constexpr float far_off_the_map = 4 * map_blocks * block_cells;
    const float cells = metres / cell_size;
    const float kept = cells > -far_off_the_map ? std::min(cells, far_off_the_map) : -far_off_the_map;
    const int whole = static_cast<int>(kept);
    return block_line * block_cells + whole - static_cast<int>(static_cast<float>(whole) > kept);
}

/// Returns the outdoor cell at a column and row, or 0 off the map.
CellId land_cell_at(int column, int row) {
    constexpr int lines = map_blocks * block_cells;
    if (column < 0 || row < 0 || column >= lines || row >= lines) return {};
    return CellId::outdoors(LandblockId::at(column / block_cells, row / block_cells), column % block_cells,
                            row % block_cells);
}

/// Retail counts a sphere as in a cell from a little further off than a box.
template <class Shape>
constexpr float cell_margin = std::is_same_v<Shape, Sphere> ? 0.01F : tolerance;

/// One breadth-first search through portals: each listed cell adds the neighbours that a shape overlaps.
template <class Shape>
class CellTraversal {
public:
    CellTraversal(CellSearch& search, LandblockId origin, std::span<const Shape> shapes, CellList& cells)
        : search_{search}, origin_{origin}, shapes_{shapes}, cells_{cells} {}

    void run(CellId from) {
        cells_.clear();
        if (from.indoors()) {
            cells_.add(from);
        } else {
            add_outdoor_cells();
        }
        // The list grows as it is gone through.
        for (std::size_t done = 0; done < cells_.size();) {
            const CellId id = cells_[done++];
            const Interior& interior = search_.interior(id.block());
            shift_ = block_offset(id.block(), origin_);
            if (!id.indoors()) {
                enter_buildings(interior, id);
            } else if (const Cell* cell = interior.find(id)) {
                pass_portals(interior, *cell);
            }
        }
    }

private:
    void add_outdoor_cells() {
        if (std::exchange(outdoors_added_, true)) return;
        Vec4 last = Vec4::Constant(-1);
        for (const Shape& shape : shapes_) {
            // No further than a landblock, so that a search never uses more interiors than are kept.
            const float across = std::min(block_size, shape.extent(Vec3::UnitX()));
            const float along = std::min(block_size, shape.extent(Vec3::UnitY()));
            // A body's upper sphere is usually right above its lower one.
            const Vec4 outline{shape.center.x(), shape.center.y(), across, along};
            if (std::exchange(last, outline) == outline) continue;
            const int east = map_line(origin_.x(), shape.center.x() + across);
            const int south = map_line(origin_.y(), shape.center.y() - along);
            const int north = map_line(origin_.y(), shape.center.y() + along);
            for (int column = map_line(origin_.x(), shape.center.x() - across); column <= east; ++column) {
                for (int row = south; row <= north; ++row) {
                    if (const CellId cell = land_cell_at(column, row)) cells_.add(cell);
                }
            }
        }
    }

    void enter_buildings(const Interior& interior, CellId land_cell) {
        if (!interior.has_building[land_cell.index() - 1U]) return;
        for (const Building& building : interior.buildings) {
            if (building.land_cell != land_cell) continue;
            for (const CellId entry : building.entries) {
                const Cell& cell = *interior.find(entry);
                if (any_shape([&](const Shape& shape) { return touches(shape, cell); })) cells_.add(entry);
            }
        }
    }

    void pass_portals(const Interior& interior, const Cell& cell) {
        bool reaches_out = false;
        for (const Portal& portal : cell.portals) {
            if (portal.is_exit()) {
                reaches_out =
                    reaches_out || any_shape([&](const Shape& shape) { return leaves(shape, portal); });
            } else if (!cells_.contains(portal.leads_to)) {
                const Cell* next = interior.find(portal.leads_to);
                if (next != nullptr &&
                    any_shape([&](const Shape& shape) { return enters(shape, portal, *next); })) {
                    cells_.add(next->id);
                }
            }
        }
        if (reaches_out) add_outdoor_cells();
    }

    /// Whether a shape crosses a portal. The portal's whole plane counts, not its outline.
    [[nodiscard]] bool leaves(const Shape& shape, const Portal& portal) const {
        const float distance = portal.plane.distance(shape.center + shift_);
        const float reach = shape.extent(portal.plane.normal) + tolerance;
        return (std::is_same_v<Shape, Sphere> ? std::abs(distance) : distance) < reach;
    }

    [[nodiscard]] bool enters(const Shape& shape, const Portal& portal, const Cell& next) const {
        return (std::is_same_v<Shape, Sphere> || leaves(shape, portal)) && touches(shape, next);
    }

    [[nodiscard]] bool touches(const Shape& shape, const Cell& cell) const {
        const Vec3 center = shape.center + shift_;
        for (const Plane& plane : cell.boundary) {
            if (!(plane.distance(center) > -(shape.extent(plane.normal) + cell_margin<Shape>))) return false;
        }
        return true;
    }

    [[nodiscard]] bool any_shape(const auto& passes) const {
        for (const Shape& shape : shapes_) {
            if (passes(shape)) return true;
        }
        return false;
    }

    CellSearch& search_;
    LandblockId origin_;
    std::span<const Shape> shapes_;
    CellList& cells_;
    Vec3 shift_ = Vec3::Zero();  ///< Moves the shapes into the current cell's landblock.
    bool outdoors_added_ = false;
};

/// Finds the EnvCell that contains a point. Cells may overlap, so the hint and its neighbours come first.
const Cell* find_containing_cell(const Interior& interior, CellId hint, const Vec3& point) {
    const bool may_be_outdoors = !hint.indoors() && !interior.is_dungeon;
    const auto encloses = [&](const Cell* cell) {
        return detail::cell_encloses(cell, point, may_be_outdoors);
    };
    if (const Cell* hinted = interior.find(hint)) {
        if (hinted->contains(point)) return hinted;
        for (const Portal& portal : hinted->portals) {
            if (const Cell* next = interior.find(portal.leads_to); encloses(next)) return next;
        }
    }
    const auto found =
        std::ranges::find_if(interior.cells, [&](const Cell& cell) { return encloses(&cell); });
    return found == interior.cells.end() ? nullptr : &*found;
}

}  // namespace

void CellSearch::find_overlapping(CellId from, LandblockId origin, std::span<const Sphere> spheres,
                                  CellList& cells) {
    CellTraversal{*this, origin, spheres, cells}.run(from);
}

void CellSearch::find_overlapping(CellId from, LandblockId origin, std::span<const Box> boxes,
                                  CellList& cells) {
    CellTraversal{*this, origin, boxes, cells}.run(from);
}

CellList CellSearch::find_overlapping(dat::ModelId model, const Position& position, float scale) {
    const auto shape = detail::load_model_shape(assets_, model);
    CellList cells;
    if (!shape->has_physics_bsp && shape->setup && !shape->setup->cylinders.empty()) {
        std::vector<Sphere> bases;
        for (const dat::Cylinder& cylinder : shape->setup->cylinders) {
            bases.push_back(
                {position.frame.to_outer(unpack(cylinder.base) * scale), cylinder.radius * scale});
        }
        find_overlapping(position.cell, position.cell.block(), bases, cells);
    } else {
        std::vector<Box> boxes;
        for (const auto& part : shape->parts) boxes.push_back(detail::box_of(part, position.frame, scale));
        find_overlapping(position.cell, position.cell.block(), boxes, cells);
    }
    cells.add(position.cell);
    return cells;
}

CellId CellSearch::find_containing(const CellList& cells, LandblockId origin, const Vec3& point) {
    bool lists_outdoors = false;
    for (const CellId id : cells) {
        if (!id.indoors()) {
            lists_outdoors = true;
        } else if (const Cell* cell = interior(id.block()).find(id)) {
            if (cell->contains(point + block_offset(id.block(), origin))) return id;
        }
    }
    if (!lists_outdoors) return {};
    const CellId under = land_cell_at(map_line(origin.x(), point.x()), map_line(origin.y(), point.y()));
    return cells.contains(under) ? under : CellId{};
}

std::optional<Position> CellSearch::locate(const Position& position) {
    if (!position.frame.origin.allFinite()) return std::nullopt;
    const Interior& hinted = interior(position.cell.block());
    if (const Cell* cell = find_containing_cell(hinted, position.cell, position.frame.origin)) {
        return Position{cell->id, position.frame};
    }
    if (hinted.is_dungeon) return std::nullopt;

    Position outdoors = outdoor_position(hinted.block, position.frame);
    if (outdoors.cell.block() == hinted.block) return outdoors;
    // A dungeon's cells are not entered from the terrain around its landblock.
    if (is_dungeon(assets_, outdoors.cell.block())) return outdoors;
    const Cell* cell = find_containing_cell(interior(outdoors.cell.block()), {}, outdoors.frame.origin);
    return cell != nullptr ? Position{cell->id, outdoors.frame} : outdoors;
}

}  // namespace acdream::world
