#pragma once

#include "kit/mesh.hpp"

#include <acdream/dat/cell.hpp>

#include <vector>

namespace acdream::demo {

struct Lining {
    Material floor, walls, ceiling;
};

/// One cell, in the space of its whole interior.
struct Room {
    /// The inside of a convex solid.
    Room(const Mesh& solid, const Lining& lining);
    Room& put(dat::ModelId model, const Frame& frame);

    Mesh hull;  ///< Faces inwards.
    Mesh trim;  ///< Drawn, but not solid.
    std::vector<dat::StaticObject> objects;
    bool has_drawing_tree = true;  ///< Three of retail's structures have none.
};

/// Steps to draw on a slope that descends from `top` to `foot`, along Y.
[[nodiscard]] Mesh steps_over(const Material& treads, const Material& risers, const Vec3& top,
                              const Vec3& foot, float half_width);

/// A gap in a room's wall, and where it leads.
struct Opening {
    Face face;
    dat::CellPortal portal;
};
using Openings = std::vector<Opening>;

/// Fills in the cell's portals and surfaces. The structure is measured from the cell's frame.
/// `light_grid` is the metres between the vertices of a wall.
[[nodiscard]] dat::CellStructure structure_of(const Room& room, const Openings& openings,
                                              const Material& unseen, dat::EnvCell& cell,
                                              float light_grid = 2);

/// Rooms that are joined by a portal wherever their faces touch. It can be placed many times.
class Interior {
public:
    /// Adds the Environment. `doorways` face outwards, each against a face of a room; a dungeon has none.
    Interior(Catalog& catalog, const std::vector<Room>& rooms, const Mesh& doorways, const Material& unseen);

    /// Adds the cells after those that `block` has, and returns the building's portals.
    std::vector<dat::BuildingPortal> place(Catalog& catalog, const Frame& frame,
                                           dat::LandblockInfo& block) const;

private:
    // Cells are numbered from 0 here.
    std::vector<dat::EnvCell> cells_;
    std::vector<dat::BuildingPortal> entrances_;
};

}  // namespace acdream::demo
