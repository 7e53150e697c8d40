#include "formats.hpp"

#include <algorithm>
#include <cstring>

namespace acdream::acdat {
namespace {

/// Finds the Orientation tag in the first directory of an EXIF segment's TIFF structure.
unsigned tiff_orientation(ByteView tiff) {
    constexpr std::uint32_t orientation_tag = 0x0112, long_type = 4;
    constexpr std::size_t field_bytes = 12;
    const auto number = [&](std::size_t offset, std::size_t size) {
        return number_at(tiff, offset, size, has_text_at(tiff, 0, "MM"));
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t index = 0; index < number(directory, 2); ++index) {
        const std::size_t field = directory + 2 + index * field_bytes;
        if (number(field, 2) != orientation_tag) continue;
        const std::uint32_t value = number(field + 8, number(field + 2, 2) == long_type ? 4 : 2);
        return value >= 1 && value <= 8 ? value : 1;
    }
    return 1;
}

}  // namespace

unsigned exif_orientation(ByteView jpeg) {
    constexpr std::uint8_t marker = 0xFF, app1 = 0xE1, start_of_scan = 0xDA;
    constexpr std::string_view exif{"Exif\0\0", 6};
    for (std::size_t at = 2; at + 4 <= jpeg.size() && jpeg[at] == marker && jpeg[at + 1] != start_of_scan;) {
        if (jpeg[at + 1] == marker) {  // A fill byte.
            ++at;
            continue;
        }
        const std::size_t length = std::max(number_at(jpeg, at + 2, 2, true), 2U);
        const ByteView segment = jpeg.subspan(at + 4, std::min(length - 2, jpeg.size() - at - 4));
        if (jpeg[at + 1] == app1 && has_text_at(segment, 0, exif))
            return tiff_orientation(segment.subspan(exif.size()));
        at += 2 + length;
    }
    return 1;
}

dat::Image make_upright(dat::Image stored, unsigned orientation) {
    if (orientation == 1) return stored;
    const bool transposed = orientation >= 5;
    const bool mirrored_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrored_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    dat::Image upright{transposed ? stored.height : stored.width, transposed ? stored.width : stored.height,
                       Bytes(stored.rgba.size())};
    std::uint8_t* out = upright.rgba.data();
    for (int row = 0; row < upright.height; ++row) {
        for (int column = 0; column < upright.width; ++column, out += 4) {
            const int x = transposed ? row : column, y = transposed ? column : row;
            const std::ptrdiff_t source_x = mirrored_x ? stored.width - 1 - x : x;
            const std::ptrdiff_t source_y = mirrored_y ? stored.height - 1 - y : y;
            std::memcpy(out, stored.rgba.data() + 4 * (source_y * stored.width + source_x), 4);
        }
    }
    return upright;
}

}  // namespace acdream::acdat
