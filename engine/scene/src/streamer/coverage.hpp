#pragma once

#include <acdream/scene/scene.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <bitset>
#include <optional>
#include <vector>

namespace acdream::scene {

[[nodiscard]] int blocks_between(LandblockId a, LandblockId b);

/// A block's layer that is on order or in the scene.
struct Holding {
    LandblockId block;
    std::uint32_t ticket = 0;
    bool has_interior = false;
    std::vector<Instance> instances;
};

/// Which blocks of one layer are held, and which should be. After a move it finds the difference bit by bit:
/// each search uses up `checks`, and goes on where the last one stopped. At rest it costs nothing.
class Coverage {
public:
    /// Blocks are kept until they are `slack` beyond the radius.
    void set_radius(int radius, int slack);
    /// With no centre, nothing is wanted.
    void move_to(std::optional<LandblockId> center);

    /// Holds the nearest block that is wanted and not held. The pointer lasts until the next change.
    [[nodiscard]] Holding* take_missing(int& checks);
    /// Lets go of a block that is no longer wanted.
    [[nodiscard]] std::optional<Holding> drop_stray(int& checks);
    /// Null unless the block is held under that ticket.
    [[nodiscard]] Holding* find(LandblockId block, std::uint32_t ticket);
    [[nodiscard]] Holding* find(LandblockId block);
    /// Makes a held block missing again.
    void forget(LandblockId block);

    [[nodiscard]] bool searching() const { return (center_ && checked_ < offsets_.size()) || unswept_ > 0; }

private:
    struct Offset {
        std::int16_t east = 0;
        std::int16_t north = 0;
    };

    Holding remove(std::size_t index);

    int radius_ = -1;
    int kept_ = -1;
    std::optional<LandblockId> center_;
    std::vector<Offset> offsets_;  // Nearest first.
    std::size_t checked_ = 0;      // Offsets before this are held.
    std::vector<Holding> held_;
    std::size_t unswept_ = 0;  // Holdings from this on are in range.
    std::bitset<1U << 16> is_held_;
    boost::unordered_flat_map<std::uint16_t, std::size_t> indexes_;
};

}  // namespace acdream::scene
