#include "support/log_capture.hpp"
#include "support/world_folder.hpp"

#include <acdream/scene/landscape.hpp>
#include <acdream/scene/scene.hpp>
#include <acdream/scene/static_instances.hpp>

#include <gmock/gmock.h>

namespace acdream::test {
namespace {

using scene::Appearance;
using scene::Blend;
using testing::ElementsAre;
using testing::HasSubstr;
using Surface = dat::Surface;

constexpr Id<dat::Palette> base_palette{0x04000001}, red_palette{0x04000002}, blue_palette{0x04000003};
constexpr Id<dat::SurfaceTexture> low_colors{0x05000001}, high_colors{0x05000002}, foreign_colors{0x05000003};
constexpr Id<dat::GfxObj> low_part{0x01000001}, high_part{0x01000002}, foreign_part{0x01000003};
constexpr Id<dat::Setup> body{0x02000001};

/// A unit square on the ground, seen from above.
dat::GfxObj tile(Id<dat::GfxObj> id, Id<Surface> surface) {
    dat::GfxObj object{.id = id, .surfaces = {surface}};
    for (const auto& [x, y] : {std::pair{0.0F, 0.0F}, {1, 0}, {1, 1}, {0, 1}}) {
        object.vertices.add(static_cast<std::uint16_t>(object.vertices.size()),
                            {{x, y, 0}, {0, 0, 1}, {{x, y}, {x * 3, y}}});
    }
    object.polygons.add(0, {.vertices = {0, 1, 2, 3}, .front_uvs = {0, 0, 0, 0}});
    return object;
}

TEST(Mesh, FansPolygonsAndAddsTheBacksOfTwoSidedOnes) {
    dat::GfxObj object = tile({}, {});
    EXPECT_THAT(scene::make_mesh(object)->indices, ElementsAre(0, 1, 2, 0, 2, 3));

    object.polygons.entries[0].value.sides = dat::Sides::both;
    const auto mesh = scene::make_mesh(object).value();
    EXPECT_THAT(mesh.indices, ElementsAre(0, 1, 2, 0, 2, 3, 4, 7, 6, 4, 6, 5));
    EXPECT_EQ(mesh.vertices[4].normal.z, -1);
    EXPECT_EQ(mesh.ranges.size(), 1U);
}

TEST(Mesh, ASeparateBackHasItsOwnSurfaceAndUvs) {
    dat::GfxObj object = tile({}, {});
    dat::Polygon& polygon = object.polygons.entries[0].value;
    polygon.sides = dat::Sides::separate;
    polygon.back_surface = 1;
    polygon.back_uvs = {1, 1, 1, 1};
    polygon.stippling = dat::Polygon::stipple_back;
    const auto mesh = scene::make_mesh(object).value();
    ASSERT_EQ(mesh.ranges.size(), 2U);
    EXPECT_FALSE(mesh.ranges[0].repeats);
    EXPECT_TRUE(mesh.ranges[1].repeats);
    EXPECT_EQ(mesh.ranges[1].surface, 1);
    EXPECT_EQ(mesh.vertices[5].u, 3);
}

TEST(Mesh, FacesWithoutUvsAreHiddenInCellsAndDoorways) {
    dat::GfxObj object = tile({}, {});
    object.polygons.entries[0].value.stippling = dat::Polygon::no_front_uvs;
    EXPECT_TRUE(scene::make_mesh(object)->ranges[0].drawn);
    EXPECT_FALSE(
        scene::make_mesh(dat::CellStructure{.vertices = object.vertices, .polygons = object.polygons})
            ->ranges[0]
            .drawn);
    object.drawing_bsp.nodes.push_back({.portals = {{.polygon = 0}}});
    EXPECT_FALSE(scene::make_mesh(object)->ranges[0].drawn);
}

TEST(Mesh, ATexturedDoorwayOrPortalIsDrawn) {
    dat::GfxObj curtain = tile({}, {});
    curtain.drawing_bsp.nodes.push_back({.portals = {{.polygon = 0}}});
    EXPECT_TRUE(scene::make_mesh(curtain)->ranges[0].drawn);
    const dat::CellStructure env_cell{
        .vertices = curtain.vertices, .polygons = curtain.polygons, .portal_polygons = {0}};
    EXPECT_TRUE(scene::make_mesh(env_cell)->ranges[0].drawn);
}

TEST(Mesh, OnlyTheWrapBitRepeatsATexture) {
    dat::GfxObj object = tile({}, {});
    dat::Polygon& polygon = object.polygons.entries[0].value;
    for (const std::uint8_t uvs : {0, 1}) {
        polygon.front_uvs.assign(4, uvs);  // The second set runs to 3.
        for (const int stippling : {0, 1, 2}) {
            polygon.stippling = static_cast<std::uint8_t>(stippling);
            EXPECT_EQ(scene::make_mesh(object)->ranges[0].repeats, stippling == 1) << stippling;
        }
    }
}

class Models : public testing::Test {
protected:
    /// Three parts: two painted with colours 10 and 100 of one grey palette, and one with another palette.
    Models() {
        for (const auto& [id, argb] :
             {std::pair{base_palette, 0xFF808080}, {red_palette, 0xFFFF0000}, {blue_palette, 0xFF0000FF}}) {
            folder.add(dat::Palette{id, std::vector(2048, dat::Color::from_argb(argb))});
        }
        add_part(low_part, low_colors, 10, base_palette);
        add_part(high_part, high_colors, 100, base_palette);
        add_part(foreign_part, foreign_colors, 10, blue_palette);
        folder.add(dat::Setup{.id = body, .parts = {low_part, high_part, foreign_part}});
    }

