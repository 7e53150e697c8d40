#pragma once

#include "records/common.hpp"

#include <acdream/dat/texture.hpp>
#include <array>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<Palette> auto& palette) {
    io("id", palette.id);
    io("colors", palette.colors);
}

void fields(auto& io, RecordOf<PaletteSet> auto& set) {
    io("id", set.id);
    io("palettes", set.palettes);
}

inline constexpr auto pixel_format_names = std::to_array<Name>({{0x14, "r8g8b8"},
                                                                {0x15, "a8r8g8b8"},
                                                                {0x17, "r5g6b5"},
                                                                {0x1A, "a4r4g4b4"},
                                                                {0x1C, "a8"},
                                                                {0x29, "p8"},
                                                                {0x65, "index16"},
                                                                {0xF3, "landscape_r8g8b8"},
                                                                {0xF4, "landscape_alpha"},
                                                                {0x1F4, "jpeg"},
                                                                {0x31545844, "dxt1"},
                                                                {0x33545844, "dxt3"},
                                                                {0x35545844, "dxt5"}});

void fields(auto& io, RecordOf<RenderSurface> auto& image) {
    io("id", image.id);
    io("category", image.category);
    io("width", image.width);
    io("height", image.height);
    io("format", image.format, Named{pixel_format_names});
    io("data", image.data, list32.of(Hex{}));
    if (is_paletted(image.format)) io("default_palette", image.default_palette);
}

void fields(auto& io, RecordOf<SurfaceTexture> auto& texture) {
    io("id", texture.id);
    io("category", texture.category);
    io("type", texture.type);
    io("images", texture.images);
}

void fields(auto& io, RecordOf<Surface> auto& surface) {
    io("flags", surface.flags, Hex{});
    if (surface.textured()) {
        io("texture", surface.texture);
        io("palette", surface.palette);
    } else {
        io("color", surface.color);
    }
    io("translucency", surface.translucency);
    io("luminosity", surface.luminosity);
    io("diffuse", surface.diffuse);
}

}  // namespace acdream::dat::format
