#pragma once

#include <acdream/dat/record.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace acdream::dat {

/// Terrain vertices along each side of a landblock.
inline constexpr int grid_side = block_cells + 1;
/// Terrain vertices in a landblock.
inline constexpr int grid_points = grid_side * grid_side;

/// The terrain type, road and scenery of one terrain vertex.
struct TerrainWord {
    std::uint16_t bits = 0;

    /// Packs the three fields into a word.
    [[nodiscard]] static constexpr TerrainWord of(unsigned type, unsigned road = 0, unsigned scene_slot = 0) {
        return {static_cast<std::uint16_t>((road & 0x3) | (type & 0x1F) << 2 | (scene_slot & 0x1F) << 11)};
    }
    /// The road bits, which are 0 where there is no road.
    [[nodiscard]] constexpr unsigned road() const { return bits & 0x3U; }
    /// The terrain type, as an index into Region::terrain_types.
    [[nodiscard]] constexpr unsigned type() const { return bits >> 2 & 0x1FU; }
    /// The scene slot, as an index into TerrainType::scene_types.
    [[nodiscard]] constexpr unsigned scene_slot() const { return bits >> 11U; }
    bool operator==(const TerrainWord&) const = default;
};

/// The 9x9 terrain grid of one landblock, stored column by column (index = x * 9 + y).
struct Landblock {
    static constexpr RecordKind kind{"LandBlock"};
    /// The low half of its id in the cell dat.
    static constexpr std::uint16_t cell_index = 0xFFFF;

    LandblockId id;
    bool has_objects = false;  ///< There is a LandblockInfo.
    std::array<TerrainWord, grid_points> terrain{};
    std::array<std::uint8_t, grid_points> height_index{};  ///< Into Region::height_table.
};

/// A model that never moves. The frame is measured from the landblock's corner, indoors too.
struct StaticObject {
    ModelId model;
    PackedFrame frame;
};

/// Bits of a building's or a cell's portal.
struct PortalFlags {
    static constexpr std::uint16_t exact_match = 0x1;
    static constexpr std::uint16_t portal_side = 0x2;  ///< The owner lies in front of the polygon.
};

/// A building's portal, seen from outside. Cells are given by the low half of their ids.
struct BuildingPortal {
    std::uint16_t flags = 0;  ///< PortalFlags.
    std::uint16_t other_cell = 0;
    std::uint16_t other_portal = 0;
    std::vector<std::uint16_t> visible_cells;
};

/// A building's exterior model, and the portals into its cells.
struct Building {
    ModelId model;
    PackedFrame frame;
    std::uint32_t leaf_count = 0;
    std::vector<BuildingPortal> portals;  ///< Indexed by BspPortal::portal.
};

/// A landblock's static objects, buildings and number of indoor cells.
struct LandblockInfo {
    static constexpr RecordKind kind{"LandBlockInfo"};
    /// The low half of its id in the cell dat.
    static constexpr std::uint16_t cell_index = 0xFFFE;
    static constexpr std::uint16_t has_restrictions = 0x1;

    LandblockId id;
    std::uint32_t cell_count = 0;  ///< Its EnvCells, numbered from CellId::first_indoor.
    std::vector<StaticObject> objects;
    std::uint16_t flags = 0;
    std::vector<Building> buildings;
    Table<CellId, std::uint32_t> restrictions;  ///< The house object that guards each cell.
};

}  // namespace acdream::dat
