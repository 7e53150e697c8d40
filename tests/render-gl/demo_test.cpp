#include "support/gl_test.hpp"

#include <acdream/demo/landmarks.hpp>
#include <acdream/render-gl/camera.hpp>
#include <acdream/scene/pick.hpp>
#include <acdream/scene/sky.hpp>
#include <acdream/scene/streamer.hpp>

#include <map>
#include <set>

namespace acdream::test {
namespace {

namespace places = demo::places;

int lightness(std::uint32_t rgb) {
    return (channel(rgb, 0) + channel(rgb, 1) + channel(rgb, 2)) / 3;
}

/// Whether one channel stands well above the other two.
bool is_mostly(std::uint32_t rgb, int index) {
    return 4 * channel(rgb, index) >
           5 * std::max(channel(rgb, (index + 1) % 3), channel(rgb, (index + 2) % 3));
}

class Demo : public GlTest {
protected:
    dat::Image look(const demo::Landmark& place, float pitch = 0, const char* time = "12:00",
                    float height = 1.6F) {
        view = render::Camera{place.position(height), pitch}.view({320, 180});
        streamer.finish(scene, view.eye);
        effects.enliven(scene, streamer.lively_arrivals());
        sky.update(scene, effects, view.eye, {.time = world::parse_time_of_day(time).value()}, 0);
        effects.update(scene, view.eye, 0.1F);
        return capture(view);
    }
    [[nodiscard]] std::uint32_t model_at(int x, int y) const {
        const auto hit = scene::pick(scene, view, Eigen::Vector2i{x, y}.cast<float>());
        return hit && hit->instance ? scene.model(hit->instance)->id.value : 0;
    }