    void add_part(Id<dat::GfxObj> id, Id<dat::SurfaceTexture> texture, std::uint8_t index,
                  Id<dat::Palette> palette, std::uint32_t flags = Surface::image) {
        const Id<dat::RenderSurface> image{0x06000000 | (id.value & 0xFFFF)};
        const Id<Surface> surface{0x08000000 | (id.value & 0xFFFF)};
        folder.add(dat::RenderSurface{.id = image,
                                      .width = 1,
                                      .height = 1,
                                      .format = dat::PixelFormat::index16,
                                      .data = {index, 0},
                                      .default_palette = palette});
        folder.add(dat::SurfaceTexture{.id = texture, .images = {image}});
        folder.add(Surface{.id = surface,
                           .flags = flags,
                           .texture = texture,
                           .translucency = (flags & Surface::translucent) != 0 ? 0.25F : 0});
        folder.add(tile(id, surface));
    }
    const world::Assets& assets() {
        if (!opened) opened = folder.open({.log = log.logger()});
        return *opened;
    }
    static const scene::Material& material_of(const scene::Model& model, std::size_t part = 0) {
        return model.parts.at(part).shape->levels.at(0).materials.at(0);
    }
    /// 0xRRGGBB of each part, or 0 for none.
    std::vector<std::uint32_t> colors(const Appearance& appearance) {
        const auto model = scene::load_model(assets(), {body.value}, appearance);
        std::vector<std::uint32_t> found(model->parts.size());
        for (std::size_t part = 0; part < found.size(); ++part) {
            if (!model->parts[part].shape || !material_of(*model, part).image) continue;
            const auto texel = material_of(*model, part).image->texels(1);
            found[part] = static_cast<std::uint32_t>(texel[0] << 16 | texel[1] << 8 | texel[2]);
        }
        return found;
    }

