#include "effects_test.hpp"

namespace acdream::test {
namespace {

using Sky = SkyTest;

TEST_F(Sky, SetsTheLightAndFogUnlessTheServerDoes) {
    const dat::SkyKeyframe night{.ambient_brightness = 0.2F, .fog_end = 400, .fog_mode = 1};
    const dat::SkyKeyframe noon{.begin = 0.5F,
                                .sun_brightness = 1,
                                .sun_pitch = 180,
                                .ambient_brightness = 0.6F,
                                .fog_end = 2400,
                                .fog_mode = 1};
    const auto stars = body();
    open_sky({{.objects = {{.model = stars, .properties = dat::SkyObject::hidden_by_override}},
               .keyframes = {night, noon}}});
    show(0.25F);
    EXPECT_TRUE(near(scene.atmosphere().sun, {0, 0, 0.5F}));
    EXPECT_FLOAT_EQ(scene.atmosphere().ambient_level, 0.4F);
    EXPECT_EQ(scene.atmosphere().fog_end, 1400);
    EXPECT_EQ(seen(stars.value).size(), 1);

    sky->set_options({.fog = world::SkyFog{1, 50, {1, 0, 0}}});
    show(0.25F);
    EXPECT_EQ(scene.atmosphere().fog_end, 50);
    EXPECT_TRUE(seen(stars.value).empty());
}

TEST_F(Sky, ASunThatRisesStaysBehindTheClouds) {
    const std::array bodies{body(), body(), body()};
    open_sky({{.objects = {{.model = bodies[0]},
                           {.begin_time = 0.25F, .end_time = 0.75F, .end_angle = 180, .model = bodies[1]},
                           {.model = bodies[2]}}},
              {.objects = {{.model = bodies[2]}}}});
    show(0.1F);
    EXPECT_EQ(draw_list().sky.size(), 2);
    show(0.5F);
    ASSERT_EQ(draw_list().sky.size(), 3);
    for (std::size_t i = 0; i < 3; ++i)
        EXPECT_EQ(draw_list().sky[i].shape, scene::load_model(*assets, bodies[i])->parts[0].shape.get());
    EXPECT_TRUE(near(seen(bodies[1].value).at(0).frame().to_outer({1, 0, 0}), {0, 0, 1}));

    sky->set_options({.day_group = 1});
    show(0.5F);
    EXPECT_EQ(scene.instance_count(), 1);
    sky->clear(scene);
    EXPECT_EQ(scene.instance_count(), 0);
}

TEST_F(Sky, RainScrollsAndKeepsItsHeight) {
    const auto rain = body();
    constexpr auto properties = dat::SkyObject::weather | dat::SkyObject::after_landscape;
    open_sky({{.objects = {{.texture_velocity_y = -1.5F, .model = rain, .properties = properties}}}});
    viewer = at_home(100, 50, 30);
    show(0.5F, 0.25F);
    show(0.9F, 0.25F);
    EXPECT_EQ(draw_list().weather.size(), 1);
    EXPECT_EQ(seen(rain.value).at(0).uv_offset[1], 0.25F);
    EXPECT_TRUE(near(unpack(seen(rain.value).at(0).origin), {0, 0, -150}));
    sky->set_options({.weather = false});
    show(0.9F);
    EXPECT_EQ(scene.instance_count(), 0);
}

TEST_F(Sky, LightningFlashesInTheSkyAndThundersAllRoundWhileItIsUp) {
    dat::ParticleEmitter bolt = one_spark();
    bolt.lifespan = 0.5;
    const hook::CreateParticle flash{.emitter = write(bolt), .offset = {.origin = {0, 900, 300}}};
    const auto storm =
        script({{1, flash}, {2, hook::Sound{{0x0A000001}}}, {3, hook::CallScript{next_script()}}});
    open_sky(
        {{.objects = {
              {.end_time = 0.5F, .model = two_part_setup({.default_script = storm}), .script = storm}}}});
    for (int strike = 0; strike < 2; ++strike) {
        show(0.1F, 1.25F);
        ASSERT_EQ(effects->particle_count(), 1);
        const Part part = seen(bolt.hardware_gfx_obj.value).at(0);
        EXPECT_EQ(part.lighting, scene::detail::Lighting::sky);
        EXPECT_TRUE(near(unpack(part.origin), {0, 900, 300}));
        const auto thunder = show(0.1F, 1.75F);
        ASSERT_EQ(thunder.size(), 1);
        EXPECT_FALSE(thunder[0].position.cell);
    }
    show(0.1F, 1.25F);
    EXPECT_TRUE(show(0.6F, 2).empty());
    EXPECT_EQ(scene.instance_count(), 0);
}

TEST_F(Sky, ThunderIsHeardInAHouseButNotInADungeonUnderTheSameTerrain) {
    const CellId house = CellId::in(home, 0x100), dungeon = CellId::in(home, 0x101);
    folder.add(dat::EnvCell{.id = house, .flags = dat::EnvCell::seen_outside});
    folder.add(dat::EnvCell{.id = dungeon});
    const auto storm = script({{0.5, hook::Sound{{0x0A000001}}}, {1, hook::CallScript{next_script()}}});
    open_sky({{.objects = {{.model = body(), .script = storm}}}});
    viewer.cell = house;
    EXPECT_EQ(show(0.1F, 1).size(), 1);
    viewer.cell = dungeon;
    EXPECT_TRUE(show(0.1F, 1).empty());
}

TEST_F(Sky, ARegionWithoutOneChangesNothing) {
    open_sky({});
    show(0.5F, 1);
    EXPECT_EQ(scene.atmosphere().sun, scene::Atmosphere{}.sun);
    EXPECT_EQ(scene.instance_count(), 0);
}

}  // namespace
}  // namespace acdream::test
