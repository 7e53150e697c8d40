#pragma once

#include "filler_assets.hpp"

#include <acdream/dat/cell.hpp>

namespace acdream::demo {

/// Generates dungeons of square cells, 10 m apart as retail's are.
class DungeonGenerator {
public:
    /// Adds the cell structures.
    DungeonGenerator(DatBuilder& dats, const FillerAssets& filler, dat::ModelId lamp, Quota quota);

    /// Adds the cells, in columns from the block's corner towards the south-east.
    [[nodiscard]] dat::LandblockInfo generate(LandblockId block, std::uint32_t cells,
                                              RandomEngine& random) const;

private:
    static constexpr std::size_t door_patterns = 16;

    DatBuilder& dats_;
    const FillerAssets& filler_;
    dat::ModelId lamp_;
    std::array<dat::EnvCell, door_patterns>
        rooms_;  // By their doors: a bit for each of north, east, south, west.
    std::vector<Id<dat::Environment>> environments_;
};

}  // namespace acdream::demo