    static constexpr std::uint32_t grey = 0x808080, red = 0xFF0000, blue = 0x0000FF;
    WorldFolder folder;
    LogCapture log;
    std::optional<world::Assets> opened;
};

TEST_F(Models, SurfaceFlagsChooseTheBlendTestOpacityAndFog) {
    struct Row {
        std::uint32_t flags;
        Blend blend;
        bool tested;
    };
    const std::vector<Row> rows{
        {Surface::image, Blend::opaque, false},
        {Surface::clip_map, Blend::opaque, true},
        {Surface::image | Surface::alpha, Blend::alpha, false},
        {Surface::clip_map | Surface::alpha | Surface::additive, Blend::alpha_additive, true},
        {Surface::image | Surface::inverse_alpha, Blend::inverse_alpha, false},
        {Surface::image | Surface::inverse_alpha | Surface::additive, Blend::inverse_alpha_additive, false},
        {Surface::image | Surface::additive, Blend::additive, false},
        {Surface::image | Surface::translucent, Blend::alpha, false},
        {Surface::clip_map | Surface::translucent | Surface::additive, Blend::alpha, false}};
    for (std::uint32_t i = 0; i < rows.size(); ++i)
        add_part({0x01000100 + i}, {0x05000100 + i}, 3, base_palette, rows[i].flags);

    for (std::uint32_t i = 0; i < rows.size(); ++i) {
        SCOPED_TRACE(i);
        const auto model = scene::load_model(assets(), {0x01000100 + i});
        const scene::Material& material = material_of(*model);
        EXPECT_EQ(material.blend, rows[i].blend);
        EXPECT_FLOAT_EQ(material.alpha_test, rows[i].tested ? 100 / 255.0F : 0);
        EXPECT_EQ(material.opacity, (rows[i].flags & Surface::translucent) != 0 ? 0.75F : 1);
        EXPECT_EQ(material.fogged, (rows[i].flags & Surface::additive) == 0);
        EXPECT_EQ(material.image->texels(1)[3], (rows[i].flags & Surface::clip_map) != 0 ? 0 : 255)
            << "index 3 is a hole";
    }
}

TEST_F(Models, TranslucencyNeedsNoFlag) {
    const std::array translucencies{0.0001F, 0.5F};
    for (std::uint32_t i = 0; i < translucencies.size(); ++i) {
        folder.add(Surface{.id = {0x08000100 + i},
                           .flags = Surface::clip_map,
                           .texture = low_colors,
                           .translucency = translucencies[i]});
        folder.add(tile({0x01000100 + i}, {0x08000100 + i}));
    }
    const scene::Material solid = material_of(*scene::load_model(assets(), {0x01000100}));
    EXPECT_EQ(solid.blend, Blend::opaque);
    EXPECT_GT(solid.alpha_test, 0);
    const scene::Material web = material_of(*scene::load_model(assets(), {0x01000101}));
    EXPECT_EQ(web.blend, Blend::alpha);
    EXPECT_EQ(web.opacity, 0.5F);
    EXPECT_EQ(web.alpha_test, 0);
}

TEST_F(Models, TheOrderIsObjectThenItsScaleThenPartThenPartScale) {
    dat::Setup setup{.id = {0x02000002}, .parts = {low_part}, .scales = {{2, 3, 4}}};
    setup.placements.add(0, {.parts = {{}}});
    setup.placements.add(101, {.parts = {pack(Frame{{1, 0, 5}, from_heading(90)})}});
    folder.add(setup);

    scene::Scene scene;
    const auto model = scene::load_model(assets(), {0x02000002}, {.scale = 5});
    const auto instance =
        scene.add(model, {CellId{0x01010001}, {{100, 50, 0}, from_heading(90)}}, {.scale = 2});
    const Frame part = scene.position(instance, 0)->frame;
    EXPECT_TRUE(part.origin.isApprox(Vec3{100, 40, 50}));
    EXPECT_NEAR(heading_of(part.rotation), 180, 1e-3);
    EXPECT_EQ(model->parts[0].scale, (Vec3{2, 3, 4}));
}

TEST_F(Models, ARangeRecoloursOnlyItsColoursAndOnlyThatCopy) {
    EXPECT_THAT(colors({.base_palette = base_palette, .ranges = {{red_palette, 8, 8}}}),
                ElementsAre(red, grey, blue));
    EXPECT_THAT(colors({.base_palette = base_palette, .ranges = {{red_palette, 96, 8}}}),
                ElementsAre(grey, red, blue));
    EXPECT_THAT(colors({}), ElementsAre(grey, grey, blue));
    EXPECT_THAT(colors({.ranges = {{red_palette, 0, 2048}, {blue_palette, 100, 1}}}),
                ElementsAre(red, blue, red));
}

TEST_F(Models, ABadRangeCancelsTheRecolouring) {
    EXPECT_THAT(colors({.ranges = {{red_palette, 8, 8}, {red_palette, 2047, 2}}}),
                ElementsAre(grey, grey, blue));
    EXPECT_THAT(colors({.ranges = {{red_palette, 8, 8}, {red_palette, 0xFFFFFFFF, 2}}}),
                ElementsAre(grey, grey, blue));
    EXPECT_THAT(colors({.ranges = {{red_palette, 8, 8}, {{0x04000099}, 0, 1}}}),
                ElementsAre(grey, grey, blue));
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("0x04000099")));
}

