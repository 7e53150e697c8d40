#pragma once

#include "authoring/canvas.hpp"
#include "authoring/dat_builder.hpp"

#include <acdream/dat/texture.hpp>

#include <memory>

namespace acdream::demo {

inline constexpr std::size_t palette_size = 2048;

struct Material {
    Id<dat::Surface> surface;
    float tile = 0;  ///< Metres between repeats; 0 stretches the image once over a shape.
    std::shared_ptr<const Canvas> canvas;
    bool mapped = true;  ///< Its faces store UVs.
};

/// How a material is stored and drawn.
struct SurfaceOptions {
    float tile = 0;
    std::uint32_t flags = dat::Surface::image;
    dat::PixelFormat format = dat::PixelFormat::r8g8b8;
    float translucency = 0;
    float luminosity = 0;
    float diffuse = 1;
};

/// An alpha-tested surface. It is paletted, as that format's lower threshold keeps distant leaves from
/// thinning.
inline constexpr SurfaceOptions alpha_tested{.flags = dat::Surface::clip_map,
                                             .format = dat::PixelFormat::index16};
/// An additive, luminous surface.
inline constexpr SurfaceOptions glowing{.flags = dat::Surface::image | dat::Surface::alpha |
                                                 dat::Surface::additive | dat::Surface::luminous,
                                        .format = dat::PixelFormat::a8r8g8b8,
                                        .luminosity = 1};

/// An alpha-blended surface.
inline constexpr SurfaceOptions alpha_blended{.flags = dat::Surface::image | dat::Surface::alpha,
                                              .format = dat::PixelFormat::a8r8g8b8};

[[nodiscard]] inline dat::Color pack(const Color& color) {
    return dat::Color::from_argb(color.argb());
}

/// A square image from its stored bytes.
Id<dat::SurfaceTexture> add_texture(DatBuilder& dats, int size, dat::PixelFormat format, dat::Bytes pixels,
                                    Id<dat::Palette> palette = {});
/// Adds a texture from a canvas. `index16` gets a palette of its own; `landscape_alpha` keeps only the alpha.
Id<dat::SurfaceTexture> add_texture(DatBuilder& dats, const Canvas& canvas, dat::PixelFormat format);

[[nodiscard]] Material add_material(DatBuilder& dats, Canvas canvas, const SurfaceOptions& finish = {});
/// Adds a material of one colour, with no texture.
[[nodiscard]] Material add_material(DatBuilder& dats, const Color& color, const SurfaceOptions& finish = {});

/// Adds the material of portal polygons: transparent, and with no UVs.
[[nodiscard]] Material add_invisible_material(DatBuilder& dats);

/// A disc that fades from its middle outwards, the faster the greater `sharpness` is.
[[nodiscard]] Canvas soft_disc(const Color& middle, const Color& rim, float sharpness);

}  // namespace acdream::demo
