#include "creatures/human_body.hpp"
#include "rules/tables.hpp"

#include <acdream/dat/char_gen.hpp>
#include <acdream/demo/landmarks.hpp>
#include <acdream/demo/rules.hpp>

namespace acdream::demo {
namespace {

Id<dat::PaletteSet> add_light_and_dark(DatBuilder& dats, std::uint32_t color) {
    return dats.add(dat::PaletteSet{
        .palettes = {dats.add(palette_of(rgb(color))), dats.add(palette_of(rgb(color) * 0.65F))}});
}

/// The plain body is already shod, so boots only dye its leather.
void add_boots(DatBuilder& dats) {
    dat::ClothingTable table{ids::boots};
    table.bodies.add(ids::human, {});
    const auto shades = add_light_and_dark(dats, 0x784C2C);
    for (const std::uint32_t dye : ids::dyes)
        table.dyes.add(dye, {ids::icon(Icon::boots), {{{range::leather}, shades}}});
    dats.add(std::move(table));
}

/// ACE takes a hair style's one part as the head, and each strip's first texture change; none may be missing.
dat::Sex add_man(DatBuilder& dats) {
    const BodyMaterials shaven = add_body_materials(dats, ids::human_palette);
    const BodyMaterials bearded = add_body_materials(dats, ids::human_palette, true);
    const Body body = human::plain_body(shaven);
    const Rig rig = human::rig_for(body);
    const auto icon = ids::icon(Icon::face);
    const auto swap = [](const PalettedMaterial& from, const PalettedMaterial& to) {
        return dat::ObjDesc{.texture_changes = {{human::head, from.texture, to.texture}}};
    };
    dat::Sex sex{.name = "Male",
                 .setup = ids::human,
                 .sound_table = ids::sounds_of(ids::human),
                 .icon = icon,
                 .base_palette = ids::human_palette,
                 .skin_palettes = ids::skin_tones,
                 .script_table = ids::effects,
                 .motion_table = ids::motions_of(ids::human),
                 .combat_table = ids::human_combat,
                 .eyes = {{icon, icon, swap(shaven.trim, shaven.trim), swap(shaven.trim, shaven.trim)}},
                 .noses = {{icon, swap(shaven.skin, shaven.skin)}},
                 .mouths = {{icon, swap(shaven.face, shaven.face)}, {icon, swap(shaven.face, bearded.face)}},
                 .headgear = {{"Hat", ids::hat, classes::hat}},
                 .shirts = {{"Tunic", ids::shirt, classes::shirt}},
                 .pants = {{"Breeches", ids::trousers, classes::trousers}},
                 .footwear = {{"Boots", ids::boots, classes::boots}},
                 .clothing_colors = {ids::dyes.begin(), ids::dyes.end()}};
    for (const Mesh& head : {body[human::head], human::long_hair(shaven).at(human::head)}) {
        dat::ObjDesc look = swap(shaven.hair, shaven.hair);
        look.part_changes = {{human::head, rig.add_part(dats, human::head, head)}};
        sex.hair_styles.push_back({.icon = icon, .look = std::move(look)});
    }
    for (const std::uint32_t color : {0x7C5030U, 0xE0C070U, 0xB05424U, 0x383030U})
        sex.hair_colors.push_back(add_light_and_dark(dats, color));
    for (const std::uint32_t color : {0x40688CU, 0x48783CU, 0x603C20U})
        sex.eye_colors.push_back(dats.add(palette_of(rgb(color))));
    return sex;
}

std::vector<dat::Profession> professions() {
    constexpr std::uint32_t dodge = 6, mana = 16, healing = 21, run = 24, creature = 31, item = 32, life = 33,
                            war = 34, heavy = 44, missile = 47, shield = 48;
    return {
        {"Adventurer", ids::icon(Icon::pack), 1, 55, 55, 55, 55, 55, 55, {creature, life, war, heavy, item}},
        {"Soldier", ids::icon(Icon::sword), 1, 100, 60, 100, 50, 10, 10, {healing, shield}, {dodge, heavy}},
        {"Archer", ids::icon(Icon::bow), 1, 40, 50, 100, 100, 30, 10, {dodge, healing}, {missile, run}},
        {"Mage", ids::icon(Icon::wand), 1, 30, 50, 10, 40, 100, 100, {mana, creature, item, life, war}}};
}

}  // namespace

void add_char_gen(DatBuilder& dats) {
    constexpr std::uint32_t first_heritage = 1, male = 1, female = 2;
    add_boots(dats);
    dat::Heritage heritage{.name = "Valefolk",
                           .icon = ids::icon(Icon::face),
                           .setup = ids::human,
                           .attribute_credits = 330,
                           .skill_credits = 52,
                           .primary_areas = {0},
                           .professions = professions()};
    dat::Sex sex = add_man(dats);
    heritage.sexes.add(male, sex);
    sex.name = "Female";
    sex.scale = 95;
    sex.mouths.resize(1);
    std::swap(sex.hair_styles.front(), sex.hair_styles.back());
    heritage.sexes.add(female, std::move(sex));

    const Position start = places::square.position();
    dat::CharGen table{.starting_areas = {{"The town square", {{start.cell, pack(start.frame)}}}}};
    table.heritages.add(first_heritage, std::move(heritage));
    dats.add(std::move(table));
}

}  // namespace acdream::demo
