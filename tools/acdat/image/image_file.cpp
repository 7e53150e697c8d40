#include "formats.hpp"

#include <acdream/base/detail/fail.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace acdream::acdat {
namespace {

using namespace std::string_view_literals;

Result<ImageFile> decode_png_or_jpeg(ByteView file) {
    auto image = dat::decode_image_file(file);
    if (!image) return fail(image);
    return ImageFile{make_upright(std::move(*image), exif_orientation(file))};
}

struct ImageFormat {
    std::string_view name;
    std::array<std::string_view, 3> extensions;
    std::array<std::string_view, 3> signatures;
    std::size_t signature_offset = 0;
    Result<ImageFile> (*decode)(ByteView) = nullptr;  ///< Null if it is not read.
};

constexpr ImageFormat image_formats[] = {
    {"PNG", {".png"}, {"\x89PNG"}, 0, decode_png_or_jpeg},
    {"JPEG", {".jpg", ".jpeg", ".jfif"}, {"\xFF\xD8\xFF"}, 0, decode_png_or_jpeg},
    {"BMP", {".bmp"}, {"BM"}, 0, decode_bmp},
    {"DDS", {".dds"}, {"DDS "}, 0, decode_dds},
    {"TGA", {".tga"}, {}, 0, decode_tga},
    {"GIF", {".gif"}, {"GIF87a", "GIF89a"}},
    {"WebP", {".webp"}, {"WEBP"}, 8},
    {"TIFF", {".tif", ".tiff"}, {"II*\0"sv, "MM\0*"sv}},
    {"AVIF", {".avif"}, {"ftypavif", "ftypavis"}, 4},
    {"HEIF", {".heic", ".heif"}, {"ftypheic", "ftypheix", "ftypmif1"}, 4},
    {"JPEG XL", {".jxl"}, {"JXL "}, 4},
    {"JPEG 2000", {".jp2"}, {"jP  "}, 4},
    {"Photoshop", {".psd"}, {"8BPS"}},
    {"GIMP", {".xcf"}, {"gimp xcf"}},
    {"KTX", {".ktx", ".ktx2"}, {"\xABKTX"}},
    {"OpenEXR", {".exr"}, {"v/1\x01"}},
    {"Radiance HDR", {".hdr"}, {"#?RADIANCE"}},
    {"QOI", {".qoi"}, {"qoif"}},
    {"PNM", {".ppm", ".pgm", ".pnm"}, {"P5", "P6"}},
    {"PNM", {}, {"P2\n", "P3\n"}},
    {"PBM", {".pbm"}, {"P1\n", "P4\n"}},
    {"PAM", {".pam"}, {"P7\n"}},
    {"PFM", {".pfm"}, {"PF\n", "Pf\n"}},
    {"XPM", {".xpm"}, {"/* XPM */"}},
    {"XBM", {".xbm"}, {"#define "}},
    {"SGI", {".sgi", ".rgb", ".bw"}, {"\x01\xDA\0\x01"sv, "\x01\xDA\x01\x01", "\x01\xDA\0\x02"sv}},
    {"Sun raster", {".ras", ".sun"}, {"\x59\xA6\x6A\x95"}},
    {"farbfeld", {".ff"}, {"farbfeld"}},
    {"PCX", {".pcx"}},
    {"ICO", {".ico"}},
    {"SVG", {".svg"}, {"<svg"}},
};

const ImageFormat* format_by_signature(ByteView file) {
    for (const ImageFormat& format : image_formats) {
        for (const std::string_view signature : format.signatures) {
            if (!signature.empty() && has_text_at(file, format.signature_offset, signature)) return &format;
        }
    }
    return nullptr;
}

const ImageFormat* format_by_extension(std::string_view extension) {
    for (const ImageFormat& format : image_formats) {
        if (!extension.empty() && std::ranges::count(format.extensions, extension) > 0) return &format;
    }
    return nullptr;
}

}  // namespace

Result<> check_size(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) >= 1 && std::max(width, height) <= dat::max_image_side) return {};
    return fail("the image is {}x{}, and each side must be 1 to {}", width, height, dat::max_image_side);
}

bool is_image_extension(std::string_view extension) {
    return format_by_extension(extension) != nullptr;
}

bool has_image_signature(ByteView file) {
    return format_by_signature(file) != nullptr;
}

Result<ImageFile> decode_image(ByteView file, std::string_view extension) {
    constexpr std::string_view advice = "save it as PNG, JPEG, TGA, BMP or DDS";
    const ImageFormat* format = format_by_signature(file);
    if (format == nullptr) {
        format = format_by_extension(extension);
        if (format == nullptr || (format->decode != nullptr && !format->signatures.front().empty()))
            return fail("not an image of a known format; {}", advice);
    }
    if (format->decode == nullptr) return fail("{} images are not read; {}", format->name, advice);
    return format->decode(file);
}

}  // namespace acdream::acdat
