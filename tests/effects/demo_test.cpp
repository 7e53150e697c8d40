#include "effects_test.hpp"

#include <acdream/demo/landmarks.hpp>
#include <acdream/scene/streamer.hpp>

namespace acdream::test {
namespace {

class DemoEffects : public EffectsTest {
protected:
    DemoEffects() {
        assets = dats;
        effects.emplace(*assets);
    }
    std::vector<world::SoundCue> visit(const demo::Landmark& place) {
        viewer = place.position(1.7F);
        streamer.finish(scene, viewer);
        effects->enliven(scene, streamer.lively_arrivals());
        sky.update(scene, *effects, viewer, {}, 0);
        return play(5, 100);
    }

    world::Assets dats = world::Assets::open(ACDREAM_DEMO_DIR).value();
    scene::Streamer streamer{dats, {.radius = 1}};
    scene::Sky sky{dats, {.day_group = 2}};
};

TEST_F(DemoEffects, AStormyTownIsLeftBehindInTheDungeon) {
    const auto from_the_sky = [](const world::SoundCue& cue) { return !cue.position.cell; };
    EXPECT_TRUE(std::ranges::any_of(visit(demo::places::fountain), from_the_sky));
    EXPECT_FALSE(draw_list().weather.empty());
    EXPECT_GT(effects->particle_count(), 100);

    const auto sounds = visit(demo::places::dungeon_hall);
    EXPECT_FALSE(sounds.empty());
    EXPECT_TRUE(std::ranges::none_of(sounds, from_the_sky));
    EXPECT_EQ(effects->instance_count(), streamer.lively_arrivals().size());
}

TEST_F(DemoEffects, AHookPutsOutALight) {
    visit(demo::places::dungeon_hall);
    const std::size_t lights = draw_list().lights.size();
    const auto lamp = scene.add(
        std::make_shared<scene::Model>(scene::Model{.lights = {{.intensity = 1, .falloff = 5}}}), viewer);
    EXPECT_EQ(draw_list().lights.size(), lights + 1);
    fire(lamp, hook::SetLight{false});
    EXPECT_EQ(draw_list().lights.size(), lights);
}

}  // namespace
}  // namespace acdream::test
