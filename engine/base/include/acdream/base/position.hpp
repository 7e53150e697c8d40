#pragma once

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/result.hpp>

#include <string>
#include <string_view>

namespace acdream {

/// A place in a world too wide for floats: a cell, and a frame measured from the south-west corner of
/// that cell's landblock. Indoors the origin may lie outside 0..192.
struct Position {
    CellId cell;
    Frame frame;

    /// The origin, measured from the corner of `block` instead.
    [[nodiscard]] Vec3 seen_from(LandblockId block) const;
};

/// The way from one landblock's corner to another's.
[[nodiscard]] inline Vec3 block_offset(LandblockId from, LandblockId to) {
    return {static_cast<float>(to.x() - from.x()) * block_size,
            static_cast<float>(to.y() - from.y()) * block_size, 0};
}

/// The outdoor position of a frame measured from `block`, however far outside that block it lies.
/// Beyond the map's edge the cell is the nearest one, and the origin stays where it is.
[[nodiscard]] Position outdoor_position(LandblockId block, const Frame& frame);

/// A place as a user names it.
struct Place {
    enum class Precision : std::uint8_t {
        landblock,  ///< `0xA9B4`: the position is the block's middle, at height 0.
        map,        ///< `42.1N, 33.6E`: the position is at height 0.
        exact,      ///< A `/loc` line: `0xA9B40019 [84 7.1 94.005] 1 0 0 0`.
    };
    Position position;
    Precision precision = Precision::exact;
};

/// Reads any of the three forms, in any letter case. Text before a `/loc` line's cell id is skipped,
/// and its rotation may be left out.
[[nodiscard]] Result<Place> parse_place(std::string_view text);
/// The position as a `/loc` line.
[[nodiscard]] std::string to_string(const Position& position);
/// The position as map coordinates: `42.1N, 33.6E`.
[[nodiscard]] std::string map_coordinates(const Position& position);

}  // namespace acdream
