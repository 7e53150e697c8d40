#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// Where a character lies in its font's images. All in pixels.
struct Glyph {
    std::uint16_t character = 0;  ///< Unicode.
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    std::int8_t space_before = 0;
    std::int8_t space_after = 0;
    std::int8_t space_above = 0;
};

/// A bitmap font: its glyphs, and the images that hold them.
struct Font {
    static constexpr RecordKind kind{"Font", 0x40000000, 0x40000FFF};

    Id<Font> id;
    std::uint32_t max_height = 0;
    std::uint32_t max_width = 0;
    std::vector<Glyph> glyphs;
    std::uint32_t horizontal_border = 0;
    std::uint32_t vertical_border = 0;
    std::uint32_t baseline = 0;
    Id<RenderSurface> foreground;
    Id<RenderSurface> background;  ///< The outlines, if it has any.
};

}  // namespace acdream::dat
