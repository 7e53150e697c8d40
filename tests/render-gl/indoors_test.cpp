#include "support/gl_test.hpp"
#include "support/grid_dungeon.hpp"

#include <acdream/scene/pick.hpp>
#include <acdream/scene/streamer.hpp>

#include <filesystem>

namespace acdream::test {
namespace {

class PointLights : public GlTest {
protected:
    PointLights() { scene.set_interior(home_block, dungeon.interior()); }

    [[nodiscard]] Position in_cell(float y) const { return {dungeon.id(0, 0), {{0, y, 0}}}; }
    /// A small white square, 4 m north of the cell's middle.
    int brightness(scene::Role role) {
        const auto patch = scene.add(square(plain(0xFFFFFFFF), 0.02F), in_cell(4), {.role = role});
        scene::View view = view_from(in_cell(3.5F));
        const int red = channel(middle_rgb(capture(view)), 0);
        scene.remove(patch);
        return red;
    }

    GridDungeon dungeon{2, 2};
};

TEST_F(PointLights, ADungeonHasOnlyFaintAmbientLight) {
    scene.set_atmosphere({});
    EXPECT_NEAR(brightness(scene::Role::env_cell), 51, 1);
    EXPECT_NEAR(brightness(scene::Role::object), 51, 1);
}

TEST_F(PointLights, WallsAndObjectsFallOffByTheirOwnRules) {
    const auto light = scene.add(lamp({.intensity = 2, .falloff = 5}), in_cell(0));
    // (4 + 2) / 1.5 / 4^3 * (1 - 4 / 6.5) * 2, and 2 / 4.
    EXPECT_NEAR(brightness(scene::Role::env_cell), 255 * (0.2 + 0.048), 1.5);
    EXPECT_NEAR(brightness(scene::Role::object), 255 * (0.2 + 0.5), 1.5);
    scene.set_lights(light, false);
    EXPECT_NEAR(brightness(scene::Role::object), 51, 1);
}

TEST_F(PointLights, AnObjectTakesEightAndAWallAll) {
    for (int i = 0; i < 20; ++i) scene.add(lamp({.intensity = 0.2F, .falloff = 5}), in_cell(0));
    EXPECT_NEAR(brightness(scene::Role::object), 255 * (0.2 + 8 * 0.05), 1.5);
    EXPECT_NEAR(brightness(scene::Role::env_cell), 255 * (0.2 + 20 * 0.0048), 1.5);
}

TEST_F(PointLights, ALightBehindTheWallOfACellOutOfSightStillShines) {
    scene.add(lamp({.intensity = 3, .falloff = 15}), {dungeon.id(1, 0), {{6, -4, 0}}});
    EXPECT_NEAR(brightness(scene::Role::object), 255 * (0.2 + 3 * 0.8 / 10), 1.5);
}

/// The views that the physics conformance course describes.
class ConformanceViews : public GlTest {
protected:
    void SetUp() override {
        const std::filesystem::path dats = ACDREAM_SHARED_DIR "/conformance/physics/cases/dats";
        if (!std::filesystem::exists(dats)) GTEST_SKIP() << "needs " << dats;
        streamer.emplace(world::Assets::open(dats, {.log = log.logger()}).value(),
                         scene::StreamOptions{.radius = 2});
    }

    dat::Image look(const char* place) {
        view = {.eye = parse_place(place).value().position, .viewport = {320, 180}};
        streamer->finish(scene, view.eye);
        dat::Image image = capture(view);
        EXPECT_EQ(share_of(image,
                           [](std::uint32_t rgb) {
                               return channel(rgb, 1) * 8 < std::min(channel(rgb, 0), channel(rgb, 2));
                           }),
                  0)
            << "magenta";
        return image;
    }
    /// The cell of what is seen at a pixel.
    CellId cell_at(float x, float y) { return scene::pick(scene, view, {x, y}).value().point.cell; }

