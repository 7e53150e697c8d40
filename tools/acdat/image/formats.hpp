#pragma once

#include "image_file.hpp"

#include <cstddef>
#include <cstdint>

// The decoders behind `decode_image`.

namespace acdream::acdat {

/// Reads an unsigned number of `size` bytes. Bytes beyond the end count as 0.
[[nodiscard]] inline std::uint32_t number_at(ByteView bytes, std::size_t offset, std::size_t size,
                                             bool big_endian = false) {
    std::uint32_t number = 0;
    for (std::size_t at = 0; at < size && offset + at < bytes.size(); ++at)
        number |= std::uint32_t{bytes[offset + at]} << 8 * (big_endian ? size - 1 - at : at);
    return number;
}

/// Whether `text` is at `offset`.
[[nodiscard]] inline bool has_text_at(ByteView bytes, std::size_t offset, std::string_view text) {
    const std::string_view all{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    return offset <= all.size() && all.substr(offset).starts_with(text);
}

/// Fails unless each side is from 1 to `dat::max_image_side`.
[[nodiscard]] Result<> check_size(std::int64_t width, std::int64_t height);

[[nodiscard]] Result<ImageFile> decode_bmp(ByteView file);
[[nodiscard]] Result<ImageFile> decode_tga(ByteView file);
/// Decodes a DDS file's largest mip level.
[[nodiscard]] Result<ImageFile> decode_dds(ByteView file);

/// A JPEG's EXIF orientation, from 1 to 8. It is 1, upright, if the file gives none.
[[nodiscard]] unsigned exif_orientation(ByteView jpeg);
/// Rotates and mirrors an image that is stored in an EXIF orientation, so that it is upright.
[[nodiscard]] dat::Image make_upright(dat::Image stored, unsigned orientation);

}  // namespace acdream::acdat
