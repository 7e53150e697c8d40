#include "creatures/body_materials.hpp"

#include <cmath>

namespace acdream::demo {
namespace {

/// The shade at which a range has its own colour.
constexpr float true_shade = 0.75F;

struct PaletteTexel {
    dat::ColorRange colors;
    float shade = true_shade;
};

void fill(dat::Palette& palette, dat::ColorRange colors, const Color& color) {
    palette.colors.resize(palette_size);
    for (std::uint32_t i = 0; i < colors.length; ++i)
        palette.colors[colors.offset + i] =
            pack(color * mix(0.1F, 1.3F, static_cast<float>(i) / static_cast<float>(colors.length)));
}

PalettedMaterial add_cloth(DatBuilder& dats, Id<dat::Palette> palette, int size,
                           const std::function<PaletteTexel(float, float)>& painter) {
    dat::Bytes pixels;
    const auto middle = [size](int pixel) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(size);
    };
    for (int pixel = 0; pixel < size * size; ++pixel) {
        const PaletteTexel ink = painter(middle(pixel % size), middle(pixel / size));
        const std::uint32_t index =
            ink.colors.offset + static_cast<std::uint32_t>(std::clamp(ink.shade, 0.0F, 0.99F) *
                                                           static_cast<float>(ink.colors.length));
        pixels.push_back(static_cast<std::uint8_t>(index));
        pixels.push_back(static_cast<std::uint8_t>(index >> 8));
    }
    const auto texture = add_texture(dats, size, dat::PixelFormat::index16, std::move(pixels), palette);
    return {{dats.add(dat::Surface{.flags = dat::Surface::image, .texture = texture})}, texture};
}

PaletteTexel strands(float u, float v) {
    return {range::hair, 0.68F + 0.2F * tiling_noise(u, v, {24, 2}, 90)};
}

PaletteTexel face_at(float u, float v, bool bearded) {
    const float out = std::abs(u - 0.5F);
    const auto within = [&](float across, float down, float half_width, float half_height) {
        return std::hypot((out - across) / half_width, (v - down) / half_height) < 1;
    };
    if (v < 0.2F + 0.3F * ramp(0.1F, 0.2F, out) + 0.28F * ramp(0.26F, 0.36F, out)) return strands(u, v);
    if (within(0.058F, 0.455F, 0.007F, 0.018F)) return {range::greys, 0};
    if (within(0.058F, 0.455F, 0.014F, 0.028F)) return {range::eyes, 0.6F};
    if (within(0.06F, 0.455F, 0.03F, 0.024F)) return {range::greys, 0.72F};
    if (within(0.062F, 0.385F, 0.04F, 0.014F)) return {range::hair, 0.5F};
    if (within(0, 0.725F, 0.048F, 0.014F)) return {range::skin, 0.4F};
    if (bearded && v > 0.66F - 0.18F * ramp(0.1F, 0.19F, out) && v < 0.93F && out < 0.2F)
        return strands(u, v);
    const float sockets = 0.1F * ramp(0.09F, 0.02F, std::hypot(1.6F * (out - 0.06F), v - 0.44F));
    return {range::skin, true_shade - sockets - 0.14F * ramp(0.85F, 0.95F, v)};
}

float folds(float u, float v) {
    return 0.7F + 0.13F * tiling_noise(u, v, {10, 2}, 91, 3);
}

}  // namespace

dat::Palette palette_of(const Coloring& coloring) {
    dat::Palette palette = palette_of(rgb(coloring.shirt));
    fill(palette, range::skin, rgb(coloring.skin));
    fill(palette, range::hair, rgb(coloring.hair));
    fill(palette, range::eyes, rgb(0x40688C));
    fill(palette, range::shirt, rgb(coloring.shirt));
    fill(palette, range::trousers, rgb(coloring.trousers));
    fill(palette, range::robe, rgb(coloring.robe));
    fill(palette, range::armor, rgb(coloring.armor));
    fill(palette, range::trim, rgb(0xDCB450));
    fill(palette, range::leather, rgb(0x603C24));
    fill(palette, range::greys, rgb(0xFFFFFF));
    fill(palette, range::hat, rgb(coloring.hat));
    return palette;
}

dat::Palette palette_of(const Color& dye) {
    dat::Palette palette;
    for (std::uint32_t offset = 0; offset < palette_size; offset += range::hair.length)
        fill(palette, {offset, range::hair.length}, dye);
    fill(palette, range::skin, dye);
    return palette;
}

BodyMaterials add_body_materials(DatBuilder& dats, Id<dat::Palette> palette, bool bearded) {
    const auto add = [&](const std::function<PaletteTexel(float, float)>& painter) {
        return add_cloth(dats, palette, 64, painter);
    };
    const auto woven = [&add](dat::ColorRange colors) {
        return add([colors](float u, float v) { return PaletteTexel{colors, folds(u, v)}; });
    };
    return {.skin = add([](float u, float v) {
                return PaletteTexel{range::skin, 0.72F + 0.02F * tiling_noise(u, v, {4, 4}, 92)};
            }),
            .face =
                add_cloth(dats, palette, 128, [bearded](float u, float v) { return face_at(u, v, bearded); }),
            .hair = add(strands),
            .shirt = woven(range::shirt),
            .trousers = woven(range::trousers),
            .robe = add([](float u, float v) {
                return PaletteTexel{std::abs(u - 0.5F) < 0.02F ? range::trim : range::robe, folds(u, v)};
            }),
            .armor = add([](float u, float v) {
                return PaletteTexel{range::armor,
                                    0.5F + 0.3F * std::fmod(4 * v, 1.0F) + 0.1F * std::cos(6 * pi * u)};
            }),
            .hat = woven(range::hat),
            .leather = woven(range::leather),
            .trim = woven(range::trim)};
}

PalettedMaterial add_plaid(DatBuilder& dats, Id<dat::Palette> palette, dat::ColorRange colors) {
    const auto band = [](float along) { return std::sin(full_turn * along) > 0 ? 0.07F : -0.07F; };
    return add_cloth(dats, palette, 64, [&](float u, float v) {
        return PaletteTexel{colors, folds(u, v) + band(6 * u) + band(4 * v)};
    });
}

}  // namespace acdream::demo
