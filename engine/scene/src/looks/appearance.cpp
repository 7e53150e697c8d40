#include <acdream/scene/appearance.hpp>

#include <acdream/dat/texture.hpp>

#include <algorithm>
#include <limits>

namespace acdream::scene {
namespace {

Id<dat::Palette> shade_of(const dat::PaletteSet& set, double shade) {
    const double clamped = shade > 0 ? std::min(shade, 1.0) : 0;
    return set
        .palettes[static_cast<std::size_t>((static_cast<double>(set.palettes.size()) - 0.000001) * clamped)];
}

}  // namespace

Appearance Appearance::from(const dat::ObjDesc& description) {
    constexpr std::uint32_t colors_per_unit = 8;
    constexpr std::uint32_t all_units = 256;

    Appearance appearance{.base_palette = description.palette,
                          .textures = description.texture_changes,
                          .parts = description.part_changes};
    for (const dat::SubPalette& range : description.sub_palettes) {
        appearance.ranges.push_back({range.palette, range.offset * colors_per_unit,
                                     (range.length == 0 ? all_units : range.length) * colors_per_unit});
    }
    return appearance;
}

bool Appearance::wear(const world::Assets& assets, Id<dat::Setup> body, Id<dat::ClothingTable> garment,
                      std::uint32_t dye, double shade) {
    const auto table = assets.get(garment);
    const auto* pieces = table ? table->bodies.find(body) : nullptr;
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
