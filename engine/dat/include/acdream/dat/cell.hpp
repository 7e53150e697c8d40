#pragma once

#include <acdream/dat/geometry.hpp>
#include <acdream/dat/landblock.hpp>
#include <acdream/dat/record.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace acdream::dat {

/// The geometry of an indoor cell. ACE: `CellStruct`.
struct CellStructure {
    std::uint32_t vertex_type = standard_vertex_type;
    VertexTable vertices;
    PolygonTable polygons;
    std::vector<std::uint16_t> portal_polygons;  ///< Keys of `polygons`.
    BspTree cell_bsp;                            ///< Says whether a point is inside.
    PolygonTable physics_polygons;
    BspTree physics_bsp;
    BspTree drawing_bsp;  ///< May have no nodes.
};

/// Cell geometry that many EnvCells share.
struct Environment {
    static constexpr RecordKind kind{"Environment", 0x0D000000, 0x0D00FFFF};

    Id<Environment> id;
    Table<std::uint32_t, CellStructure> structures;
};

/// An opening from an indoor cell into another, or to the outdoors.
struct CellPortal {
    static constexpr std::uint16_t outdoors = 0xFFFF;

    std::uint16_t flags = 0;  ///< PortalFlags.
    std::uint16_t polygon = 0;
    std::uint16_t other_cell = outdoors;  ///< The low half of its id.
    std::uint16_t other_portal = 0;
};

/// One indoor cell: a CellStructure, placed in a landblock and given surfaces.
struct EnvCell {
    static constexpr RecordKind kind{"EnvCell"};
    static constexpr std::uint32_t seen_outside = 0x1;
    static constexpr std::uint32_t has_objects = 0x2;
    static constexpr std::uint32_t has_restriction = 0x8;

    CellId id;
    std::uint32_t flags = 0;
    std::optional<CellId> second_id;  ///< The file repeats the id; this is set only if the two differ.
    std::vector<Id<Surface>> surfaces;
    Id<Environment> environment{Environment::kind.first};
    std::uint16_t structure = 0;  ///< A key of Environment::structures.
    PackedFrame frame;            ///< Measured from the landblock's corner.
    std::vector<CellPortal> portals;
    std::vector<std::uint16_t> visible_cells;  ///< The low halves of their ids.
    std::vector<StaticObject> objects;
    std::uint32_t restriction = 0;  ///< The house object that guards it.
};

}  // namespace acdream::dat
