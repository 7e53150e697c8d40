#pragma once

#include "collision/block.hpp"
#include "collision/crowd.hpp"

#include <acdream/base/result.hpp>

#include <array>
#include <memory>
#include <vector>

namespace acdream::physics {

/// Everything that there is to collide with, and the room that a search needs.
class Surroundings {
public:
    explicit Surroundings(world::Assets source) : assets{std::move(source)}, search{assets} {}

    /// Stays valid until a block 8 or more away is used.
    [[nodiscard]] const Block& block(LandblockId id) {
        auto& kept = kept_[id.x() % kept_side * kept_side + id.y() % kept_side];
        if (!kept || kept->id() != id) [[unlikely]]
            kept = load_block(assets, id);
        return *kept;
    }

    void forget_blocks() {
        kept_ = {};
        search = world::CellSearch{assets};
    }

    /// The same place, in the cell that holds a point of its frame; or why there is none.
    [[nodiscard]] Result<Position> locate(const Position& position, const Vec3& point);

    world::Assets assets;
    world::CellSearch search;
    Crowd crowd;
    std::vector<Figure*> nearby;  ///< Has room for every figure.
    /// A step may look for a foothold while it is going through its cells, and that needs a second list.
    world::CellList step_cells;
    world::CellList foothold_cells;

private:
    static constexpr int kept_side = 8;

    std::array<std::shared_ptr<const Block>, std::size_t{kept_side} * kept_side> kept_;
};

}  // namespace acdream::physics