TEST_F(Models, PartsAndTexturesAreSwappedAndHidden) {
    EXPECT_THAT(colors({.parts = {{0, high_part}, {0, foreign_part}, {9, low_part}}}),
                ElementsAre(blue, grey, blue));
    EXPECT_THAT(colors({.textures = {{1, high_colors, low_colors},
                                     {1, high_colors, foreign_colors},
                                     {0, high_colors, foreign_colors}}}),
                ElementsAre(grey, blue, blue));
    EXPECT_THAT(colors({.hidden_parts = {1, 77}}), ElementsAre(grey, 0, blue));
    EXPECT_THAT(colors({.parts = {{2, {0x010001EC}}}}), ElementsAre(grey, grey, 0));
    EXPECT_THAT(log.lines(), testing::IsEmpty());
}

TEST_F(Models, AChangeToAPartThatTheDatsLackKeepsTheOldPart) {
    EXPECT_THAT(colors({.parts = {{2, {0x01000099}}, {0, foreign_part}, {0, {0x01000099}}, {1, {}}}}),
                ElementsAre(blue, grey, blue));
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("0x01000099")));
}

TEST_F(Models, ASetupKeepsItsOtherPartsInPlaceWhenOneCannotBeLoaded) {
    folder.add(dat::Setup{.id = body, .parts = {{}, {0x01000099}, foreign_part}});
    EXPECT_THAT(colors({}), ElementsAre(0, 0, blue));
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("0x01000099")));
}

TEST_F(Models, ThePaletteBeforeTextureChangesDecidesWhichPartsAreRecoloured) {
    EXPECT_THAT(colors({.base_palette = base_palette,
                        .ranges = {{red_palette, 8, 8}},
                        .textures = {{0, low_colors, foreign_colors}, {2, foreign_colors, low_colors}}}),
                ElementsAre(red, grey, grey));
}

TEST_F(Models, LevelZeroDecidesWhetherEveryLevelIsRecoloured) {
    using enum dat::DegradeMode;
    folder.add(
        dat::DegradeTable{{0x11000001}, {{low_part, fixed, 0, 10, 20}, {foreign_part, fixed, 0, 30, 40}}});
    dat::GfxObj object = tile({0x01000011}, {0x08000003});
    object.degrade = {0x11000001};
    folder.add(object);
    const auto model = scene::load_model(
        assets(), object.id, Appearance{.base_palette = base_palette, .ranges = {{red_palette, 8, 8}}});
    EXPECT_THAT(model->parts[0].shape->levels.at(1).materials.at(0).image->texels(1),
                ElementsAre(255, 0, 0, 255));
}

TEST_F(Models, AnImagesOwnPaletteComesBeforeItsSurfaces) {
    folder.add(
        Surface{.id = {0x08000001}, .flags = Surface::image, .texture = low_colors, .palette = red_palette});
    EXPECT_THAT(colors({}), ElementsAre(grey, grey, blue));
}

TEST_F(Models, ADescriptionWithNoBasePaletteRecoloursNothing) {
    EXPECT_THAT(colors(Appearance::from({.sub_palettes = {{red_palette, 0, 0}}})),
                ElementsAre(grey, grey, blue));
}

TEST_F(Models, AVariantBodyWearsItsUsualBodysClothesUnlessItIsListed) {
    constexpr Id<dat::Setup> umbraen{0x02001970}, crownless{0x02001A5E}, of_the_void{0x02001A6E},
        zombie{0x02001A9D};
    dat::ClothingTable gown{.id = {0x10000001}};
    gown.bodies.add(umbraen, {{.gfx_obj = low_part}});
    gown.bodies.add(crownless, {{.gfx_obj = high_part}});
    folder.add(gown);
    const auto worn_by = [&](Id<dat::Setup> wearer) {
        Appearance look;
        return look.wear(assets(), wearer, gown.id) ? look.parts.at(0).gfx_obj : Id<dat::GfxObj>{};
    };
    EXPECT_EQ(worn_by(of_the_void), low_part);
    EXPECT_EQ(worn_by(crownless), high_part);
    EXPECT_FALSE(worn_by(zombie));
    EXPECT_FALSE(worn_by({}));
}

TEST_F(Models, ADescriptionCountsColoursInEights) {
    const auto appearance = Appearance::from(
        {.palette = base_palette, .sub_palettes = {{red_palette, 0, 0}, {blue_palette, 12, 1}}});
    EXPECT_THAT(colors(appearance), ElementsAre(red, blue, blue));
}

