#include "test_session.hpp"

#include <gtest/gtest.h>

namespace acdream::game {
namespace {

using world::Motion;

/// The road south of the square, facing north.
Position open_road() {
    return outdoor_position(demo::town_block, {{96, 84, demo::town_height}});
}

TEST(OfflineKeys, RunUnlessShiftIsHeld) {
    OfflineKeys keys;
    EXPECT_EQ(keys.read(holding({GLFW_KEY_W, GLFW_KEY_C, GLFW_KEY_A})),
              (physics::MotionInput{.forward = {Motion::walk_forward},
                                    .sidestep = {Motion::sidestep_right},
                                    .turn = {Motion::turn_left},
                                    .run = true}));
    EXPECT_EQ(
        keys.read(holding({GLFW_KEY_X, GLFW_KEY_LEFT_ALT, GLFW_KEY_LEFT, GLFW_KEY_LEFT_SHIFT})),
        (physics::MotionInput{.forward = {Motion::walk_backward}, .sidestep = {Motion::sidestep_left}}));
}

TEST(OfflineKeys, RunOnUntilStoppedAndSitUntilMoved) {
    OfflineKeys keys;
    const auto after = [&](int key) {
        std::ignore = keys.read(tapping(key));
        return keys.read({}).forward.motion;
    };
    EXPECT_EQ(after(GLFW_KEY_Q), Motion::walk_forward);
    EXPECT_EQ(after(GLFW_KEY_D), Motion::walk_forward);
    EXPECT_EQ(after(GLFW_KEY_S), Motion::none);
    EXPECT_EQ(after(GLFW_KEY_G), Motion::sitting);
    EXPECT_EQ(after(GLFW_KEY_W), Motion::none);
}

TEST(Character, IsDrawnMovingEvenlyBetweenTicks) {
    TestSession session{open_road(), ViewerMode::play};
    const Input forward = holding({GLFW_KEY_W});
    session.run(forward, 1);
    const auto advance = [&](float seconds) {
        const float before = session.rig.avatar()->feet().frame.origin.y();
        session.update(forward, {}, seconds);
        return session.rig.avatar()->feet().frame.origin.y() - before;
    };
    const float speed = advance(0.5F) / 0.5F;
    EXPECT_GT(speed, 4);
    for (int frame = 0; frame < 50; ++frame)
        EXPECT_NEAR(advance(1.0F / 144) * 144, speed, speed / 10) << frame;
}

TEST(Character, JumpsHigherTheLongerTheKeyIsHeld) {
    const auto peak_after = [](float charge) {
        TestSession session{open_road(), ViewerMode::play};
        session.run(holding({GLFW_KEY_SPACE}), charge);
        EXPECT_NEAR(session.rig.avatar()->jump_power().value(), std::min(charge, 1.0F), 0.02);
        float peak = 0;
        for (int frame = 0; frame < 180; ++frame) {
            session.step({});
            peak = std::max(peak, session.where().z() - demo::town_height);
        }
        EXPECT_EQ(session.rig.body()->support(), physics::Support::walkable);
        return peak;
    };
    const float full = physics::jump_height({.jump = 200}, 1);
    EXPECT_NEAR(peak_after(2), full, 0.05);
    EXPECT_NEAR(peak_after(0.5F), full / 2, 0.1);
}

TEST(ChaseCamera, KeepsRetailsDistanceInTheOpen) {
    const TestSession session{open_road(), ViewerMode::play};
    const Vec3 offset = session.view().eye.frame.origin - session.where();
    EXPECT_LT((offset - Vec3{0, -2.75F, 1.5F + 0.825F}).norm(), 0.01F);
}

TEST(ChaseCamera, StaysInsideTheCells) {
    world::CellSearch cells{demo_assets()};
    for (const auto& place :
         {demo::places::inn_cellar, demo::places::inn_stairs, demo::places::dungeon_crypt}) {
        TestSession session{place.position(), ViewerMode::play};
        session.step({.wheel = -5});
        for (int frame = 0; frame < 300; ++frame) {
            session.step({.left_drag = {30, 40 * std::sin(static_cast<float>(frame) / 10)}});
            const auto located = cells.locate(session.view().eye);
            ASSERT_TRUE(located && located->cell.indoors()) << to_string(session.view().eye);
        }
    }
}

TEST(Character, LeavesTheSceneWithItsMode) {
    TestSession session{demo::places::dungeon.position(), ViewerMode::fly};
    session.world.finish(session.view().eye);
    const std::size_t without = session.world.effects().instance_count();
    session.step(tapping(GLFW_KEY_4));
    EXPECT_EQ(session.world.effects().instance_count(), without + 1);
    session.step(tapping(GLFW_KEY_2));
    session.run({}, 1);
    EXPECT_EQ(session.world.effects().instance_count(), without);
}

}  // namespace
}  // namespace acdream::game
