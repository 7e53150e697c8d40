#include "authoring/material.hpp"

#include <cmath>
#include <map>

namespace acdream::demo {
namespace {

/// In a clip map, these first palette entries are holes.
constexpr std::size_t hole_colors = 8;

/// Drops low bits of the colours until they fit a palette.
Id<dat::SurfaceTexture> add_paletted(DatBuilder& dats, const Canvas& canvas) {
    for (std::uint32_t kept = 0xFC;; kept = kept << 1 & 0xFF) {
        dat::Palette palette{.colors = {hole_colors, dat::Color{}}};
        std::map<std::uint32_t, std::size_t> indices;
        dat::Bytes pixels;
        for (const Color& pixel : canvas.pixels()) {
            std::size_t index = 0;
            if (pixel.a < 0.5F) {
                palette.colors[0] = pack(pixel.with_alpha(1));
            } else {
                const auto [entry, is_new] =
                    indices.try_emplace(pixel.argb() & kept * 0x010101, palette.colors.size());
                if (is_new) palette.colors.push_back(pack(pixel.with_alpha(1)));
                index = entry->second;
            }
            pixels.push_back(static_cast<std::uint8_t>(index));
            pixels.push_back(static_cast<std::uint8_t>(index >> 8));
        }
        if (palette.colors.size() > palette_size) continue;
        // The spare entries repeat the image's colours, so that any model can be recoloured with it.
        for (std::size_t i = hole_colors; palette.colors.size() < palette_size; ++i)
            palette.colors.push_back(palette.colors[std::min(i, palette.colors.size() - 1)]);
        return add_texture(dats, canvas.size(), dat::PixelFormat::index16, std::move(pixels),
                           dats.add(std::move(palette)));
    }
}

dat::Surface surface_with(const SurfaceOptions& finish) {
    return {.flags = finish.flags,
            .translucency = finish.translucency,
            .luminosity = finish.luminosity,
            .diffuse = finish.diffuse};
}

}  // namespace

Id<dat::SurfaceTexture> add_texture(DatBuilder& dats, int size, dat::PixelFormat format, dat::Bytes pixels,
                                    Id<dat::Palette> palette) {
    const auto side = static_cast<std::uint32_t>(size);
    const auto image = dats.add(dat::RenderSurface{.width = side,
                                                   .height = side,
                                                   .format = format,
                                                   .data = std::move(pixels),
                                                   .default_palette = palette});
    return dats.add(dat::SurfaceTexture{.images = {image}});
}

Id<dat::SurfaceTexture> add_texture(DatBuilder& dats, const Canvas& canvas, dat::PixelFormat format) {
    if (format == dat::PixelFormat::index16) return add_paletted(dats, canvas);
    const bool has_color = format != dat::PixelFormat::landscape_alpha;
    const bool has_alpha = !has_color || format == dat::PixelFormat::a8r8g8b8;
    dat::Bytes pixels;
    for (const Color& pixel : canvas.pixels()) {
        const dat::Color packed = pack(pixel);
        if (has_color)
            for (const std::uint8_t channel : {packed.blue, packed.green, packed.red})
                pixels.push_back(channel);
        if (has_alpha) pixels.push_back(packed.alpha);
    }
    return add_texture(dats, canvas.size(), format, std::move(pixels));
}

Material add_material(DatBuilder& dats, Canvas canvas, const SurfaceOptions& finish) {
    dat::Surface surface = surface_with(finish);
    surface.texture = add_texture(dats, canvas.fill_holes(), finish.format);
    return {dats.add(surface), finish.tile, std::make_shared<const Canvas>(std::move(canvas))};
}

Material add_material(DatBuilder& dats, const Color& color, const SurfaceOptions& finish) {
    dat::Surface surface = surface_with(finish);
    surface.flags = (surface.flags & ~dat::Surface::image) | dat::Surface::solid;
    surface.color = pack(color);
    return {dats.add(surface), 0, std::make_shared<const Canvas>(1, color)};
}

Material add_invisible_material(DatBuilder& dats) {
    Material invisible = add_material(dats, rgb(0), {.flags = dat::Surface::translucent, .translucency = 1});
    invisible.mapped = false;
    return invisible;
}

Canvas soft_disc(const Color& middle, const Color& rim, float sharpness) {
    return {64, [&](float u, float v) {
                const float strength = std::pow(ramp(0.48F, 0, std::hypot(u - 0.5F, v - 0.5F)), sharpness);
                return mix(rim, middle, strength).with_alpha(strength * middle.a);
            }};
}

}  // namespace acdream::demo
