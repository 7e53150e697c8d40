#pragma once

#include "collision/solid.hpp"

#include <acdream/world/cells.hpp>
#include <acdream/world/terrain.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace acdream::physics {

/// What never moves in one cell.
struct Fixtures {
    std::vector<Solid> walls;    ///< A room's own, or the shells of a land cell's buildings.
    std::vector<Solid> objects;  ///< All that reach into it, from other cells and landblocks too.
    std::uint32_t house = 0;     ///< The object that says who may enter.
    bool is_open_land = false;   ///< No room can be reached from it.
};

/// The ground under a point, as a body meets it.
struct Soil {
    world::Ground ground;
    float water_depth =
        0;  ///< How far below the surface a body stands. Above 0 in any cell with a wet corner.
};

/// All that never moves in a landblock, measured from its corner.
class Block {
public:
    Block(const world::Assets& assets, LandblockId id);

    [[nodiscard]] LandblockId id() const { return id_; }
    /// Null where the dats lack the block.
    [[nodiscard]] const dat::Landblock* land() const { return land_ ? &*land_ : nullptr; }
    /// Nothing but water, which is a wall to all but missiles.
    [[nodiscard]] bool is_open_sea() const { return is_open_sea_; }
    /// The block must have land, and the point must be over this cell of it.
    [[nodiscard]] Soil soil(CellId cell, const Vec3& point) const;
    [[nodiscard]] const Fixtures& fixtures(CellId cell) const { return cells_[slot_of(cell)]; }
    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::size_t land_cells = std::size_t{block_cells} * block_cells;

    /// Land cells, then rooms, then one that stays empty for any other id.
    [[nodiscard]] std::size_t slot_of(CellId cell) const {
        const std::size_t index = cell.index();
        return std::min(cell.indoors() ? index - CellId::first_indoor + land_cells : index - 1,
                        cells_.size() - 1);
    }
    void measure_water();
    void add_walls(const world::Assets& assets, const world::Interior& interior);
    void add_houses(const world::Assets& assets, const world::Interior& interior);
    void add_objects_of(const world::Assets& assets, LandblockId owner);

    LandblockId id_;
    std::optional<dat::Landblock> land_;
    world::HeightTable heights_;
    std::array<std::uint8_t, land_cells> wet_corners_{};
    bool is_open_sea_ = false;
    std::vector<Fixtures> cells_;
    std::vector<std::shared_ptr<const void>> trees_;  ///< Keeps alive what the solids point to.
};

/// Built once and shared. Never null.
[[nodiscard]] std::shared_ptr<const Block> load_block(const world::Assets& assets, LandblockId id);

/// A land cell's column and row in its block.
[[nodiscard]] inline int column_of(CellId cell) {
    return (cell.index() - 1) / block_cells;
}
[[nodiscard]] inline int row_of(CellId cell) {
    return (cell.index() - 1) % block_cells;
}

}  // namespace acdream::physics