    world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR, {.log = log.logger()}).value();
    scene::Streamer streamer{assets, {.radius = 1}};
    scene::Effects effects{assets};
    scene::Sky sky{assets, {.day_group = 0}};
    scene::View view;
};

TEST_F(Demo, TheTownHasAPaleStatueUnderABlueSky) {
    const auto image = look(places::square, 12);
    EXPECT_EQ(model_at(140, 80), demo::ids::statue.value);
    EXPECT_GT(lightness(rgb_at(image, 140, 80)), 130);
    EXPECT_GT(share_of(image, [](auto rgb) { return is_mostly(rgb, 2); }), 0.1);
    EXPECT_GT(renderer.statistics().landblocks, 1U);
}

TEST_F(Demo, ACellIsLitAndClosed) {
    const auto image = look(places::inn_room, 0, "00:00");
    EXPECT_EQ(share_of(image, [](auto rgb) { return rgb == 0; }), 0);
    EXPECT_GT(share_of(image, [](auto rgb) { return lightness(rgb) > 60; }), 0.4);
    EXPECT_EQ(renderer.statistics().landblocks, 0U) << "the door is behind the eye";
}

TEST_F(Demo, TheDungeonIsLitByItsLampsAndHasNoGaps) {
    const auto image = look(places::dungeon_hall);
    EXPECT_EQ(model_at(160, 90), demo::ids::crystal.value);
    EXPECT_EQ(share_of(image, [](auto rgb) { return rgb == 0; }), 0);
    // Ambient light alone gives at most 51.
    EXPECT_GT(share_of(image, [](auto rgb) { return lightness(rgb) > 52; }), 0.1);
}

TEST_F(Demo, ADungeonAKilometreFromItsLandblockIsDrawnAndPickedLikeAnyOther) {
    const auto near = look(places::dungeon);
    const std::size_t instances = scene.instance_count() - effects.particle_count();
    const auto far = look(places::far_dungeon);
    EXPECT_EQ(scene.instance_count() - effects.particle_count(), instances)
        << "without the first, or the uncounted cells";
    int unlike = 0;
    for (int y = 0; y < far.height; ++y) {
        for (int x = 0; x < far.width; ++x)
            unlike += near_color(rgb_at(far, x, y), rgb_at(near, x, y), 8) ? 0 : 1;
    }
    EXPECT_LT(unlike, far.width * far.height / 100) << "only the flames differ";

    // The ray passes through an editor's marker on its way to the hall.
    const auto hit = scene::pick(scene, view, {160, 90}).value();
    EXPECT_EQ(scene.model(hit.instance)->id.value, demo::ids::crystal.value);
    EXPECT_EQ(hit.point.cell, CellId::in(demo::far_dungeon_block, places::dungeon_hall.cell.index()));
    EXPECT_NEAR(hit.point.frame.origin.y(), places::far_dungeon.origin.y, 0.1);
}

TEST_F(Demo, ACrowdOfOneSetupWearsDifferentClothesInOneFrame) {
    scene.set_atmosphere(scene::Atmosphere::unlit());
    view = view_from(at(0, 0, 1), 256);
    view.ortho_height = 8;
    const dat::ModelId human{demo::ids::human.value};
    const auto dressed = [&](std::uint32_t dye) {
        scene::Appearance appearance{.base_palette = demo::ids::human_palette};
        EXPECT_TRUE(appearance.wear(assets, demo::ids::human, demo::ids::shirt, dye, 0.5));
        return scene::load_model(assets, human, appearance);
    };
    constexpr std::uint32_t blue = 2, green = 8, red = 14;
    const auto first = scene.add(dressed(red), at(-2, 5, 0, 180));
    scene.add(dressed(green), at(0, 5, 0, 180));
    scene.add(dressed(blue), at(2, 5, 0, 180));
    const auto chest = [](const dat::Image& image, int npc) { return rgb_at(image, 66 + 64 * npc, 118); };

    const auto before = capture(view);
    for (int npc = 0; npc < 3; ++npc)
        EXPECT_TRUE(is_mostly(chest(before, npc), npc)) << hex_id(chest(before, npc));
    scene.set_model(first, dressed(blue));
    const auto after = capture(view);
    EXPECT_TRUE(is_mostly(chest(after, 0), 2));
    EXPECT_EQ(chest(after, 1), chest(before, 1));
    EXPECT_EQ(chest(after, 2), chest(before, 2));
}

TEST_F(Demo, TheTownsfolkStandInManyColours) {
    const auto image = look(places::crowd);
    std::map<std::uint32_t, std::uint32_t> colors;
    for (int x = 0; x < 320; x += 4) {
        const auto hit = scene::pick(scene, view, Eigen::Vector2i{x, 102}.cast<float>());
        const auto model = hit ? scene.model(hit->instance) : nullptr;
        if (model && model->setup && model->setup->default_animation)
            colors[hit->instance.index] = rgb_at(image, x, 102);
    }
    std::set<std::uint32_t> hues;
    for (const auto& [npc, rgb] : colors) hues.insert(rgb & 0xC0C0C0);
    EXPECT_GE(colors.size(), 6U);
    EXPECT_GE(hues.size(), 4U);
}

TEST_F(Demo, TheNightSkyIsDarkWithStars) {
    const auto night = look(places::square, 70, "00:00", 30);
    EXPECT_GT(share_of(night, [](auto rgb) { return lightness(rgb) < 70; }), 0.85);
    EXPECT_GT(share_of(night, [](auto rgb) { return lightness(rgb) > 100; }), 0.0005);
    EXPECT_EQ(share_of(look(places::square, 70, "12:00", 30), [](auto rgb) { return lightness(rgb) < 70; }),
              0);
}

TEST_F(Demo, CellsAndBuildingsAddNoCallsForObjects) {
    replace_renderer({.count_calls = true});
    std::set<int> calls;
    std::set<std::size_t> cells;
    for (const auto& place :
         {places::forest, places::square, places::inn_outside, places::inn_cellar, places::dungeon}) {
        (void)look(place);
        calls.insert(renderer.statistics().gl_calls.objects);
        cells.insert(renderer.statistics().cells);
    }
    EXPECT_EQ(calls, std::set{12});
    EXPECT_GE(cells.size(), 3U);
}

TEST_F(Demo, BindlessTexturesAndArraysGiveTheSameFrame) {
    if (renderer.device().textures != render::TexturePath::bindless)
        GTEST_SKIP() << renderer.device().name << " is not using bindless textures";
    render::Renderer arrays{{.textures = render::TexturePath::arrays, .samples = 1}};
    for (const auto& place : {places::square, places::forest, places::inn_room}) {
        const auto bindless = look(place);
        EXPECT_TRUE(bindless.rgba == arrays.capture(scene, view).value().rgba);
    }
}

}  // namespace
}  // namespace acdream::test
