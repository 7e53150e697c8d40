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

/// A portal: the polygon through which an EnvCell opens into another, or to the outdoors.
struct Portal {
    CellId leads_to;            ///< 0 for outdoors.
    Plane plane;                ///< The cell that has this portal lies in front.
    std::vector<Vec3> corners;  ///< Convex; in either winding.

    /// Whether it leads outdoors.
    [[nodiscard]] bool is_exit() const { return !leads_to; }
};

/// An EnvCell with its geometry resolved: one convex piece of a building or a dungeon.
struct Cell {
    CellId id;
    Frame frame;
    std::shared_ptr<const dat::EnvCell> record;
    std::shared_ptr<const dat::CellStructure> structure;  ///< In `frame`. Null if the cell is damaged.
    std::vector<Plane> boundary;                          ///< The inside is in front of them all.
    std::vector<Portal> portals;                          ///< Without the damaged ones.
    Vec3 low = Vec3::Zero();  ///< The minimum corner of its AABB; `high` is the maximum.
    Vec3 high = Vec3::Zero();

    /// Whether a point is inside its boundary planes, within `tolerance`.
    [[nodiscard]] bool contains(const Vec3& point) const;
};

/// A building on a landblock: its outer model, and the EnvCells that its doorways lead to.
struct Building {
    dat::ModelId model;
    Frame frame;
    CellId land_cell;             ///< The outdoor cell of its origin. Searches find it only from there.
    std::vector<CellId> entries;  ///< The cells behind its doorways; their exits are the doorways.
};

/// A landblock's EnvCells and buildings.
struct Interior {
    LandblockId block;
    bool is_dungeon = false;
    std::vector<Cell> cells;  ///< In order of id, damaged ones too.
    std::vector<Building> buildings;
    std::bitset<std::size_t{block_cells} * block_cells>
        has_building;  ///< Outdoor cells with a building, by index - 1.

    /// Finds an EnvCell. Null if the id is outdoors or in another landblock, or the cell is missing or
    /// damaged.
    [[nodiscard]] const Cell* find(CellId id) const {
        const auto at = static_cast<std::size_t>(id.index() - CellId::first_indoor);
        return id.block() == block && at < cells.size() && cells[at].structure ? &cells[at] : nullptr;
    }
    /// Its approximate size, for the cache.
    [[nodiscard]] std::size_t bytes() const;
};

/// Loads a landblock's EnvCells and buildings through the cache. Never null: it is empty if there are none.
[[nodiscard]] std::shared_ptr<const Interior> load_interior(const Assets& assets, LandblockId block);

/// Whether a landblock is a dungeon: it has EnvCells, no buildings, and flat terrain or none. Does not load
/// the cells.
[[nodiscard]] bool is_dungeon(const Assets& assets, LandblockId block);

/// A fixed-size set of cell ids, in the order added. Those beyond `capacity` are left out.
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

/// Finds the cells that a point or a shape is in. It caches the interiors that it used last, and allocates
/// only to load another. For one thread at a time; cheap to make.
class CellSearch {
public:
    explicit CellSearch(Assets assets) : assets_{std::move(assets)} {}

    /// Returns a landblock's interior. It stays valid until a landblock 8 or more away is used.
    [[nodiscard]] const Interior& interior(LandblockId block) {
        auto& cached = cache_[block.x() % cache_side * cache_side + block.y() % cache_side];
        if (!cached || cached->block != block) [[unlikely]]
            cached = load_interior(assets_, block);
        return *cached;
    }

    /// Lists the cells that spheres overlap: `from` if it is indoors, and the cells reached from there
    /// through portals, or else over the terrain and into buildings. The spheres are measured from the corner
    /// of `origin`.
    void find_overlapping(CellId from, LandblockId origin, std::span<const Sphere> spheres, CellList& cells);
    /// Lists the cells that oriented boxes overlap, searching as for spheres.
    void find_overlapping(CellId from, LandblockId origin, std::span<const Box> boxes, CellList& cells);

    /// Lists the cells that a static object overlaps: by its cylinders if it collides by them, else by the
    /// bounding boxes of its parts. Allocates.
    [[nodiscard]] CellList find_overlapping(dat::ModelId model, const Position& position, float scale = 1);

    /// Returns the first listed EnvCell that contains the point, else the listed outdoor cell under it, else
    /// 0.
    [[nodiscard]] CellId find_containing(const CellList& cells, LandblockId origin, const Vec3& point);

    /// Corrects a position's cell to the one that contains its origin. The cell given is a hint, which may be
    /// any cell of the landblock that the frame is measured from. Empty between a dungeon's cells, and for
    /// NaN.
    [[nodiscard]] std::optional<Position> locate(const Position& position);

private:
    static constexpr int cache_side = 8;

    Assets assets_;
    std::array<std::shared_ptr<const Interior>, std::size_t{cache_side} * cache_side> cache_;
};

}  // namespace acdream::world
