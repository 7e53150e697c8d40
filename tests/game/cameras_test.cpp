#include "support/world_folder.hpp"
#include "test_session.hpp"

#include <acdream/scene/detail/draw_list.hpp>
#include <acdream/world/terrain.hpp>

#include <gmock/gmock.h>

#include <random>

namespace acdream::game {
namespace {

using testing::HasSubstr;

/// Level ground 10 m up in these blocks, and no model at all.
world::Assets bare_land(test::WorldFolder& folder, std::initializer_list<LandblockId> blocks) {
    for (const LandblockId id : blocks) {
        dat::Landblock block{.id = id};
        block.height_index.fill(10);
        folder.add(block);
    }
    return folder.open();
}

TEST(StartPoint, StartsInsideADungeonWithRoomToStand) {
    const viewer::StartPoint start_point =
        viewer::find_start_point(demo_assets(), *parse_place(to_string(demo::dungeon_block))).value();
    EXPECT_EQ(world::CellSearch{demo_assets()}.locate(start_point.eye).value().cell,
              demo::places::dungeon.cell);
    TestSession session{start_point.feet, ViewerMode::play};
    session.run({}, 1);
    EXPECT_EQ(session.rig.body()->support(), physics::Support::walkable);
}

TEST(FreeCamera, KeepsEvenARolledEyeUntilItIsMoved) {
    const Position rolled = parse_place("0xA9B40019 [84 7.1 -5] 0.5 0.1 0.7 0.2")->position;
    TestSession session{rolled, ViewerMode::fly};
    session.run({}, 0.1F);
    EXPECT_EQ(to_string(session.view().eye), to_string(rolled));
}

TEST(FreeCamera, StopsAtTheGround) {
    TestSession session{demo::places::square.position(3), ViewerMode::fly};
    session.run(holding({GLFW_KEY_Q}), 1);
    EXPECT_NEAR(session.where().z(), demo::town_height + 0.5F, 1e-3);
}

TEST(WalkCamera, WalksAndJumpsOnDatsThatHaveNoHuman) {
    test::WorldFolder folder;
    const auto assets = bare_land(folder, {{0x1010}, {0x1011}});
    TestSession session{outdoor_position({0x1010}, {{50, 188, 60}}), ViewerMode::fly, assets};
    session.step(tapping(GLFW_KEY_3));
    session.run(holding({GLFW_KEY_W}), 2);
    EXPECT_EQ(session.view().eye.cell.block(), LandblockId{0x1011});
    EXPECT_NEAR(session.where().y(), 4, 0.3);
    EXPECT_NEAR(session.view().eye.frame.origin.z(), 10 + viewer::eye_height, 0.01);

    session.step(tapping(GLFW_KEY_SPACE));
    session.run({}, 0.4F);
    EXPECT_GT(session.where().z(), 10.5F);
    session.run({}, 2);
    EXPECT_NEAR(session.where().z(), 10, 0.01);

    session.step(tapping(GLFW_KEY_4));
    EXPECT_EQ(session.rig.mode(), ViewerMode::walk);
    EXPECT_THAT(session.notice, HasSubstr("0x02000001"));
}

TEST(WalkCamera, GoesDownToTheCellarStopsAtItsWallAndComesBack) {
    TestSession session{demo::places::inn_outside.position(), ViewerMode::walk};
    session.run(holding({GLFW_KEY_W}), 10);
    EXPECT_EQ(session.view().eye.cell, demo::places::inn_cellar.cell);
    EXPECT_NEAR(session.where().z(), demo::places::inn_cellar.origin.z, 0.05);
    session.run(holding({GLFW_KEY_S}), 6);
    EXPECT_FALSE(session.view().eye.cell.indoors());
}

TEST(ViewerSession, GoesToATypedPlaceOrSaysWhyNot) {
    TestSession session{demo::places::square.position(), ViewerMode::play};
    session.go_to("the moon");
    EXPECT_THAT(session.notice, HasSubstr("not a place"));
    session.go_to(" 01d9 ");
    EXPECT_EQ(session.notice, "");
    EXPECT_EQ(session.rig.mode(), ViewerMode::play);
    EXPECT_EQ(session.rig.place().cell, demo::places::dungeon.cell);
}

TEST(ViewerSession, SelectsWhatIsClicked) {
    TestSession session{demo::places::statue.position(4), ViewerMode::fly};
    session.world.finish(session.view().eye);
    session.step({.click = Vec2{620, 360}});
    ASSERT_TRUE(session.selection && session.selection->instance);
    EXPECT_EQ(session.world.scene().model(session.selection->instance)->id.value, demo::ids::statue.value);
}

TEST(ViewerSession, CarriesRetailsLightIndoors) {
    TestSession session{demo::places::dungeon.position(), ViewerMode::walk};
    session.world.finish(session.view().eye);
    session.run(holding({GLFW_KEY_W}), 3);
    scene::detail::DrawListBuilder builder;
    const auto& list = builder.build(session.world.scene(), session.view());
    ASSERT_EQ(list.lights.size(), list.fixed_lights + 1);
    EXPECT_EQ(list.lights.back().intensity, 2.25F);
    EXPECT_EQ(list.lights.back().falloff, 10);
    EXPECT_LT((unpack(list.lights.back().origin) - Vec3{0, 0, 2 - viewer::eye_height}).norm(), 1e-3F);
}

TEST(ViewerSession, AnyKeysLeaveTheEyeSomewhere) {
    constexpr std::array keys{GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S,     GLFW_KEY_X,          GLFW_KEY_Q,
                              GLFW_KEY_E, GLFW_KEY_G, GLFW_KEY_SPACE, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_1,
                              GLFW_KEY_2, GLFW_KEY_3, GLFW_KEY_4};
    std::mt19937 random{1};
    std::uniform_real_distribution<float> swing{-300, 300};
    for (const auto& start : {demo::places::inn_room, demo::places::dungeon_hall}) {
        TestSession session{start.position(1), ViewerMode::fly};
        for (int turn = 0; turn < 200; ++turn) {
            Input input = tapping(keys[random() % keys.size()]);
            input.left_drag = {swing(random), swing(random)};
            input.wheel = swing(random) / 100;
            session.step(input);
            session.run(holding({keys[random() % keys.size()], keys[random() % keys.size()]}), 0.2F);
            const Position& eye = session.view().eye;
            ASSERT_TRUE(eye.cell && eye.frame.origin.allFinite() && eye.frame.rotation.coeffs().allFinite())
                << turn;
        }
    }
}

}  // namespace
}  // namespace acdream::game
