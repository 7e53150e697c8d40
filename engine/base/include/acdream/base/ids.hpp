#pragma once

#include <acdream/base/result.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace acdream {

/// The id of a record in the portal, highres or language dat. 0 means none.
template <class Record>
struct Id {
    std::uint32_t value = 0;

    explicit constexpr operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

/// Landblocks along each side of the map.
inline constexpr int map_blocks = 255;
/// Outdoor cells along each side of a landblock.
inline constexpr int block_cells = 8;
/// Metres along each side of an outdoor cell.
inline constexpr float cell_size = 24;
/// Metres along each side of a landblock.
inline constexpr float block_size = block_cells * cell_size;

/// The id of a landblock, a square of the map, such as 0xA9B4: the high byte counts east and the low byte
/// north.
struct LandblockId {
    std::uint16_t value = 0;

    /// Makes the id of the landblock `x` east and `y` north, which must be on the map.
    [[nodiscard]] static constexpr LandblockId at(int x, int y) {
        return {static_cast<std::uint16_t>(x << 8 | y)};
    }
    /// Whether the map has a landblock `x` east and `y` north.
    [[nodiscard]] static constexpr bool on_map(int x, int y) {
        return x >= 0 && y >= 0 && x < map_blocks && y < map_blocks;
    }
    /// Landblocks east of the map's edge.
    [[nodiscard]] constexpr int x() const { return value >> 8; }
    /// Landblocks north of the map's edge.
    [[nodiscard]] constexpr int y() const { return value & 0xFF; }
    auto operator<=>(const LandblockId&) const = default;
};

/// The id of a cell. The high half is its landblock; the low half is 1 to 64 outdoors, or 0x100 and up for an
/// indoor cell (an EnvCell). 0 means none.
struct CellId {
    std::uint32_t value = 0;

    /// The index of a landblock's first indoor cell.
    static constexpr std::uint16_t first_indoor = 0x100;

    /// Makes the id of a cell from its landblock and its index there.
    [[nodiscard]] static constexpr CellId in(LandblockId block, std::uint16_t index) {
        return {std::uint32_t{block.value} << 16 | index};
    }
    /// Makes the id of an outdoor cell. `x` and `y` count from the landblock's south-west corner, 0 to 7.
    [[nodiscard]] static constexpr CellId outdoors(LandblockId block, int x, int y) {
        return in(block, static_cast<std::uint16_t>(x * block_cells + y + 1));
    }
    /// The landblock that has this cell.
    [[nodiscard]] constexpr LandblockId block() const { return {static_cast<std::uint16_t>(value >> 16)}; }
    /// The cell's index in its landblock: the low half of the id.
    [[nodiscard]] constexpr std::uint16_t index() const { return static_cast<std::uint16_t>(value); }
    /// Whether this is a cell of a building or a dungeon.
    [[nodiscard]] constexpr bool indoors() const { return index() >= first_indoor; }
    explicit constexpr operator bool() const { return value != 0; }
    auto operator<=>(const CellId&) const = default;
};

/// Reads up to eight hex digits in any case, with or without `0x` and surrounding spaces.
[[nodiscard]] Result<std::uint32_t> parse_id(std::string_view text);
/// Reads a landblock (`A9B4`), or takes it from a whole cell id (`A9B4001F`, `A9B4FFFF`).
[[nodiscard]] Result<LandblockId> parse_landblock(std::string_view text);

/// Formats an id as eight hex digits: `0x0100ABCD`.
[[nodiscard]] std::string hex_id(std::uint32_t id);
/// Formats a landblock id: `0xA9B4`.
[[nodiscard]] std::string to_string(LandblockId block);
/// Formats a cell id: `0xA9B40019`.
[[nodiscard]] inline std::string to_string(CellId cell) {
    return hex_id(cell.value);
}
/// Formats a record's id: `0x0100ABCD`.
template <class Record>
[[nodiscard]] std::string to_string(Id<Record> id) {
    return hex_id(id.value);
}

}  // namespace acdream

template <class Record>
struct std::hash<acdream::Id<Record>> {
    std::size_t operator()(acdream::Id<Record> id) const noexcept { return id.value; }
};
template <>
struct std::hash<acdream::LandblockId> {
    std::size_t operator()(acdream::LandblockId id) const noexcept { return id.value; }
};
template <>
struct std::hash<acdream::CellId> {
    std::size_t operator()(acdream::CellId id) const noexcept { return id.value; }
};
