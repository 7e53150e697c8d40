#pragma once

#include "authoring/mesh.hpp"

#include <acdream/dat/cell.hpp>

#include <vector>

namespace acdream::demo {

struct CellMaterials {
    Material floor, walls, ceiling;
};

/// One cell, in the space of its whole interior.
struct CellShape {
    /// The inside of a convex solid.
    CellShape(const Mesh& solid, const CellMaterials& cell_materials);
    CellShape& put(dat::ModelId model, const Frame& frame);

    Mesh hull;  ///< Faces inwards.
    Mesh trim;  ///< Drawn, but not solid.
    std::vector<dat::StaticObject> objects;
    bool has_drawing_tree = true;  ///< Three of retail's structures have none.
};

/// Steps to draw on a slope that descends from `top` to `foot`, along Y.
[[nodiscard]] Mesh steps_over(const Material& treads, const Material& risers, const Vec3& top,
                              const Vec3& foot, float half_width);

/// A portal polygon in a cell's wall, and where it leads.
struct Opening {
    Face face;
    dat::CellPortal portal;
};
using Openings = std::vector<Opening>;

/// Builds a cell's structure, and fills in its portals and surfaces. The structure is measured from the
/// cell's frame. `light_grid` is the metres between the vertices of a wall.
[[nodiscard]] dat::CellStructure structure_of(const CellShape& room, const Openings& openings,
                                              const Material& invisible, dat::EnvCell& cell,
                                              float light_grid = 2);

/// A set of cells that are joined by a portal wherever their faces touch. It can be placed many times.
class Interior {
public:
    /// Adds the Environment. `doorways` face outwards, each against a face of a cell; a dungeon has none.
    Interior(DatBuilder& dats, const std::vector<CellShape>& rooms, const Mesh& doorways,
             const Material& invisible);

    /// Adds the cells after those that `block` has, and returns the building's portals.
    std::vector<dat::BuildingPortal> place(DatBuilder& dats, const Frame& frame,
                                           dat::LandblockInfo& block) const;

private:
    // Cells are numbered from 0 here.
    std::vector<dat::EnvCell> cells_;
    std::vector<dat::BuildingPortal> entrances_;
};

}  // namespace acdream::demo
