#include "formats.hpp"

#include <acdream/base/detail/fail.hpp>

#include <array>
#include <bit>
#include <string>
#include <utility>

namespace acdream::acdat {
namespace {

using dat::PixelFormat;

/// How a DDS file stores its pixels: as DXT blocks, or as words with a mask for each channel.
struct DdsLayout {
    std::optional<PixelFormat> dxt;
    std::uint32_t bits = 32;
    std::array<std::uint32_t, 4> masks{};  ///< Red, green, blue and alpha. A channel that has none is 255.
    std::size_t start = 128;
};

constexpr std::string_view dds_advice = "save it as DXT1, DXT3, DXT5 (BC1 to BC3) or uncompressed";

/// Reads the DX10 header, which follows the usual one and gives a DXGI_FORMAT.
Result<DdsLayout> dx10_layout(ByteView file) {
    constexpr std::size_t start = 148;
    constexpr std::uint32_t cube_map = 0x4;
    if (number_at(file, 140, 4) > 1 || (number_at(file, 136, 4) & cube_map) != 0)
        return fail("the DDS file holds several images, and a RenderSurface is one");
    const std::uint32_t format = number_at(file, 128, 4);
    const auto among = [&](std::uint32_t first, std::uint32_t last) {
        return format >= first && format <= last;
    };
    if (among(70, 72)) return DdsLayout{.dxt = PixelFormat::dxt1, .start = start};
    if (among(73, 75)) return DdsLayout{.dxt = PixelFormat::dxt3, .start = start};
    if (among(76, 78)) return DdsLayout{.dxt = PixelFormat::dxt5, .start = start};
    if (among(27, 29)) return DdsLayout{.masks = {0xFF, 0xFF00, 0xFF0000, 0xFF000000}, .start = start};
    if (format == 87 || among(90, 91))
        return DdsLayout{.masks = {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, .start = start};
    if (format == 88 || among(92, 93)) return DdsLayout{.masks = {0xFF0000, 0xFF00, 0xFF, 0}, .start = start};
    const char* name = among(79, 81)   ? "BC4"
                       : among(82, 84) ? "BC5"
                       : among(94, 96) ? "BC6H"
                       : among(97, 99) ? "BC7"
                                       : nullptr;
    if (name != nullptr) return fail("DDS images in {} are not read; {}", name, dds_advice);
    return fail("DDS images in DXGI format {} are not read; {}", format, dds_advice);
}

Result<DdsLayout> dds_layout(ByteView file) {
    constexpr std::uint32_t alpha_pixels = 0x1, alpha_only = 0x2, four_cc = 0x4, rgb = 0x40,
                            luminance = 0x20000;
    constexpr std::uint32_t cube_map = 0x200, volume = 0x200000;
    if ((number_at(file, 112, 4) & (cube_map | volume)) != 0)
        return fail("the DDS file holds several images, and a RenderSurface is one");
    const std::uint32_t flags = number_at(file, 80, 4);
    if ((flags & four_cc) != 0) {
        if (has_text_at(file, 84, "DX10")) return dx10_layout(file);
        // The dats number these formats by the same four letters.
        const PixelFormat format{number_at(file, 84, 4)};
        if (format == PixelFormat::dxt1 || format == PixelFormat::dxt3 || format == PixelFormat::dxt5)
            return DdsLayout{format};
        if (file[87] == 0)
            return fail("DDS images in Direct3D format {} are not read; {}", number_at(file, 84, 4),
                        dds_advice);
        return fail("DDS images in {} are not read; {}", std::string(&file[84], &file[88]), dds_advice);
    }
    DdsLayout layout{.bits = number_at(file, 88, 4)};
    if ((flags & (rgb | luminance | alpha_only)) == 0 || layout.bits % 8 != 0 || layout.bits < 8 ||
        layout.bits > 32)
        return fail("this DDS image's pixel format is not read; {}", dds_advice);
    for (std::size_t channel = 0; channel < 3 && (flags & (rgb | luminance)) != 0; ++channel)
        layout.masks[channel] = number_at(file, (flags & luminance) != 0 ? 92 : 92 + 4 * channel, 4);
    if ((flags & rgb) != 0 && (layout.masks[0] == 0 || layout.masks[1] == 0 || layout.masks[2] == 0))
        return fail("this DDS image lacks a colour channel; {}", dds_advice);
    if ((flags & (alpha_pixels | alpha_only)) != 0) layout.masks[3] = number_at(file, 104, 4);
    return layout;
}

std::uint8_t masked_channel(std::uint32_t word, std::uint32_t mask) {
    if (mask == 0) return 0xFF;
    const int shift = std::countr_zero(mask);
    const std::uint64_t max = mask >> shift, value = (word & mask) >> shift;
    return static_cast<std::uint8_t>((value * 0xFF + max / 2) / max);
}

}  // namespace

Result<ImageFile> decode_dds(ByteView file) {
    if (file.size() < DdsLayout{}.start) return fail("the DDS image is cut short");
    const std::uint32_t height = number_at(file, 12, 4), width = number_at(file, 16, 4);
    if (const auto size = check_size(width, height); !size) return fail(size);
    const auto layout = dds_layout(file);
    if (!layout) return fail(layout);

    const std::size_t pixel_bytes = layout->bits / 8,
                      blocks = std::size_t{(width + 3) / 4} * ((height + 3) / 4);
    const std::size_t size =
        layout->dxt ? blocks * (layout->dxt == PixelFormat::dxt1 ? 8 : 16) : pixel_bytes * width * height;
    if (layout->start + size > file.size()) return fail("the DDS image is cut short");
    const ByteView data = file.subspan(layout->start, size);
    if (layout->dxt) {
        dat::RenderSurface blocks_as_stored{
            .width = width, .height = height, .format = *layout->dxt, .data = {data.begin(), data.end()}};
        auto image = dat::decode_pixels(blocks_as_stored);
        if (!image) return fail(image);
        return ImageFile{std::move(*image), std::move(blocks_as_stored)};
    }
    dat::Image image{static_cast<int>(width), static_cast<int>(height)};
    image.rgba.reserve(size / pixel_bytes * 4);
    for (std::size_t at = 0; at < size; at += pixel_bytes) {
        const std::uint32_t word = number_at(data, at, pixel_bytes);
        for (const std::uint32_t mask : layout->masks) image.rgba.push_back(masked_channel(word, mask));
    }
    return ImageFile{std::move(image)};
}

}  // namespace acdream::acdat
