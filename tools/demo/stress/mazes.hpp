#pragma once

#include "wares.hpp"

#include <acdream/dat/cell.hpp>

namespace acdream::demo {

/// Digs dungeons of square rooms, 10 m apart as retail's are.
class Mazes {
public:
    /// Adds the room shapes.
    Mazes(Catalog& catalog, const Wares& wares, dat::ModelId lamp, Quota quota);

    /// Adds the cells, in columns from the block's corner towards the south-east.
    [[nodiscard]] dat::LandblockInfo dig(LandblockId block, std::uint32_t cells, Dice& dice) const;

private:
    static constexpr std::size_t door_patterns = 16;

    Catalog& catalog_;
    const Wares& wares_;
    dat::ModelId lamp_;
    std::array<dat::EnvCell, door_patterns>
        rooms_;  // By their doors: a bit for each of north, east, south, west.
    std::vector<Id<dat::Environment>> environments_;
};

}  // namespace acdream::demo
