#include <acdream/scene/appearance.hpp>

#include <acdream/dat/texture.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace acdream::scene {
namespace {

Id<dat::Palette> shade_of(const dat::PaletteSet& set, double shade) {
    const double clamped = shade > 0 ? std::min(shade, 1.0) : 0;
    return set
        .palettes[static_cast<std::size_t>((static_cast<double>(set.palettes.size()) - 0.000001) * clamped)];
}

/// The body that clothing tables list in place of a variant of it; 0 if `body` is no variant.
Id<dat::Setup> clothing_default(Id<dat::Setup> body) {
    struct Family {
        std::uint32_t listed = 0;
        std::array<std::uint32_t, 5> variants{};
    };
    // These are in retail's client, not in its dats.
    static constexpr std::array<Family, 8> families{{
        {0x0200196F, {0x02001972, 0x02001A5F, 0x02001A6F}},                          // Umbraen man
        {0x02001970, {0x02001A5E, 0x02001A6E}},                                      // Umbraen woman
        {0x0200196E, {0x02001971, 0x02001A5D, 0x02001A70}},                          // Penumbraen man
        {0x0200196D, {0x02001A5C, 0x02001A71}},                                      // Penumbraen woman
        {0x02001A0E, {0x02001A0F, 0x02001A96, 0x02001A9C, 0x02001A9D, 0x02001A9E}},  // Undead man
        {0x02001A0C, {0x02001A0D, 0x02001A9F, 0x02001AA0, 0x02001AA1, 0x02001AA2}},  // Undead woman
        {0x02000001, {0x02001AA3}},                                                  // Anakshay man
        {0x0200004E, {0x02001AA4}},                                                  // Anakshay woman
    }};
    for (const Family& family : families) {
        if (body && std::ranges::count(family.variants, body.value) != 0) return {family.listed};
    }
    return {};
}

}  // namespace

Appearance Appearance::from(const dat::ObjDesc& description) {
    constexpr std::uint32_t colors_per_unit = 8;
    constexpr std::uint32_t all_units = 256;

    Appearance appearance{.base_palette = description.palette,
                          .textures = description.texture_changes,
                          .parts = description.part_changes};
    // Without a base palette retail recolours nothing, whereas an Appearance would recolour every part.
    if (!description.palette) return appearance;
    for (const dat::SubPalette& range : description.sub_palettes) {
        appearance.ranges.push_back({range.palette, range.offset * colors_per_unit,
                                     (range.length == 0 ? all_units : range.length) * colors_per_unit});
    }
    return appearance;
}

bool Appearance::wear(const world::Assets& assets, Id<dat::Setup> body, Id<dat::ClothingTable> garment,
                      std::uint32_t dye, double shade) {
    const auto table = assets.get(garment);
    if (!table) return false;
    const auto* pieces = table->bodies.find(body);
    if (const auto usual = clothing_default(body); pieces == nullptr && usual)
        pieces = table->bodies.find(usual);
    if (pieces == nullptr) return false;

    for (const dat::ClothingPart& piece : *pieces) {
        if (piece.part > std::numeric_limits<std::uint8_t>::max()) continue;
        const auto part = static_cast<std::uint8_t>(piece.part);
        parts.push_back({part, piece.gfx_obj});
        for (const auto& swap : piece.textures)
            textures.push_back({part, swap.old_texture, swap.new_texture});
    }

    const dat::ClothingDye* chosen = table->dyes.find(dye);
    if (chosen == nullptr && !table->dyes.empty()) chosen = &table->dyes.begin()->value;
    if (chosen == nullptr) return true;
    for (const dat::ClothingPalette& coloring : chosen->palettes) {
        const auto set = assets.get(coloring.palette_set);
        if (!set || set->palettes.empty()) continue;
        for (const auto& range : coloring.ranges)
            ranges.push_back({shade_of(*set, shade), range.offset, range.length});
    }
    return true;
}

}  // namespace acdream::scene
