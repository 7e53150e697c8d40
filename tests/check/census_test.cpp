#include "check/entries.hpp"
#include "check/records.hpp"
#include "check/retail.hpp"
#include "support/world_folder.hpp"

#include <acdream/dat/appearance.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/combat.hpp>
#include <acdream/dat/effect.hpp>
#include <acdream/dat/layout.hpp>
#include <acdream/dat/magic.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/dat/sound.hpp>
#include <acdream/dat/strings.hpp>
#include <acdream/dat/texture.hpp>

#include <gmock/gmock.h>

#include <random>

namespace acdream::game::check {
namespace {

using enum dat::DatKind;
using testing::ElementsAre;

/// The bit patterns of floats.
constexpr std::uint64_t half = 0x3F000000, one = 0x3F800000, two = 0x40000000, four = 0x40800000;
constexpr std::uint64_t wrap = std::uint64_t{1} << 32;
/// Every field differs, so that a sum over the wrong one shows.
constexpr PackedFrame frame{{1, 8, 2}, {4, 0.5F, 16, 32}};

template <class Key, class Value>
Table<Key, Value> table_of(Key key, Value value) {
    Table<Key, Value> table;
    table.add(key, std::move(value));
    return table;
}

class Figures : public testing::Test {
protected:
    dat::Dats open() {
        world.save();
        return dat::Dats::open(world.path()).value();
    }

    /// Expects the sums of dats that hold one record, and that they include each one published for its type.
    template <class Record>
    void expect_sums(const Record& record, Sums expected, dat::DatKind published_in = portal) {
        const dat::DatKind file = Record::kind.first == 0 ? cell : portal;
        world.add(record);
        Census census;
        count_records(open(), census);
        expected["records"] = 1;
        EXPECT_EQ((census[{file, Record::kind.name}]), expected) << Record::kind.name;
        const Sums published = retail_census().at({file == cell ? cell : published_in, Record::kind.name});
        for (const auto& [name, value] : published) EXPECT_TRUE(expected.contains(name)) << name;
    }

