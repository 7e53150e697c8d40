#pragma once

#include <acdream/base/position.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/shapes.hpp>

#include <array>
#include <bitset>
#include <memory>
#include <optional>
#include <span>
#include <vector>

// Indoor cells, and the search for the cells that something is in.
// All geometry here is measured from the corner of its landblock.

namespace acdream::world {

/// An opening in a cell's boundary.
struct Portal {
    CellId leads_to;            ///< 0 for outdoors.
    Plane plane;                ///< The cell that has this portal lies in front.
    std::vector<Vec3> corners;  ///< Convex; in either winding.

    [[nodiscard]] bool is_exit() const { return !leads_to; }
};

/// One convex piece of a building or a dungeon.
struct Cell {
    CellId id;
    Frame frame;
    std::shared_ptr<const dat::EnvCell> record;
    std::shared_ptr<const dat::CellStructure> structure;  ///< In `frame`. Null if the cell is damaged.
    std::vector<Plane> boundary;                          ///< The inside is in front of them all.
    std::vector<Portal> portals;                          ///< Without the damaged ones.
    Vec3 low = Vec3::Zero();                              ///< The corners of an upright box around it.
    Vec3 high = Vec3::Zero();

    [[nodiscard]] bool contains(const Vec3& point) const;
};

struct Building {
    dat::ModelId model;
    Frame frame;
    CellId land_cell;             ///< The one that holds its origin. It is met only there.
    std::vector<CellId> entries;  ///< The cells behind its doorways; their exits are the doorways.
};

/// A landblock's cells and buildings.
struct Interior {
    LandblockId block;
    bool is_dungeon = false;
    std::vector<Cell> cells;  ///< In order of id, damaged ones too.
    std::vector<Building> buildings;
    std::bitset<std::size_t{block_cells} * block_cells>
        built_on;  ///< Land cells with a building, by index - 1.

    /// Null if the cell is outdoors, in another block, missing or damaged.
    [[nodiscard]] const Cell* find(CellId id) const {
        const auto at = static_cast<std::size_t>(id.index() - CellId::first_indoor);
        return id.block() == block && at < cells.size() && cells[at].structure ? &cells[at] : nullptr;
    }
    /// Roughly.
    [[nodiscard]] std::size_t bytes() const;
};

/// Built once and shared. Never null: a block with nothing on it has an empty one.
[[nodiscard]] std::shared_ptr<const Interior> load_interior(const Assets& assets, LandblockId block);

/// Whether a block has cells but no outdoors to speak of. Does not load the cells.
[[nodiscard]] bool is_dungeon(const Assets& assets, LandblockId block);

/// Cells in the order found, without repeats. Those beyond `capacity` are left out.
class CellList {
public:
    static constexpr std::size_t capacity = 128;

    void clear() { size_ = 0; }
    void add(CellId cell) {
        if (size_ < capacity && !contains(cell)) cells_[size_++] = cell;
    }
    [[nodiscard]] bool contains(CellId cell) const {
        for (const CellId listed : *this) {
            if (listed == cell) return true;
        }
        return false;
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] CellId operator[](std::size_t at) const { return cells_[at]; }
    [[nodiscard]] const CellId* begin() const { return cells_.data(); }
    [[nodiscard]] const CellId* end() const { return cells_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<CellId, capacity> cells_;
};

/// Finds cells. It keeps the interiors that it used last, and allocates only to load another.
/// For one thread at a time; cheap to make.
class CellSearch {
public:
    explicit CellSearch(Assets assets) : assets_{std::move(assets)} {}

    /// Stays valid until a block 8 or more away is used.
    [[nodiscard]] const Interior& interior(LandblockId block) {
        auto& kept = kept_[block.x() % kept_side * kept_side + block.y() % kept_side];
        if (!kept || kept->block != block) [[unlikely]]
            kept = load_interior(assets_, block);
        return *kept;
    }

    /// Lists `from` if it is indoors, and the cells that shapes reach from there through portals, or else
    /// over the land and into buildings. The shapes are measured from the corner of `origin`.
    void reach(CellId from, LandblockId origin, std::span<const Sphere> spheres, CellList& cells);
    void reach(CellId from, LandblockId origin, std::span<const Box> boxes, CellList& cells);

    /// The cells that a static object is in: by its cylinders if they are what it collides by, else by the
    /// boxes of its parts. Allocates.
    [[nodiscard]] CellList reach(dat::ModelId model, const Position& position, float scale = 1);

    /// The first listed indoor cell that contains the point, else the listed land cell under it, else 0.
    [[nodiscard]] CellId holder(const CellList& cells, LandblockId origin, const Vec3& point);

    /// The same place, with the cell that holds its origin. The cell given is a hint, which may be any cell
    /// of the block that the frame is measured from. Empty between a dungeon's rooms, and for NaN.
    [[nodiscard]] std::optional<Position> locate(const Position& position);

private:
    static constexpr int kept_side = 8;

    Assets assets_;
    std::array<std::shared_ptr<const Interior>, std::size_t{kept_side} * kept_side> kept_;
};

}  // namespace acdream::world
