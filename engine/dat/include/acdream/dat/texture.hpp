#pragma once

#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

// A polygon names a Surface, which names a SurfaceTexture, which lists RenderSurfaces.

namespace acdream::dat {

/// The colours of a paletted image.
struct Palette {
    static constexpr RecordKind kind{"Palette", 0x04000000, 0x0400FFFF};

    Id<Palette> id;
    std::vector<Color> colors;
};

/// The shades of one dye.
struct PaletteSet {
    static constexpr RecordKind kind{"PalSet", 0x0F000000, 0x0F00FFFF};

    Id<PaletteSet> id;
    std::vector<Id<Palette>> palettes;
};

/// How a RenderSurface stores its pixels. Channels are named from the high bits of a little-endian word: the
/// bytes of `r8g8b8` are B, G, R.
enum class PixelFormat : std::uint32_t {
    r8g8b8 = 0x14,
    a8r8g8b8 = 0x15,
    r5g6b5 = 0x17,
    a4r4g4b4 = 0x1A,
    a8 = 0x1C,
    p8 = 0x29,
    index16 = 0x65,
    landscape_r8g8b8 = 0xF3,
    landscape_alpha = 0xF4,
    jpeg = 0x1F4,
    dxt1 = 0x31545844,
    dxt3 = 0x33545844,
    dxt5 = 0x35545844,
};

/// Whether a format's pixels are indices into a Palette.
[[nodiscard]] constexpr bool is_paletted(PixelFormat format) {
    return format == PixelFormat::p8 || format == PixelFormat::index16;
}

/// A stored image, top row first. ACE: `Texture`.
struct RenderSurface {
    static constexpr RecordKind kind{"RenderSurface", 0x06000000, 0x07FFFFFF};

    Id<RenderSurface> id;
    std::uint32_t category = 0;
    std::uint32_t width = 0;  ///< A JPEG's size may be 0 here.
    std::uint32_t height = 0;
    PixelFormat format = PixelFormat::a8r8g8b8;
    Bytes data;
    Id<Palette> default_palette;  ///< Paletted formats only.
};

/// A texture: its image at each level of detail, best first. `pick_image` chooses.
struct SurfaceTexture {
    static constexpr RecordKind kind{"SurfaceTexture", 0x05000000, 0x05FFFFFF};
    static constexpr std::uint8_t two_dimensional = 2;

    Id<SurfaceTexture> id;
    std::uint32_t category = 0;
    std::uint8_t type = two_dimensional;
    std::vector<Id<RenderSurface>> images;
};

/// A material: a texture or a colour, and how it is blended and lit.
struct Surface {
    static constexpr RecordKind kind{"Surface", 0x08000000, 0x0800FFFF};
    static constexpr std::uint32_t solid = 0x1;
    static constexpr std::uint32_t image = 0x2;
    static constexpr std::uint32_t clip_map = 0x4;
    static constexpr std::uint32_t translucent = 0x10;
    static constexpr std::uint32_t diffuse_lit = 0x20;
    static constexpr std::uint32_t luminous = 0x40;
    static constexpr std::uint32_t alpha = 0x100;
    static constexpr std::uint32_t inverse_alpha = 0x200;
    static constexpr std::uint32_t additive = 0x10000;
    static constexpr std::uint32_t detail = 0x20000;

    Id<Surface> id;  ///< Not among the stored bytes: `Dats::load` fills it in, and `decode` leaves it 0.
    std::uint32_t flags = solid;
    Id<SurfaceTexture> texture;  ///< If `textured()`.
    Id<Palette> palette;         ///< If `textured()`; 0 means the image's default.
    Color color;                 ///< Unless `textured()`.
    float translucency = 0;
    float luminosity = 0;
    float diffuse = 1;

    [[nodiscard]] constexpr bool textured() const { return (flags & (image | clip_map)) != 0; }
};

}  // namespace acdream::dat