    std::optional<scene::Streamer> streamer;
    scene::View view;
};

bool is_background(std::uint32_t rgb) {
    return rgb == 0;
}

bool is_blue(std::uint32_t rgb) {
    return channel(rgb, 2) > channel(rgb, 0) * 3 / 2 && channel(rgb, 2) > channel(rgb, 1) * 5 / 4;
}

bool is_red(std::uint32_t rgb) {
    return channel(rgb, 0) > 3 * std::max(channel(rgb, 1), channel(rgb, 2)) / 2;
}

bool is_green(std::uint32_t rgb) {
    return channel(rgb, 1) > 5 * std::max(channel(rgb, 0), channel(rgb, 2)) / 4;
}

TEST_F(ConformanceViews, ACellShowsThroughItsDoorButNoCellarThroughTheGrass) {
    const auto image = look("0x80810017 [55.6 144 21.6] 1 0 0 0");
    EXPECT_TRUE(is_red(middle_rgb(image)));
    EXPECT_EQ(share_of(image, is_blue), 0);
    EXPECT_TRUE(cell_at(160, 90).indoors());
}

TEST_F(ConformanceViews, OneCellShowsTheNext) {
    const auto image = look("0x80810101 [55 157.9 21.6] 0.707107 0 0 -0.707107");
    EXPECT_TRUE(is_red(rgb_at(image, 4, 60)));
    EXPECT_TRUE(is_green(rgb_at(image, 160, 80)));
    EXPECT_EQ(share_of(image, is_background), 0);
}

TEST_F(ConformanceViews, TheLandscapeShowsOnlyThroughTheDoorway) {
    const auto image = look("0x80810101 [55.6 156 21.6] 0 0 0 1");
    EXPECT_GT(renderer.statistics().landblocks, 0U);
    EXPECT_FALSE(cell_at(160, 100).indoors());
    for (const int x : {60, 260}) EXPECT_TRUE(is_red(rgb_at(image, x, 90)));
}

TEST_F(ConformanceViews, NoTerrainCrossesTheWayToTheCellar) {
    const auto down = look("0x80810103 [65.4 158 21.6] 0 0 0 1");
    EXPECT_GT(share_of(down, is_blue), 0);
    EXPECT_EQ(share_of(down, is_background), 0);
    const auto up = look("0x80810106 [65.4 147 18.4] 1 0 0 0");
    EXPECT_GT(share_of(up, is_green), 0);
    EXPECT_EQ(share_of(up, is_background), 0);
}

TEST_F(ConformanceViews, NoBackgroundShowsInTheDungeon) {
    for (const char* place :
         {"0x01500100 [7 -10 1.6] 0.707107 0 0 -0.707107", "0x01500108 [10 -27 1.6] 0 0 0 1"}) {
        const auto image = look(place);
        EXPECT_EQ(share_of(image, is_background), 0) << place;
        EXPECT_GT(share_of(image, is_green), 0) << place;
        EXPECT_EQ(renderer.statistics().landblocks, 0U);
    }
}

TEST_F(ConformanceViews, NothingFlashesWhileCrossingADoorway) {
    // Out through the door in steps that land within a millimetre of it, looking in and then out.
    (void)look("0x80810017 [55.6 144 21.6] 1 0 0 0");
    const auto interior = world::load_interior(
        world::Assets::open(ACDREAM_SHARED_DIR "/conformance/physics/cases/dats").value(),
        view.eye.cell.block());
    const world::Cell& porch = *interior->find(interior->buildings.front().entries.front());
    const world::Portal& door = *std::ranges::find_if(porch.portals, &world::Portal::is_exit);
    Vec3 middle = Vec3::Zero();
    for (const Vec3& corner : door.corners) middle += corner / static_cast<float>(door.corners.size());

    for (const float heading : {0.0F, 90.0F, 180.0F}) {
        view.eye.frame = {middle + door.plane.normal * 0.015F, from_heading(heading)};
        const auto inside = capture(view);
        for (const float gap : {0.005F, 0.0001F, 0.0F, -0.0001F, -0.005F, -0.015F}) {
            view.eye.frame.origin = middle + door.plane.normal * gap;
            const auto image = capture(view);
            EXPECT_NEAR(share_of(image, is_red), share_of(inside, is_red), 0.05) << heading << ' ' << gap;
            EXPECT_NEAR(share_of(image, is_background), share_of(inside, is_background), 0.05)
                << heading << ' ' << gap;
        }
    }
}

}  // namespace
}  // namespace acdream::test