    test::WorldFolder world;
};

TEST_F(Figures, TheDirectoryIncludesTheIterationEntry) {
    world.cell.add(0x12340001, Bytes(300));
    Census census;
    count_records(open(), census);
    EXPECT_EQ((census[{cell, "directory"}]),
              (Sums{{"entries", 2}, {"sum of ids", 0x1'1233'0002}, {"sum of sizes", 300 + 12}}));
}

TEST_F(Figures, OfTheCellDat) {
    dat::Landblock land{.id = {0x0102}, .has_objects = true};
    land.terrain.fill({0x8001});
    land.height_index.fill(200);
    expect_sums(land, {{"with objects", 1}, {"sum of heights", 16'200}, {"sum of terrain words", 2'654'289}});
    expect_sums(dat::LandblockInfo{.id = {0x0102},
                                   .cell_count = 9,
                                   .objects = {{}, {}, {}},
                                   .buildings = {{.portals = {{}, {}, {}}}, {.portals = {{}, {}}}},
                                   .restrictions = table_of(CellId{1}, 2U)},
                {{"cells", 9}, {"objects", 3}, {"buildings", 2}, {"portals", 5}, {"restrictions", 1}});
    expect_sums(dat::EnvCell{.id = {0x01020100},
                             .flags = 0xB,
                             .surfaces = {{0x08000010}, {0x08000020}},
                             .environment = {0x0D000100},
                             .structure = 3,
                             .frame = frame,
                             .portals = {{1, 2, 0xFFFF, 4}},
                             .visible_cells = {0x101, 0x102, 0x103},
                             .objects = {{{0x02000005}, frame}},
                             .restriction = 0xFFFFFFFF},
                {{"surfaces", 2},
                 {"portals", 1},
                 {"visible cells", 3},
                 {"objects", 1},
                 {"restricted", 1},
                 {"seen outside", 1},
                 {"float checksum", one + four + two},
                 {"integer checksum", 0x10D + 0x30 + 0x10006 + 0x306 + 0x02000005}});
}

TEST_F(Figures, OfMeshes) {
    dat::VertexTable vertices;
    vertices.add(5, {{1, 8, 8}, {8, 8, 2}, {{0.5F, 8}, {4, 8}}});
    const dat::Polygon two_sided{.stippling = 1,
                                 .sides = dat::Sides::separate,
                                 .front_surface = 6,
                                 .back_surface = 7,
                                 .vertices = {5, 5, 5},
                                 .front_uvs = {0, 0, 0},
                                 .back_uvs = {1, 1, 1}};
    const dat::Polygon bare{.stippling = 4, .front_surface = -1, .vertices = {5, 5, 5, 5}};
    const auto polygons = table_of(std::uint16_t{9}, two_sided), physics = table_of(std::uint16_t{2}, bare);
    const dat::BspTree solid{{{.polygons = {2}}}};
    const dat::BspTree drawing{
        {{.tag = dat::BspTag::portal, .front = 1, .back = 2, .polygons = {9, 9}, .portals = {{9, 0}}},
         {},
         {}}};
    const Sums shared{{"vertices", 1},          {"UVs", 2},          {"polygons", 1},
                      {"physics polygons", 1},  {"BSP leaves", 3},   {"physics BSP nodes", 1},
                      {"drawing BSP nodes", 3}, {"BSP polygons", 3}, {"BSP portals", 1}};
    const auto with = [&](Sums sums) {
        sums.insert(shared.begin(), shared.end());
        return sums;
    };
    expect_sums(dat::GfxObj{.id = {0x01000001},
                            .surfaces = {{0x08000001}, {0x08000002}},
                            .vertices = vertices,
                            .physics_polygons = physics,
                            .physics_bsp = solid,
                            .polygons = polygons,
                            .drawing_bsp = drawing,
                            .degrade = {0x11000001}},
                with({{"surfaces", 2},
                      {"sum of surface ids", 0x10000003},
                      {"with a degrade table", 1},
                      {"polygon corners", 7},
                      {"front UV indices", 3},
                      {"back UV indices", 3}}));
    const dat::CellStructure structure{.vertices = vertices,
                                       .polygons = polygons,
                                       .portal_polygons = {9},
                                       .cell_bsp = {{{.tag = dat::BspTag::childless}}},
                                       .physics_polygons = physics,
                                       .physics_bsp = solid,
                                       .drawing_bsp = drawing};
    // The structure, the vertex, the portal, and then each polygon's fields and corners.
    constexpr std::uint64_t integers = (20 + 1) + 5 + 9 + (34 + 15) + (10 + 2 * 0xFFFF + 20);
    expect_sums(dat::Environment{{0x0D000001}, table_of(20U, structure)},
                with({{"structures", 1},
                      {"portals", 1},
                      {"cell BSP nodes", 1},
                      {"float checksum", one + two + half + four},
                      {"integer checksum", integers}}));
}

TEST_F(Figures, OfModelsAndScenery) {
    const dat::AnimationFrame pose{.parts = {frame, frame}, .hooks = {{}, {}, {}}};
    expect_sums(dat::Setup{.id = {0x02000001},
                           .parts = {{}, {}},
                           .placements = table_of(0U, pose),
                           .lights = table_of(0U, dat::Light{})},
                {{"parts", 2}, {"placements", 1}, {"hooks", 3}, {"lights", 1}});
    expect_sums(dat::DegradeTable{{0x11000001}, {{{0x01000007}, dat::DegradeMode::about_z, 1, 2, -4}}},
                {{"levels", 1},
                 {"sum of model ids", 0x01000007},
                 {"sum of modes", 5},
                 {"float checksum", one + two + 0xC0800000 - wrap}});
    expect_sums(dat::SceneryList{{0x12000001}, {{{0x02000001}, frame, 0.5F, 8, 8, 8, 8, 8, 8, 2, -1, 3, 4}}},
                {{"objects", 1}, {"integer checksum", 0x02000007}, {"float checksum", half + one + two}});
    expect_sums(dat::Animation{.id = {0x03000001}, .root_motion = {frame}, .frames = {pose}},
                {{"parts", 2},
                 {"root frames", 1},
                 {"frames", 1},
                 {"hooks", 3},
                 {"float checksum", one + four + 2 * (two + half)}});
    const dat::MotionData moving{
        .bitfield = 2, .clips = {{{0x03000001}, 4, -1, 0.5F}}, .velocity = {8, 1, 8}, .omega = {8, 8, 2}};
    expect_sums(dat::MotionTable{{0x09000001},
                                 0x80000000,
                                 table_of(7U, 7U),
                                 table_of(0x10U, moving),
                                 table_of(0x200U, dat::MotionData{}),
                                 table_of(0x3000U, table_of(0x80000000U, dat::MotionData{}))},
                {{"styles", 1},
                 {"cycles", 1},
                 {"modifiers", 1},
                 {"link targets", 1},
                 {"clips", 1},
                 {"float checksum", half + one + two},
                 {"integer checksum", wrap + 0x3210 + 2 + 0x03000004}});
}

TEST_F(Figures, OfSurfaces) {
    world.add(dat::Surface{.id = {0x08000002}, .flags = 1, .color = {1, 2, 3, 4}, .diffuse = 0});
    world.add(dat::Surface{{0x08000001}, 0x14, {0x05000001}, {0x04000001}, {}, 0.5F, 1, 2});
    Census census;
    count_records(open(), census);
    const Sums surfaces{{"records", 2},
                        {"sum of flags", 0x15},
                        {"sum of texture ids", 0x05000001},
                        {"sum of palette ids", 0x04000001},
                        {"sum of colours", 0x04030201},
                        {"translucency checksum", half},
                        {"luminosity checksum", one},
                        {"diffuse checksum", two}};
    EXPECT_EQ((census[{portal, "Surface"}]), surfaces);
    const Sums published = retail_census().at({portal, "Surface"});
    for (const auto& [name, value] : published) EXPECT_TRUE(surfaces.contains(name)) << name;

    expect_sums(dat::SurfaceTexture{.id = {0x05000001}, .images = {{0x06000001}, {0x06000002}}},
                {{"images", 2}, {"sum of image ids", 0x0C000003}});
    for (const dat::DatKind file : {portal, highres}) {
        expect_sums(
            dat::RenderSurface{{0x06000001}, 6, 4, 1, dat::PixelFormat::p8, {255, 255, 1, 2}, {0x04000009}},
            {{"sum of widths", 4},
             {"sum of heights", 1},
             {"sum of formats", 41},
             {"sum of palette ids", 0x04000009},
             {"bytes", 4},
             {"sum of bytes", 513}},
            file);
    }
    expect_sums(dat::Palette{{0x04000001}, {{1, 2, 3, 0xFF}, {0, 0, 0, 0xFF}}},
                {{"colours", 2}, {"sum of colours", 0x1'FE03'0201}});
    expect_sums(dat::PaletteSet{{0x0F000001}, {{0x04000001}, {0x04000004}}},
                {{"palettes", 2}, {"sum of palette ids", 0x08000005}});
    const std::vector<dat::ClothingPart> parts{{3, {0x01000010}, {{{0x05000001}, {0x05000002}}}}};
    expect_sums(dat::ClothingTable{{0x10000001},
                                   table_of(Id<dat::Setup>{0x02000001}, parts),
                                   table_of(6U, dat::ClothingDye{{0x06000001}, {{{{10, 7}}, {0x0F000002}}}})},
                {{"bodies", 1},
                 {"dyes", 1},
                 {"sum of keys", 0x02000007},
                 {"part checksum", 0x01000013},
                 {"texture checksum", 0x0A000003},
                 {"range checksum", 37},
                 {"sum of palette set ids", 0x0F000002}});
}

TEST_F(Figures, OfSoundsEffectsAndTables) {
    expect_sums(dat::Wave{{0x0A000001}, {200, 100}, Bytes(6)}, {{"bytes", 6}, {"sum of header bytes", 300}});
    expect_sums(
        dat::SoundTable{{0x20000001},
                        0x100,
                        {{{0x20}, 8, 8, 4}},
                        table_of(5U, dat::SoundChoices{{{{0x0A000000}, 0.5F, 1, 2}}, 0xFFFFFFFF})},
        {{"sounds", 1}, {"integer checksum", 0x0A000124}, {"float checksum", four + half + one + two}});
    expect_sums(dat::ParticleEmitter{.id = {0x32000001},
                                     .unknown = 0x1000,
                                     .emitter_type = dat::EmitterType::per_metre,
                                     .particle_type = dat::ParticleType::swarm,
                                     .gfx_obj = {0x01000010},
                                     .hardware_gfx_obj = {0x01000020},
                                     .max_particles = 0x100,
                                     .initial_particles = 0x200,
                                     .total_particles = -1,
                                     .parent_local = true},
                {{"integer checksum", 0x02001337}});
    expect_sums(dat::PhysicsScript{{0x33000001}, {{-2}, {-1}}},
                {{"hooks", 2}, {"float checksum", 0x7FF0'0000'0000'0000}});
    expect_sums(dat::PhysicsScriptTable{{0x34000001},
                                        table_of(4U, std::vector<dat::ScriptChoice>{{2, {0x33000001}}})},
                {{"effects", 1}, {"integer checksum", 0x33000005}, {"float checksum", two}});
    expect_sums(dat::CombatTable{{0x30000001}, {{0x80000010, dat::AttackHeight::low, 4, 0x100, 0x90000000}}},
                {{"maneuvers", 1}, {"integer checksum", 0x10000117}});
    const dat::Spell spell{.name = "Bolt",
                           .school = dat::MagicSchool::war,
                           .icon = {0x06000000},
                           .category = 0x10,
                           .flags = 0x20,
                           .base_mana = 0x40,
                           .power = 0x80,
                           .formula_version = 0x100,
                           .type = dat::SpellType::projectile,
                           .meta_spell_id = 0x200,
                           .components = {0x100000, 0x200000},
                           .caster_effect = 0x400,
                           .target_effect = 0x800,
                           .fizzle_effect = 0x1000,
                           .display_order = 0x2000,
                           .non_component_target_type = 0x4000,
                           .mana_modifier = 0x8000};
    expect_sums(dat::SpellTable{.spells = table_of(12U, spell), .sets = table_of(1U, dat::SpellSet{})},
                {{"spells", 1}, {"sets", 1}, {"integer checksum", 0x0630FFFF}});
    expect_sums(dat::SpellComponentTable{.components = table_of(1U, dat::SpellComponent{})},
                {{"components", 1}});
    expect_sums(dat::StringTable{.id = {0x23000001},
                                 .strings = table_of(
                                     1U, dat::StringEntry{.pieces = {"a", "b", "c"}, .variables = {1, 2}})},
                {{"entries", 1}, {"strings", 3}, {"variables", 2}}, language);
}

TEST_F(Figures, OfTheInterface) {
    using enum dat::PropertyType;
    dat::MasterProperty list{.names = table_of(1U, std::string{"Name"})};
    for (const dat::PropertyType type : {boolean, array, structure})
        list.properties.add(std::to_underlying(type), {.type = type});
    const auto property = [](dat::PropertyType type, dat::PropertyValue value) {
        return dat::Property{std::to_underlying(type), type, std::move(value)};
    };
    const dat::Property flag = property(boolean, true), flags = property(array, std::vector{flag, flag});
    const dat::Property nested = property(structure, table_of(flags.id, flags));
    const dat::LayoutElement child{.base_state = {.properties = table_of(flag.id, flag), .media = {{}}}};
    const dat::ElementState state{.properties = table_of(nested.id, nested), .media = {{}, {}}};
    const dat::LayoutElement parent{.states = table_of(0U, state), .children = table_of(0U, child)};
    expect_sums(list, {{"properties", 3}, {"names", 1}});
    world.add(list);
    expect_sums(dat::Layout{.id = {0x21000001}, .elements = table_of(0U, parent)},
                {{"elements", 2}, {"states", 1}, {"properties", 5}, {"media steps", 3}}, language);
}

/// The hashes are from a separate decoder, written in Python from the definition of the published ones.
TEST_F(Figures, PixelHashesFollowThePublishedDecoder) {
    using enum dat::PixelFormat;
    const std::vector<std::tuple<dat::PixelFormat, std::string_view, std::uint64_t>> formats{
        {r8g8b8, "R8G8B8", 0x66013B5377E3A211},
        {a8r8g8b8, "A8R8G8B8", 0x23A5EA79FB7C52B5},
        {r5g6b5, "R5G6B5", 0x50C8EB8F535A04F1},
        {a4r4g4b4, "A4R4G4B4", 0xBA9AA20D33EB143A},
        {a8, "A8", 0xD3B596D3860763E4},
        {p8, "P8", 0xBA5F9AC17C5EB263},
        {index16, "INDEX16", 0xD2DC73CB5F6DD300},
        {dxt1, "DXT1", 0x91276B3513221CC1},
        {dxt3, "DXT3", 0x9C1264A084B3E01F},
        {dxt5, "DXT5", 0x8C6F9D64D536A419},
        {landscape_r8g8b8, "LSCAPE_R8G8B8", 0x66013B5377E3A211},
        {landscape_alpha, "LSCAPE_ALPHA", 0xD3B596D3860763E4},
    };
    dat::Palette palette{.id = {0x04000001}};
    for (std::uint32_t index = 0; index < 0x10000; ++index)
        palette.colors.push_back(
            dat::Color::from_argb((255 - index % 16) << 24 | (index & 0xFF) << 16 | (index & 0xFF00) | 7));
    world.add(palette);
    dat::RenderSurface image{.id = {0x06000000}, .width = 30, .height = 18, .default_palette = palette.id};
    std::minstd_rand random{1};
    while (image.data.size() < std::size_t{4} * 30 * 18)
        image.data.push_back(static_cast<std::uint8_t>(random() >> 8));
    for (const auto& [format, name, hash] : formats) {
        image.format = format;
        for (int copy = 0; copy < 2; ++copy, ++image.id.value) world.add(image);
    }
    Census census;
    EXPECT_FALSE(check_media(open(), census).failed());
    for (const auto& [format, name, hash] : formats) {
        EXPECT_EQ((census[{portal, name}]), (Sums{{"images", 2}, {"pixel hash", 2 * hash}})) << name;
        EXPECT_TRUE(retail_census().contains({portal, name})) << name;
    }
}

/// The source also publishes totals, which would show a figure that was copied wrongly.
TEST_F(Figures, ThePublishedOnesAddUp) {
    Census published = retail_census();
    constexpr std::uint64_t jpeg_hash = 0x6012'7739'6E20'9117;
    std::uint64_t hashes = jpeg_hash, images = 0;
    for (auto& [subject, sums] : published) {
        hashes += sums["pixel hash"];
        images += subject.second == "SurfaceTexture" ? 0 : sums["images"];
    }
    const auto records = [&](dat::DatKind file, std::string_view type) {
        return published[{file, type}]["records"];
    };
    EXPECT_EQ(hashes, 0x0575'434F'0F5D'7D49U);
    EXPECT_EQ(images, records(portal, "RenderSurface") + records(highres, "RenderSurface"));
    EXPECT_EQ((published[{cell, "directory"}]["entries"]),
              records(cell, "LandBlock") + records(cell, "LandBlockInfo") + records(cell, "EnvCell") + 1);
}

TEST_F(Figures, AWrongCountOrHashIsNamed) {
    const dat::Dats dats = open();
    const Census published = retail_census();
    Census ours = published;
    std::erase_if(ours, [](const auto& entry) { return entry.first.first == highres; });
    const Section same = compare_census(dats, ours, published);
    EXPECT_FALSE(same.failed());
    EXPECT_THAT(same.notes.kept(), ElementsAre("there is no highres dat, so its figures are skipped",
                                               "there is no language dat, so its figures are skipped"));

    ours[{portal, "Setup"}]["parts"] -= 1;
    ours[{portal, "DXT3"}]["pixel hash"] = 7;
    EXPECT_THAT(compare_census(dats, ours, published).failures.kept(),
                ElementsAre("portal DXT3: pixel hash 0x7, published 0x175a948c58403d88",
                            "portal Setup: parts 22959, published 22960"));
}

TEST_F(Figures, RetailIsKnownByEveryIterationPresent) {
    const auto is_retail = [&](std::uint32_t portal_iteration, std::uint32_t cell_iteration) {
        world.portal.set_iteration(portal_iteration);
        world.cell.set_iteration(cell_iteration);
        return is_last_retail(open());
    };
    EXPECT_TRUE(is_retail(2072, 982));
    EXPECT_FALSE(is_retail(2073, 982));
    EXPECT_FALSE(is_retail(2072, 981));
    for (const auto& [file, iteration] : {std::pair{highres, 497U}, {language, 994U}}) {
        for (const std::uint32_t later : {1U, 0U}) {
            dat::DatWriter extra{file};
            extra.set_iteration(iteration + later);
            extra.save(world / dat::file_name(file)).value();
            EXPECT_EQ(is_retail(2072, 982), later == 0);
        }
    }
}

}  // namespace
}  // namespace acdream::game::check
