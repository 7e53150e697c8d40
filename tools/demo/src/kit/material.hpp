#pragma once

#include "kit/canvas.hpp"
#include "kit/catalog.hpp"

#include <acdream/dat/texture.hpp>

#include <memory>

namespace acdream::demo {

inline constexpr std::size_t palette_size = 2048;

struct Material {
    Id<dat::Surface> surface;
    float tile = 0;  ///< Metres between repeats; 0 stretches the picture once over a shape.
    std::shared_ptr<const Canvas> picture;
    bool mapped = true;  ///< Its faces store UVs.
};

/// How a material is stored and drawn.
struct Finish {
    float tile = 0;
    std::uint32_t flags = dat::Surface::image;
    dat::PixelFormat format = dat::PixelFormat::r8g8b8;
    float translucency = 0;
    float luminosity = 0;
    float diffuse = 1;
};

/// Pixels are either there or not. Paletted, as the kinder alpha test keeps distant leaves from thinning.
inline constexpr Finish cut_out{.flags = dat::Surface::clip_map, .format = dat::PixelFormat::index16};
/// Adds its light to what is behind it.
inline constexpr Finish glowing{.flags = dat::Surface::image | dat::Surface::alpha | dat::Surface::additive |
                                         dat::Surface::luminous,
                                .format = dat::PixelFormat::a8r8g8b8,
                                .luminosity = 1};

/// Blended by its alpha.
inline constexpr Finish see_through{.flags = dat::Surface::image | dat::Surface::alpha,
                                    .format = dat::PixelFormat::a8r8g8b8};

[[nodiscard]] inline dat::Color pack(const Color& color) {
    return dat::Color::from_argb(color.argb());
}

/// A square image from its stored bytes.
Id<dat::SurfaceTexture> add_texture(Catalog& catalog, int size, dat::PixelFormat format, dat::Bytes pixels,
                                    Id<dat::Palette> palette = {});
/// `index16` gets a palette of its own; `landscape_alpha` keeps only the alpha.
Id<dat::SurfaceTexture> add_texture(Catalog& catalog, const Canvas& picture, dat::PixelFormat format);

[[nodiscard]] Material add_material(Catalog& catalog, Canvas picture, const Finish& finish = {});
/// One colour, with no texture.
[[nodiscard]] Material add_material(Catalog& catalog, const Color& color, const Finish& finish = {});

/// For portals: clear, and with no UVs.
[[nodiscard]] Material add_unseen_material(Catalog& catalog);

/// A disc that fades from its middle outwards, the faster the greater `sharpness` is.
[[nodiscard]] Canvas soft_disc(const Color& middle, const Color& rim, float sharpness);

}  // namespace acdream::demo
