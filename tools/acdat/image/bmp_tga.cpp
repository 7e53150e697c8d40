// stb decodes these, but makes up the pixels that a file lacks, so each file's length is checked first.

#include "formats.hpp"

#include <acdream/base/detail/fail.hpp>

#include <stb_image.h>

#include <cstdlib>
#include <memory>
#include <utility>

namespace acdream::acdat {
namespace {

Result<dat::Image> decode_with_stb(ByteView file, std::string_view format) {
    dat::Image image;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &image.width, &image.height,
                              nullptr, STBI_rgb_alpha),
        stbi_image_free};
    if (!pixels) return fail("this {} image is damaged, or of a kind that is not read", format);
    image.rgba.assign(pixels.get(), pixels.get() + std::ptrdiff_t{4} * image.width * image.height);
    return image;
}

/// Where a TGA's run-length packets end, or a place beyond the file if they are cut short.
std::size_t end_of_packets(ByteView file, std::size_t at, std::size_t pixels, std::size_t pixel_bytes) {
    constexpr unsigned repeats = 0x80;
    for (std::size_t done = 0; done < pixels && at <= file.size();) {
        const unsigned header = number_at(file, at, 1);
        const std::size_t count = (header & ~repeats) + 1;
        at += 1 + pixel_bytes * ((header & repeats) != 0 ? 1 : count);
        done += count;
    }
    return at;
}

}  // namespace

Result<ImageFile> decode_bmp(ByteView file) {
    constexpr std::uint32_t os2_header_bytes = 12, uncompressed = 0, bit_fields = 3;
    const bool os2 = number_at(file, 14, 4) == os2_header_bytes;
    const std::int64_t width = number_at(file, 18, os2 ? 2 : 4);
    // A negative height means that the top row is first.
    const std::int64_t height =
        os2 ? number_at(file, 20, 2)
            : std::abs(std::int64_t{static_cast<std::int32_t>(number_at(file, 22, 4))});
    if (const auto size = check_size(width, height); !size) return fail(size);
    if (const auto method = os2 ? uncompressed : number_at(file, 30, 4);
        method != uncompressed && method != bit_fields)
        return fail("compressed BMP images are not read; save it without compression, or as PNG");

    const std::int64_t row_bytes = (width * number_at(file, os2 ? 24 : 28, 2) + 7) / 8;
    const std::int64_t stride = (row_bytes + 3) / 4 * 4;
    if (number_at(file, 10, 4) + stride * (height - 1) + row_bytes > std::ssize(file))
        return fail("the BMP image is cut short");
    auto image = decode_with_stb(file, "BMP");
    if (!image) return fail(image);
    return ImageFile{std::move(*image)};
}

Result<ImageFile> decode_tga(ByteView file) {
    constexpr std::size_t header_bytes = 18;
    constexpr unsigned run_length_encoded = 0x8, alpha_bits = 0xF, right_to_left = 0x10;
    const unsigned type = number_at(file, 2, 1), base_type = type & ~run_length_encoded;
    if (file.size() < header_bytes || file[1] > 1 || base_type < 1 || base_type > 3)
        return fail("not a TGA image");
    const std::size_t width = number_at(file, 12, 2), height = number_at(file, 14, 2);
    if (const auto size = check_size(number_at(file, 12, 2), number_at(file, 14, 2)); !size)
        return fail(size);

    const auto bytes_for = [](std::size_t bits) { return (bits + 7) / 8; };
    const std::size_t color_map = file[1] == 1 ? number_at(file, 5, 2) * bytes_for(file[7]) : 0;
    const std::size_t start = header_bytes + file[0] + color_map, pixel_bytes = bytes_for(file[16]);
    const std::size_t end = type == base_type ? start + width * height * pixel_bytes
                                              : end_of_packets(file, start, width * height, pixel_bytes);
    if (end > file.size()) return fail("the TGA image is cut short");
    auto image = decode_with_stb(file, "TGA");
    if (!image) return fail(image);

    // Some programs leave the fourth byte 0 and declare no alpha. Others declare none and do store it.
    bool invisible = (file[17] & alpha_bits) == 0;
    for (std::size_t at = 3; at < image->rgba.size(); at += 4) invisible = invisible && image->rgba[at] == 0;
    for (std::size_t at = 3; invisible && at < image->rgba.size(); at += 4) image->rgba[at] = 0xFF;
    constexpr unsigned upright = 1, mirrored = 2;
    return ImageFile{make_upright(std::move(*image), (file[17] & right_to_left) != 0 ? mirrored : upright)};
}

}  // namespace acdream::acdat
