#include "town/town_materials.hpp"

#include "authoring/patterns.hpp"

#include <cmath>

namespace acdream::demo {
namespace {

/// 0 at the image's edge and 0.5 in its middle.
float from_edge(float u, float v) {
    return std::min({u, v, 1 - u, 1 - v});
}

/// Leaded panes in a wooden frame.
Canvas window(const Color& top, const Color& bottom) {
    return {64, [&](float u, float v) {
                if (from_edge(u, v) < 0.07F || std::abs(u - 0.5F) < 0.03F || std::abs(v - 0.42F) < 0.02F)
                    return rgb(0x34241A);
                const bool lead =
                    std::abs(std::sin(4 * pi * (u + 1.3F * v)) * std::sin(4 * pi * (u - 1.3F * v))) < 0.08F;
                return mix(top, bottom, v) * (lead ? 0.55F : 1);
            }};
}

Canvas stripes(const Color& color) {
    return Canvas{64, [&](float u, float /*v*/) { return std::sin(9 * pi * u) > 0 ? color : rgb(0xEEE6D0); }}
        .add_grain(0.03F);
}

Canvas rug_pattern() {
    const auto paint = [](float u, float v) {
        const float border = from_edge(u, v);
        if (border < 0.12F) return border > 0.04F && border < 0.09F ? rgb(0xC8A050) : rgb(0x28304C);
        return std::sin(42 * (std::abs(u - 0.5F) + std::abs(v - 0.5F))) > 0.55F ? rgb(0xC8A050)
                                                                                : rgb(0x8C2824);
    };
    return Canvas{64, paint}.add_grain(0.08F);
}

/// A sun on a swallow-tailed flag.
Canvas banner_pattern() {
    return {64, [](float u, float v) {
                const float hem = 0.78F + 0.44F * std::abs(u - 0.5F);
                const float out = std::hypot(u - 0.5F, 2 * (v - 0.35F));
                const bool golden =
                    out < 0.22F + 0.07F * std::cos(8 * std::atan2(u - 0.5F, 2 * (v - 0.35F))) ||
                    std::abs(u - 0.5F) > 0.43F || v > hem - 0.035F;
                return (rgb(golden ? 0xE8BC48 : 0x24448C) * (0.92F + 0.08F * std::sin(16 * u)))
                    .with_alpha(v < hem ? 1 : 0);
            }};
}

Canvas blooms() {
    Canvas canvas = patterns::grass(64, rgb(0x24481C), rgb(0x54882C));
    Random random{70};
    for (int flower = 0; flower < 70; ++flower)
        canvas.draw({random.between(0, 1), random.between(0, 1), 0, 0, 0.035F, 0.035F},
                    rgb(flower % 3 == 0 ? 0xF8E8E8 : 0xE03C48));
    return canvas;
}

}  // namespace

TownMaterials add_town_materials(DatBuilder& dats) {
    using dat::Surface;
    const auto tiled = [&dats](patterns::Pattern pattern, std::uint32_t dark, std::uint32_t light,
                               float tile) {
        return add_material(dats, pattern(128, rgb(dark), rgb(light)), {.tile = tile});
    };
    const auto plain = [&dats](const Canvas& canvas) { return add_material(dats, canvas); };
    constexpr SurfaceOptions shining{.flags = Surface::image | Surface::luminous, .luminosity = 1};
    const Canvas spill{64, [](float u, float v) {
                           return rgb(0xDCF0FA).with_alpha(0.35F +
                                                           0.45F * tiling_noise(u, v, {16, 2}, 71, 2));
                       }};
    // With inverse alpha, 1 is clear.
    const Canvas shade{32, [](float u, float v) {
                           return rgb(0x08100C).with_alpha(
                               1 - 0.45F * ramp(0.47F, 0.17F, std::hypot(u - 0.5F, v - 0.5F)));
                       }};
    return {
        .plasters = {tiled(patterns::mottled, 0xD8CCB0, 0xF8F0DC, 3),
                     tiled(patterns::mottled, 0xD0A868, 0xF0D498, 3),
                     tiled(patterns::mottled, 0xCCA08C, 0xF0CCB4, 3)},
        .masonry = tiled(patterns::masonry, 0x747068, 0xBCB4A4, 2.8F),
        .pale_stone = tiled(patterns::masonry, 0xA89C84, 0xE4DAC0, 3.6F),
        .dark_masonry = tiled(patterns::masonry, 0x685E5C, 0xB4A49C, 3.2F),
        .rock = tiled(patterns::rock, 0x6E6868, 0xB4ACA4, 4),
        .flagstones = tiled(patterns::flagstones, 0x665C58, 0xB0A094, 4),
        .marble = tiled(patterns::mottled, 0xB0B0A8, 0xE8E6DC, 2),
        .tiles = tiled(patterns::shingles, 0x8C3824, 0xD0703E, 3.2F),
        .slates = tiled(patterns::shingles, 0x38465C, 0x70849C, 3.2F),
        .thatch = tiled(patterns::fibres, 0x8C6C34, 0xD4B468, 3),
        .timber = tiled(patterns::fibres, 0x38261A, 0x604428, 1.5F),
        .planks = tiled(patterns::planks, 0x6C4C2C, 0xB48850, 2),
        .iron = add_material(dats, rgb(0x34343C)),
        .gold = add_material(dats, rgb(0xE8B838), {.flags = Surface::luminous, .luminosity = 0.2F}),
        .coins = tiled(patterns::cobbles, 0xB07818, 0xFFE060, 2.5F),
        .bone = add_material(dats, rgb(0xF0E8D0), {.flags = Surface::diffuse_lit, .diffuse = 0.85F}),
        .lit_window = add_material(dats, window(rgb(0xD89840), rgb(0xFFD880)), shining),
        .day_window = add_material(dats, window(rgb(0x9CC4EC), rgb(0xE4F0F4)), shining),
        .shutter = tiled(patterns::planks, 0x28503C, 0x4C8060, 1.2F),
        .rug = plain(rug_pattern()),
        .banner = add_material(dats, banner_pattern(), alpha_tested),
        .sailcloth = tiled(patterns::mottled, 0xD8D0B8, 0xF8F4E4, 0),
        .flower_bed = add_material(dats, blooms(), {.tile = 1}),
        .awnings = {plain(stripes(rgb(0xC03830))), plain(stripes(rgb(0x3060A8))),
                    plain(stripes(rgb(0x3C8848)))},
        .water =
            add_material(dats, patterns::water(128, rgb(0x3080B0), rgb(0x70C0DC)),
                         {.tile = 4, .flags = Surface::image | Surface::translucent, .translucency = 0.25F}),
        .falling_water = add_material(dats, spill, alpha_blended),
        .glass = add_material(
            dats, rgb(0x48A8FF),
            {.flags = Surface::translucent | Surface::luminous, .translucency = 0.2F, .luminosity = 0.3F}),
        .shade = add_material(
            dats, shade,
            {.flags = Surface::image | Surface::inverse_alpha, .format = dat::PixelFormat::a8r8g8b8}),
        .invisible = add_invisible_material(dats),
    };
}

}  // namespace acdream::demo
