#include "creatures/people.hpp"

#include "authoring/model.hpp"
#include "authoring/sounds.hpp"
#include "creatures/human_body.hpp"
#include "creatures/human_motions.hpp"

#include <acdream/demo/landmarks.hpp>

#include <cmath>

namespace acdream::demo {
namespace {

/// Retail fills a Setup's spare places with this, and never draws it.
constexpr Id<dat::GfxObj> spare_part{0x010001EC};

Body dressed(const BodyMaterials& materials, const std::vector<human::GarmentFactory>& outfit) {
    Body body = human::plain_body(materials);
    for (const human::GarmentFactory make_garment : outfit)
        for (auto& [part, mesh] : make_garment(materials)) body[part] = std::move(mesh);
    return body;
}

Id<dat::PaletteSet> add_shades(DatBuilder& dats, Id<dat::PaletteSet> id,
                               std::initializer_list<Color> colors) {
    dat::PaletteSet set{id};
    for (const Color& color : colors) set.palettes.push_back(dats.add(palette_of(color)));
    return dats.add(std::move(set));
}

void add_clothes(DatBuilder& dats, const Rig& rig, const BodyMaterials& materials) {
    constexpr std::array<std::uint32_t, ids::dyes.size()> colors{0x3860B8, 0x845830, 0x40883C, 0x909098,
                                                                 0x7C44A0, 0xB83028, 0xE0BC3C};
    std::vector<dat::ClothingDye> dyes;
    for (const std::uint32_t color : colors) {
        constexpr std::uint32_t icon_size = 32;
        const dat::Color swatch = pack(rgb(color));
        dat::RenderSurface icon{.width = icon_size, .height = icon_size};
        for (std::uint32_t pixel = 0; pixel < icon_size * icon_size; ++pixel)
            for (const std::uint8_t channel : {swatch.blue, swatch.green, swatch.red, swatch.alpha})
                icon.data.push_back(channel);
        dyes.push_back({dats.add(std::move(icon)),
                        {{{}, add_shades(dats, {}, {rgb(color) * 1.15F, rgb(color), rgb(color) * 0.7F})}}});
    }
    const auto add = [&](Id<dat::ClothingTable> id, human::GarmentFactory make_garment, dat::ColorRange dyed,
                         const std::vector<dat::ClothingTexture>& swaps) {
        dat::ClothingTable table{id};
        std::vector<dat::ClothingPart> parts;
        for (const auto& [part, mesh] : make_garment(materials))
            parts.push_back({static_cast<std::uint32_t>(part), rig.add_part(dats, part, mesh), swaps});
        table.bodies.add(ids::human, std::move(parts));
        for (std::size_t i = 0; i < dyes.size(); ++i) {
            dyes[i].palettes.front().ranges = {dyed};
            table.dyes.add(ids::dyes[i], dyes[i]);
        }
        dats.add(std::move(table));
    };
    add(ids::shirt, human::tunic, range::shirt, {});
    add(ids::trousers, human::breeches, range::trousers,
        {{materials.trousers.texture, add_plaid(dats, ids::human_palette, range::trousers).texture}});
    add(ids::robe, human::robe, range::robe, {});
    add(ids::armor, human::armor, range::armor, {});
    add(ids::hat, human::hat, range::hat, {});
}

/// The spheres and step heights are retail's.
dat::Setup human_setup(DatBuilder& dats, const Rig& rig, const Body& body, const Pose& pose) {
    dat::Setup setup = rig.setup_for(dats, body, pose, spare_part);
    setup.spheres = {{{0, 0, 0.475F}, 0.48F}, {{0, 0, 1.35F}, 0.48F}};
    setup.step_up_height = 0.6F;
    setup.step_down_height = 1.5F;
    setup.radius = 0.48F;
    setup.sorting_sphere = {{0, 0, 1}, 1.4F};  // With room for raised arms.
    setup.default_sound_table = ids::sounds_of(ids::human);
    return setup;
}

Rig add_human(DatBuilder& dats) {
    dat::GfxObj nothing =
        gfx_obj_of({Mesh{}.polygon(add_invisible_material(dats), {{0, 0, 0}, {0.01F, 0, 0}, {0, 0.01F, 0}})});
    nothing.id = spare_part;
    dats.add(std::move(nothing));
    dat::Palette palette = palette_of(Coloring{});
    palette.id = ids::human_palette;
    const BodyMaterials materials = add_body_materials(dats, dats.add(std::move(palette)));
    const Body body = human::plain_body(materials);
    Rig rig = human::rig_for(body);
    const MotionSet motion_set = human::motion_set();

    dat::Setup setup = human_setup(dats, rig, body, motion_set.stances.front().ready(0));
    setup.id = ids::human;
    setup.default_motion_table = ids::motions_of(ids::human);
    setup.default_script_table = ids::effects;
    constexpr std::uint32_t in_right_hand = 1, in_left_hand = 2, as_shield = 3;
    setup.holding_locations.add(in_right_hand, {human::right_hand, {{0, 0, -0.08F}}});
    setup.holding_locations.add(in_left_hand, {human::left_hand, {{0, 0, -0.08F}}});
    setup.holding_locations.add(as_shield, {human::left_forearm, {{-0.06F, 0, -0.12F}}});
    dats.add(std::move(setup));

    add_motion_table(dats, ids::motions_of(ids::human), rig, motion_set);
    sounds::add_voice(dats, ids::sounds_of(ids::human), {.pitch = 150, .rasp = 0.15F, .footfall = 95});
    add_shades(dats, ids::skin_tones,
               {rgb(0xF0C8A8), rgb(0xE0AC88), rgb(0xBC8458), rgb(0x8C5C3C), rgb(0x604028)});
    add_shades(dats, ids::hair_colors,
               {rgb(0xE0C070), rgb(0xB05424), rgb(0x6C4424), rgb(0x282020), rgb(0xC0C0C0)});
    add_clothes(dats, rig, materials);
    return rig;
}

struct Townsperson {
    Coloring coloring;
    std::vector<human::GarmentFactory> outfit;
    bool bearded = false;
};

std::vector<Townsperson> townsfolk() {
    using namespace human;
    return {
        {{.hair = 0xB05424, .shirt = 0x3C7C40, .trousers = 0x6C5034}, {tunic}, true},
        {{.skin = 0xF0C8A8, .hair = 0xE0C070, .robe = 0x3860B8}, {robe, long_hair}},
        {{.skin = 0x8C5C3C, .hair = 0x282020, .shirt = 0xE0B440, .trousers = 0x803430}, {tunic, breeches}},
        {{.skin = 0xBC8458, .hair = 0x282020, .robe = 0xB83030}, {robe, long_hair}},
        {{.shirt = 0xE8E0D0, .trousers = 0x405C38, .hat = 0xD0B060}, {hat}},
        {{.trousers = 0x24448C, .robe = 0xC03028}, {armor, helmet}, true},
        {{.hair = 0xC8C8C8, .robe = 0x6C3C94, .hat = 0x482868}, {robe, hat}, true},
        {{.skin = 0x604028, .hair = 0x201818, .robe = 0xE8D8B0}, {robe, long_hair}},
        {{.hair = 0xE0C070, .shirt = 0xB04030, .trousers = 0x38383C}, {tunic}},
        {{.skin = 0xBC8458, .hair = 0x382820, .shirt = 0x4888A8}, {breeches}, true},
        {{.skin = 0xF0C8A8, .hair = 0xB05424, .robe = 0x38784C}, {robe, long_hair}},
        {{.skin = 0x8C5C3C, .hair = 0x282020, .trousers = 0x482C20, .armor = 0xC08C48}, {armor}}};
}

}  // namespace

std::vector<dat::ModelId> add_people(DatBuilder& dats) {
    const Rig rig = add_human(dats);
    const std::vector<Motion> idle_motions = human::idle_motions();
    std::vector<dat::ModelId> models;
    for (const Townsperson& person : townsfolk()) {
        // A static object has no appearance of its own, so each has its own palette and textures.
        const BodyMaterials materials =
            add_body_materials(dats, dats.add(palette_of(person.coloring)), person.bearded);
        const Motion& idle_motion = idle_motions[models.size() % idle_motions.size()];
        const float start = chance(static_cast<int>(models.size()), 0, 93);
        const Motion staggered = [&](float phase) { return idle_motion(std::fmod(phase + start, 1.0F)); };
        dat::Setup setup = human_setup(dats, rig, dressed(materials, person.outfit), staggered(0));
        setup.default_animation = dats.add(rig.animate(staggered, 100 + static_cast<int>(50 * start)));
        models.push_back(as_model(dats.add(std::move(setup))));
    }
    return models;
}

Mesh hero(const Material& stone, const Material& metal) {
    const PalettedMaterial carved{stone};
    Body body = dressed({carved, carved, carved, carved, carved, {metal}, carved, carved, carved, {metal}},
                        {human::armor, human::helmet});
    const Rig rig = human::rig_for(body);
    body[human::right_hand]
        .tube(metal, {human::arm_x, 0, 0.92F}, {human::arm_x, 0, -0.25F}, 0.04F, 0.012F)
        .tube(metal, {human::arm_x - 0.14F, 0, 0.73F}, {human::arm_x + 0.14F, 0, 0.73F}, 0.022F, 0.022F);
    body[human::left_forearm].ellipsoid(metal, {-0.3F, 0, 1}, {0.04F, 0.28F, 0.28F}, 8);
    body[human::chest].add(
        Mesh{}
            .lathe(
                stone,
                {{0.25F, 0.36F, 0.1F, -0.32F}, {1.3F, 0.24F, 0.08F, -0.13F}, {1.52F, 0.16F, 0.06F, -0.04F}},
                8)
            .add_backs());
    for (Mesh& part : body)
        if (&part != &body[human::right_hand] && &part != &body[human::left_forearm]) part.paint(stone);
    return rig.posed(body, human::triumph());
}

}  // namespace acdream::demo
