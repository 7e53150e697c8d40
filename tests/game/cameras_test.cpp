#include "steered_session.hpp"
#include "support/world_folder.hpp"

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

Vec3 gaze_of(const Position& eye) {
    return eye.frame.rotation * Vec3::UnitY();
}

TEST(Arrival, LooksNorthAndDownAtHoltburgFromFortyMetresUp) {
    const Position eye = find_arrival(demo_assets(), {}).value().eye;
    EXPECT_EQ(eye.cell.block(), LandblockId{0xA9B4});
    EXPECT_FLOAT_EQ(eye.frame.origin.x(), 96);
    EXPECT_LT(eye.frame.origin.y(), 96);
    EXPECT_NEAR(eye.frame.origin.z() - world::ground_at(demo_assets(), eye)->height, 40, 1e-3);
    EXPECT_GT(gaze_of(eye).y(), 0.9F);
    EXPECT_LT(gaze_of(eye).z(), -0.1F);
}

TEST(Arrival, TakesAnotherBlockFromDatsThatLackHoltburg) {
    test::WorldFolder folder;
    const auto assets = bare_land(folder, {{0x1010}, {0x1011}, {0x1012}});
    EXPECT_EQ(find_arrival(assets, {}).value().eye.cell.block(), LandblockId{0x1011});
    EXPECT_THAT(find_arrival(assets, *parse_place("A9B4")).error().message, HasSubstr("no landblock 0xA9B4"));
    EXPECT_THAT(find_arrival(assets, *parse_place("0x10100100 [1 2 3]")).error().message,
                HasSubstr("no cell 0x10100100"));
    EXPECT_THAT(find_arrival(test::WorldFolder{}.open(), {}).error().message,
                HasSubstr("holds no landblock"));
}

TEST(Arrival, StartsInsideADungeonWithRoomToStand) {
    const Arrival arrival = find_arrival(demo_assets(), *parse_place(to_string(demo::dungeon_block))).value();
    EXPECT_EQ(world::CellSearch{demo_assets()}.locate(arrival.eye).value().cell, demo::places::dungeon.cell);
    SteeredSession session{arrival.feet, Mode::play};
    session.run({}, 1);
    EXPECT_EQ(session.pilot.body()->support(), physics::Support::walkable);
}

TEST(FreeCamera, KeepsEvenARolledEyeUntilItIsMoved) {
    const Position rolled = parse_place("0xA9B40019 [84 7.1 -5] 0.5 0.1 0.7 0.2")->position;
    SteeredSession session{rolled, Mode::fly};
    session.run({}, 0.1F);
    EXPECT_EQ(to_string(session.view().eye), to_string(rolled));
}

TEST(FreeCamera, OrbitsOnePointAndTheWheelComesNearer) {
    const Arrival arrival = find_arrival(demo_assets(), {}).value();
    FreeCamera camera{demo_assets(), arrival.eye, 100};
    const auto ahead = [&](float metres) -> Vec3 {
        return camera.eye().seen_from(demo::town_block) + gaze_of(camera.eye()) * metres;
    };
    const Vec3 pivot = ahead(100);
    camera.orbit({.left_drag = {90 / drag_turn, 40}}, 0);
    EXPECT_NEAR(heading_of(camera.eye().frame.rotation), 90, 0.01);
    EXPECT_LT((ahead(100) - pivot).norm(), 0.01F);
    camera.orbit({.wheel = 1}, 0);
    EXPECT_LT((ahead(100 / wheel_step) - pivot).norm(), 0.01F);
}

TEST(FreeCamera, StopsAtTheGround) {
    SteeredSession session{demo::places::square.position(3), Mode::fly};
    session.run(holding({GLFW_KEY_Q}), 1);
    EXPECT_NEAR(session.where().z(), demo::town_height + 0.5F, 1e-3);
}