TEST_F(Models, ClothingSwapsPartsAndDyesThemByShade) {
    dat::ClothingTable shirt{.id = {0x10000001}};
    shirt.bodies.add(body, {{.part = 2, .gfx_obj = low_part, .textures = {{low_colors, high_colors}}}});
    shirt.dyes.add(7, {.palettes = {{.ranges = {{100, 1}}, .palette_set = {0x0F000001}}}});
    folder.add(shirt);
    folder.add(dat::PaletteSet{{0x0F000001}, {red_palette, blue_palette}});

    for (const auto& [shade, color] : {std::pair{0.0, red}, {0.5, red}, {0.51, blue}, {1, blue}, {7, blue}}) {
        Appearance dressed;
        ASSERT_TRUE(dressed.wear(assets(), body, shirt.id, 7, shade));
        EXPECT_THAT(colors(dressed), ElementsAre(grey, color, color)) << shade;
    }
    Appearance misfit;
    EXPECT_FALSE(misfit.wear(assets(), {0x02000009}, shirt.id));
    EXPECT_TRUE(misfit.parts.empty());
}

TEST_F(Models, WhatDoesNotDifferIsShared) {
    const Appearance dyed{.base_palette = base_palette, .ranges = {{red_palette, 8, 8}}};
    const auto plain = scene::load_model(assets(), {body.value});
    const auto first = scene::load_model(assets(), {body.value}, dyed);
    EXPECT_EQ(plain, scene::load_model(assets(), {body.value}));
    EXPECT_EQ(first->parts[0].shape, scene::load_model(assets(), {body.value}, dyed)->parts[0].shape);
    EXPECT_EQ(first->parts[0].shape->levels[0].mesh, plain->parts[0].shape->levels[0].mesh);
    EXPECT_EQ(material_of(*first, 2).image, material_of(*plain, 2).image);
}

TEST_F(Models, DegradeTablesGiveLevelsAndHideEditorMarkers) {
    using enum dat::DegradeMode;
    folder.add(dat::DegradeTable{
        {0x11000001},
        {{high_part, fixed, 0, 10, 20}, {foreign_part, about_z, 0, 30, 40}, {{}, fixed, 0, 90, 99}}});
    folder.add(dat::DegradeTable{{0x11000002}, {{high_part, fixed, 0, 0, 0}, {}}});
    for (const std::uint32_t table : {1, 2}) {
        dat::GfxObj object = tile({0x01000010 + table}, {0x08000001});
        object.degrade = {0x11000000 + table};
        folder.add(object);
    }
    const auto levels = scene::load_model(assets(), {0x01000011})->parts[0].shape->levels;
    ASSERT_EQ(levels.size(), 3U);
    EXPECT_EQ(levels[0].materials[0].surface.value, 0x08000002U);
    EXPECT_EQ(levels[0].max_distance, 70) << "50 m beyond its far edge";
    EXPECT_EQ(levels[1].facing, about_z);
    EXPECT_EQ(levels[2].mesh, nullptr);
    EXPECT_EQ(scene::load_model(assets(), {0x01000012})->parts[0].shape, nullptr);
}

TEST_F(Models, LevelsThatNoDistanceSelectsAreLeftOut) {
    using enum dat::DegradeMode;
    folder.add(dat::DegradeTable{
        {0x11000001},
        {{high_part, fixed, 0, 0, 0}, {low_part, fixed, 0, 30, 40}, {foreign_part, fixed, 0, 30, 35}, {}}});
    dat::GfxObj object = tile({0x01000011}, {0x08000001});
    object.degrade = {0x11000001};
    folder.add(object);
    const auto model = scene::load_model(assets(), {0x01000011});
    ASSERT_NE(model->parts[0].shape, nullptr) << "it is no marker";
    EXPECT_EQ(material_of(*model).surface.value, 0x08000001U);
    EXPECT_EQ(model->parts[0].shape->levels.size(), 2U);
}

TEST_F(Models, ABadRecordCostsOneObjectAndOneLogLineThatNamesIt) {
    dat::GfxObj torn = tile(low_part, {0x08000001});
    torn.polygons.entries[0].value.vertices[2] = 99;
    folder.add(torn);
    folder.portal.add(0x06000002, {1, 2, 3});
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(colors({}), ElementsAre(0, 0, blue));
        EXPECT_EQ(scene::load_model(assets(), {0x02000077}), nullptr);
        EXPECT_EQ(scene::load_model(assets(), {0x03000001}, {}), nullptr);
    }
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("0x01000001"), HasSubstr("0x06000002"),
                                         HasSubstr("0x02000077"), HasSubstr("0x03000001")));
}

