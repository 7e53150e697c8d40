#include "collision/crowd.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {

inline Figure::Squares Crowd::squares_under(LandblockId block, const Footprint& footprint) {
    const auto line = [](int block_line, float metres) {
        // A dungeon's coordinates may be negative; this makes the conversion round down all the same.
        constexpr int bias = 1 << 20;
        return block_line * squares_per_block + static_cast<int>(double{metres} * (1 / square_size) + bias);
    };
    const auto& [center, radius] = footprint;
    return {line(block.x(), center.x() - radius), line(block.x(), center.x() + radius),
            line(block.y(), center.y() - radius), line(block.y(), center.y() + radius)};
}

void Crowd::update(Figure& figure) {
    const Figure::Squares covered = squares_under(figure.position().cell.block(), figure.footprint());
    if (covered == figure.squares_) return;
    figure.squares_ = covered;
    figure.entries_.clear();
    // Room for the most that it can ever cover, so that moving allocates nothing and entries stay put.
    const auto widest = static_cast<std::size_t>(2 * figure.reach_ / square_size) + 3;
    figure.entries_.reserve(widest * widest);
    for (int column = covered.west; column <= covered.east; ++column) {
        for (int row = covered.south; row <= covered.north; ++row) {
            Figure::Entry& entry = figure.entries_.emplace_back();
            entry.figure = &figure;
            square(column, row).push_back(entry);
        }
    }
}

void Crowd::find(LandblockId block, const Footprint& footprint, std::vector<Figure*>& found,
                 const Figure* mover) {
    found.clear();
    const Figure::Squares covered = squares_under(block, footprint);
    for (int column = covered.west; column <= covered.east; ++column) {
        for (int row = covered.south; row <= covered.north; ++row) {
            for (const Figure::Entry& entry : square(column, row)) {
                Figure& figure = *entry.figure;
                if (mover != nullptr && meeting_of(*mover, figure) == Meeting::not_at_all) continue;
                // Each is taken only in the first square that both cover.
                if (column != std::max(covered.west, figure.squares_.west) ||
                    row != std::max(covered.south, figure.squares_.south)) {
                    continue;
                }
                const Vec3 shift = block_offset(block, figure.position().cell.block());
                if (figure.footprint().moved(shift).overlaps(footprint)) found.push_back(&figure);
            }
        }
    }
}

}  // namespace acdream::physics
