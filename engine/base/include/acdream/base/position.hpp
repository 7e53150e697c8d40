#pragma once

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace acdream {

/// A position and rotation in the world: a cell, and a frame measured from the south-west corner of that
/// cell's landblock, as the world is too wide for floats. Indoors the origin may lie outside 0..192.
struct Position {
    CellId cell;
    Frame frame;

    /// Returns the origin as measured from the corner of another landblock.
    [[nodiscard]] Vec3 seen_from(LandblockId block) const;
};

/// Returns the vector from one landblock's corner to another's, in metres.
[[nodiscard]] inline Vec3 block_offset(LandblockId from, LandblockId to) {
    return {static_cast<float>(to.x() - from.x()) * block_size,
            static_cast<float>(to.y() - from.y()) * block_size, 0};
}

/// Finds the outdoor cell of a frame that is measured from `block`, however far outside that landblock it
/// lies. Beyond the map's edge the cell is the nearest one, and the origin stays where it is.
[[nodiscard]] Position outdoor_position(LandblockId block, const Frame& frame);

/// A place as a user names it, which may say less than a Position does. `world::resolve_place` fills in the
/// rest.
struct Place {
    /// How much of `position` the user gave.
    enum class Precision : std::uint8_t {
        landblock,  ///< A landblock, `0xA9B4`: the position is its middle, at height 0.
        map,  ///< Map coordinates, `42.1N, 33.6E`, or an outdoor cell's middle: the position is at height 0.
        exact,  ///< A `/loc` line, `0xA9B40019 [84 7.1 94.005] 1 0 0 0`, or map coordinates with a height.
        cell,   ///< An indoor cell, `0x01D90102`: only the position's cell is known.
    };
    Position position;
    Precision precision = Precision::exact;
};

/// Reads a landblock, a cell, map coordinates or a `/loc` line, from up to 4,096 bytes of typed or pasted
/// text. Letter case, brackets, decimal commas and the text around the place do not matter, and a rotation
/// may be left out. A height may follow map coordinates, in metres (`94m`) or in map units (`0.39Z`). Text
/// that is ambiguous, or that names two places, is an error that says why.
[[nodiscard]] Result<Place> parse_place(std::string_view text);
/// Formats a position as a `/loc` line.
[[nodiscard]] std::string to_string(const Position& position);
/// Formats a position as map coordinates: `42.1N, 33.6E`.
[[nodiscard]] std::string map_coordinates(const Position& position);

}  // namespace acdream
