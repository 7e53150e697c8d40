#pragma once

#include "collision/figure.hpp"

#include <boost/intrusive/list.hpp>

#include <vector>

namespace acdream::physics {

/// Finds the bodies near a place, at a cost that does not grow with those elsewhere. Each is entered in
/// the squares that its footprint covers, of a grid that repeats across the map. It leaves when destroyed.
class Crowd {
public:
    /// For after a figure has moved or changed its pose.
    void update(Figure& figure);
    /// Replaces `found` with the figures whose footprints overlap one that is measured from `block`.
    /// With a `mover`, those that it ignores are left out.
    void find(LandblockId block, const Footprint& footprint, std::vector<Figure*>& found,
              const Figure* mover = nullptr);

private:
    using Square = boost::intrusive::list<Figure::Entry, boost::intrusive::constant_time_size<false>>;

    static constexpr int side = 64;
    static constexpr int squares_per_block = 48;
    static constexpr float square_size = block_size / squares_per_block;

    [[nodiscard]] static Figure::Squares squares_under(LandblockId block, const Footprint& footprint);
    [[nodiscard]] Square& square(int column, int row) {
        return squares_[static_cast<unsigned>(column) % side * side + static_cast<unsigned>(row) % side];
    }

    std::vector<Square> squares_{std::size_t{side} * side};
};

}  // namespace acdream::physics