TEST(WalkCamera, WalksAndJumpsOnDatsThatHaveNoHuman) {
    test::WorldFolder folder;
    const auto assets = bare_land(folder, {{0x1010}, {0x1011}});
    SteeredSession session{outdoor_position({0x1010}, {{50, 188, 60}}), Mode::fly, assets};
    session.step(tapping(GLFW_KEY_3));
    session.run(holding({GLFW_KEY_W}), 2);
    EXPECT_EQ(session.view().eye.cell.block(), LandblockId{0x1011});
    EXPECT_NEAR(session.where().y(), 4, 0.3);
    EXPECT_NEAR(session.view().eye.frame.origin.z(), 10 + eye_height, 0.01);

    session.step(tapping(GLFW_KEY_SPACE));
    session.run({}, 0.4F);
    EXPECT_GT(session.where().z(), 10.5F);
    session.run({}, 2);
    EXPECT_NEAR(session.where().z(), 10, 0.01);

    session.step(tapping(GLFW_KEY_4));
    EXPECT_EQ(session.pilot.mode(), Mode::walk);
    EXPECT_THAT(session.notice, HasSubstr("0x02000001"));
}

TEST(WalkCamera, GoesDownToTheCellarStopsAtItsWallAndComesBack) {
    SteeredSession session{demo::places::inn_outside.position(), Mode::walk};
    session.run(holding({GLFW_KEY_W}), 10);
    EXPECT_EQ(session.view().eye.cell, demo::places::inn_cellar.cell);
    EXPECT_NEAR(session.where().z(), demo::places::inn_cellar.origin.z, 0.05);
    session.run(holding({GLFW_KEY_S}), 6);
    EXPECT_FALSE(session.view().eye.cell.indoors());
}

TEST(Session, GoesToATypedPlaceOrSaysWhyNot) {
    SteeredSession session{demo::places::square.position(), Mode::play};
    session.go_to("the moon");
    EXPECT_THAT(session.notice, HasSubstr("not a place"));
    session.go_to(" 01d9 ");
    EXPECT_EQ(session.notice, "");
    EXPECT_EQ(session.pilot.mode(), Mode::play);
    EXPECT_EQ(session.pilot.place().cell, demo::places::dungeon.cell);
}

TEST(Session, SelectsWhatIsClicked) {
    SteeredSession session{demo::places::statue.position(4), Mode::fly};
    session.surroundings.prepare(session.view().eye);
    session.step({.click = Vec2{620, 360}});
    ASSERT_TRUE(session.selection && session.selection->instance);
    EXPECT_EQ(session.surroundings.scene.model(session.selection->instance)->id.value,
              demo::ids::statue.value);
}

TEST(Session, CarriesRetailsLightIndoors) {
    SteeredSession session{demo::places::dungeon.position(), Mode::walk};
    session.surroundings.prepare(session.view().eye);
    session.run(holding({GLFW_KEY_W}), 3);
    scene::detail::DrawListBuilder builder;
    const auto& list = builder.build(session.surroundings.scene, session.view());
    ASSERT_EQ(list.lights.size(), list.fixed_lights + 1);
    EXPECT_EQ(list.lights.back().intensity, 2.25F);
    EXPECT_EQ(list.lights.back().falloff, 10);
    EXPECT_LT((unpack(list.lights.back().origin) - Vec3{0, 0, 2 - eye_height}).norm(), 1e-3F);
}

TEST(Session, AnyKeysLeaveTheEyeSomewhere) {
    constexpr std::array keys{GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S,     GLFW_KEY_X,          GLFW_KEY_Q,
                              GLFW_KEY_E, GLFW_KEY_G, GLFW_KEY_SPACE, GLFW_KEY_LEFT_SHIFT, GLFW_KEY_1,
                              GLFW_KEY_2, GLFW_KEY_3, GLFW_KEY_4};
    std::mt19937 random{1};
    std::uniform_real_distribution<float> swing{-300, 300};
    for (const auto& start : {demo::places::inn_room, demo::places::dungeon_hall}) {
        SteeredSession session{start.position(1), Mode::fly};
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
