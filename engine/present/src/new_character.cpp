#include <acdream/dat/texture.hpp>
#include <acdream/present/new_character.hpp>

#include <algorithm>
#include <vector>

namespace acdream::present {
namespace {

template <class Item>
const Item* item_at(const std::vector<Item>& list, std::uint32_t index) {
    return index < list.size() ? &list[index] : nullptr;
}

void add_changes(scene::Appearance& look, const dat::ObjDesc& changes) {
    look.parts.insert(look.parts.end(), changes.part_changes.begin(), changes.part_changes.end());
    look.textures.insert(look.textures.end(), changes.texture_changes.begin(), changes.texture_changes.end());
}

Id<dat::Palette> palette_of(const world::Assets& assets, Id<dat::PaletteSet> id, double shade) {
    const auto set = id == Id<dat::PaletteSet>{} ? nullptr : assets.get(id);
    if (!set || set->palettes.empty()) return {};
    const auto index = static_cast<std::size_t>(static_cast<double>(set->palettes.size()) * shade - 1e-6);
    return set->palettes[std::min(index, set->palettes.size() - 1)];
}

}  // namespace

CharacterModel model_of(const world::Assets& assets, const dat::Sex& sex,
                        const client::NewCharacter& character) {
    CharacterModel model{sex.setup, sex.motion_table, scene::Appearance::from(sex.base_look)};
    scene::Appearance& look = model.appearance;
    look.base_palette = sex.base_palette;
    look.scale = static_cast<float>(sex.scale) / 100;

    const dat::HairStyle* hair = item_at(sex.hair_styles, character.hair_style);
    if (hair != nullptr) add_changes(look, hair->look);
    if (hair != nullptr && hair->alternate_setup != Id<dat::Setup>{}) model.setup = hair->alternate_setup;
    if (const auto* eyes = item_at(sex.eyes, character.eyes))
        add_changes(look, hair != nullptr && hair->bald ? eyes->bald_look : eyes->look);
    if (const auto* nose = item_at(sex.noses, character.nose)) add_changes(look, nose->look);
    if (const auto* mouth = item_at(sex.mouths, character.mouth)) add_changes(look, mouth->look);

    // A body's palette begins with 192 colours of skin, 64 of hair and 64 of eyes.
    const auto recolor = [&](Id<dat::Palette> palette, std::uint32_t offset, std::uint32_t length) {
        if (palette != Id<dat::Palette>{}) look.ranges.push_back({palette, offset, length});
    };
    recolor(palette_of(assets, sex.skin_palettes, character.skin_shade), 0, 192);
    if (const auto* set = item_at(sex.hair_colors, character.hair_color))
        recolor(palette_of(assets, *set, character.hair_shade), 192, 64);
    if (const auto* palette = item_at(sex.eye_colors, character.eye_color)) recolor(*palette, 256, 64);

    const auto wear = [&](const std::vector<dat::StartingGear>& list,
                          const client::NewCharacter::Garment& worn) {
        const auto* dye = item_at(sex.clothing_colors, worn.color);
        if (const auto* gear = item_at(list, worn.style))
            look.wear(assets, model.setup, gear->clothing, dye != nullptr ? *dye : 0, worn.shade);
    };
    wear(sex.pants, character.pants);
    wear(sex.shirts, character.shirt);
    wear(sex.footwear, character.footwear);
    if (character.headgear) wear(sex.headgear, *character.headgear);
    return model;
}

}  // namespace acdream::present