TEST_F(Models, FacesOfOneColourAreDrawnOnObjectsButNotOnBuildingsOrInCells) {
    constexpr LandblockId block{0x1020};
    constexpr Id<Surface> plain{0x08000070}, textured{0x08000001};
    const dat::GfxObj seal = tile({0x01000070}, plain);
    folder.add(Surface{.id = plain});
    folder.add(seal);
    folder.add(dat::LandblockInfo{
        .id = block, .objects = {{{seal.id.value}}}, .buildings = {{{seal.id.value}}, {{low_part.value}}}});
    dat::Environment shapes{.id = {0x0D000001}};
    shapes.structures.add(0, {.vertices = seal.vertices, .polygons = seal.polygons});
    folder.add(shapes);

    std::vector<bool> drawn;
    for (const auto& fixture : scene::load_outdoors(assets(), block))
        drawn.push_back(material_of(*fixture.model).image != nullptr);
    for (const auto surface : {plain, textured}) {
        const auto env_cell =
            scene::load_env_cell(assets(), {.surfaces = {surface}, .environment = shapes.id});
        drawn.push_back(material_of(*env_cell).image != nullptr);
    }
    EXPECT_THAT(drawn, ElementsAre(false, true, true, false, true));
}

TEST_F(Models, AMarkerIsPlacedOnlyIfItHasALightOrAScript) {
    constexpr LandblockId block{0x1020};
    dat::GfxObj marker = tile({0x01000011}, {0x08000001});
    marker.degrade = {0x11000001};
    folder.add(marker);
    folder.add(dat::DegradeTable{marker.degrade, {{marker.id, dat::DegradeMode::fixed, 0, 0, 0}, {}}});
    dat::Setup lamp{.id = {0x02000011}, .parts = {marker.id}};
    lamp.lights.add(0, {});
    folder.add(lamp);
    folder.add(dat::Setup{.id = {0x02000012}, .parts = {marker.id}, .default_script = {0x33000001}});
    folder.add(dat::Setup{.id = {0x02000013}, .parts = {marker.id}});
    folder.add(dat::LandblockInfo{
        .id = block, .objects = {{{0x01000011}}, {{0x02000011}}, {{0x02000012}}, {{0x02000013}}}});

    std::vector<std::uint32_t> placed;
    for (const auto& fixture : scene::load_outdoors(assets(), block))
        placed.push_back(fixture.model->id.value);
    EXPECT_THAT(placed, ElementsAre(0x02000011, 0x02000012));
}

TEST_F(Models, ALandscapeHasOneSizeAStandInForWhatIsMissingAndNoOpaqueDetailOnTheTerrain) {
    for (const auto& [low, alpha] : {std::pair{0x50U, 0xFF}, {0x51U, 0x20}}) {
        folder.add(dat::encode_pixels(
            {0x06000000 + low},
            {32, 32, dat::Bytes(std::size_t{32} * 32 * 4, static_cast<std::uint8_t>(alpha))}));
        folder.add(dat::SurfaceTexture{.id = {0x05000000 + low}, .images = {{0x06000000 + low}}});
    }
    folder.region.terrain_types.resize(3, {.color = dat::Color::from_argb(0xFF123456)});
    folder.region.tex_merge.textures = {
        {.terrain_type = 0, .texture = {0x05000050}, .detail_texture = {0x05000050}},
        {.terrain_type = 1, .texture = low_colors, .detail_tiling = 4, .detail_texture = {0x05000051}},
        {.terrain_type = 2, .texture = {0x05000099}, .detail_texture = {0x05000050}}};
    const auto landscape = scene::load_landscape(assets());
    for (const auto& texture : landscape->textures) EXPECT_EQ(texture->side(), 32);
    EXPECT_EQ(landscape->textures[2]->texels(1)[1], 0x34);
    EXPECT_EQ(landscape->details[0].image, nullptr);
    EXPECT_EQ(landscape->details[1].tiling, 4);
    EXPECT_NE(landscape->details[2].image, nullptr);
    EXPECT_THAT(log.lines(), ElementsAre(HasSubstr("0x05000099")));
}

}  // namespace
}  // namespace acdream::test
