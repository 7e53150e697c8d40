#pragma once

#include "models.hpp"

#include <acdream/world/cells.hpp>

namespace acdream::test {

/// A grid of cells, 10 m square and 4 m high, each with a door 2 m wide to every neighbour.
/// The doors in one line are staggered, so that only a few cells show at once.
class GridDungeon {
public:
    static constexpr float cell_side = 10;

    GridDungeon(int columns, int rows) : rows_{rows} {
        interior_->block = home_block;
        interior_->is_dungeon = true;
        const auto record = std::make_shared<const dat::EnvCell>();
        const auto structure = std::make_shared<const dat::CellStructure>();
        for (int x = 0; x < columns; ++x) {
            for (int y = 0; y < rows; ++y) {
                world::Cell cell{
                    .id = id(x, y), .frame = middle(x, y).frame, .record = record, .structure = structure};
                cell.low = cell.frame.origin - Vec3{5, 5, 2};
                cell.high = cell.frame.origin + Vec3{5, 5, 2};
                for (int axis = 0; axis < 3; ++axis) {
                    cell.boundary.push_back(world::Plane::through(cell.low, Vec3::Unit(axis)));
                    cell.boundary.push_back(world::Plane::through(cell.high, -Vec3::Unit(axis)));
                }
                for (const auto& [east, north] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    const bool exists =
                        x + east >= 0 && x + east < columns && y + north >= 0 && y + north < rows;
                    if (exists) cell.portals.push_back(door(x, y, east, north));
                }
                interior_->cells.push_back(std::move(cell));
            }
        }
    }

    [[nodiscard]] CellId id(int x, int y) const {
        return CellId::in(home_block, static_cast<std::uint16_t>(CellId::first_indoor + x * rows_ + y));
    }
    /// The middle of a cell, 2 m above the floor.
    [[nodiscard]] Position middle(int x, int y, float heading = 0) const {
        return {id(x, y),
                {Vec3{static_cast<float>(x), static_cast<float>(y), 0} * cell_side, from_heading(heading)}};
    }
    [[nodiscard]] const std::shared_ptr<world::Interior>& interior() const { return interior_; }

private:
    [[nodiscard]] world::Portal door(int x, int y, int east, int north) const {
        const Vec3 out{static_cast<float>(east), static_cast<float>(north), 0};
        const Vec3 along = east != 0 ? Vec3::UnitY() : Vec3::UnitX();
        const int wall = east != 0 ? std::min(x, x + east) : std::min(y, y + north);
        const Vec3 center = middle(x, y).frame.origin + out * 5 + along * (wall % 3 == 2 ? 4.0F : 0.0F);
        const Vec3 up{0, 0, 2};
        return {id(x + east, y + north),
                world::Plane::through(center, -out),
                {center - along - up, center + along - up, center + along + up, center - along + up}};
    }

    int rows_;
    std::shared_ptr<world::Interior> interior_ = std::make_shared<world::Interior>();
};

}  // namespace acdream::test
