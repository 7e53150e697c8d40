#include "demo_world.hpp"

#include <acdream/demo/landmarks.hpp>
#include <acdream/physics/world.hpp>

#include <gtest/gtest.h>

namespace acdream::test {
namespace {

/// Where a human ends up who walks straight to each point in turn. Points are measured from the start's
/// block.
Position walk(const demo::Landmark& start, const std::vector<Vec2>& route) {
    constexpr float stride = 0.2F;
    physics::World world{demo_world()};
    physics::Body body = world.add({.model = {demo::ids::human.value}}, start.position(0.01F)).value();
    for (const Vec2& goal : route) {
        const auto way = [&]() -> Vec2 {
            return goal - body.position().seen_from(start.cell.block()).head<2>();
        };
        for (int step = 0; step < 1000 && way().norm() > stride; ++step) {
            const Vec2 move = stride * way().normalized();
            body.move({move.x(), move.y(), 0});
            EXPECT_EQ(body.support(), physics::Support::walkable) << to_string(body.position());
        }
        EXPECT_LE(way().norm(), stride) << "stopped at " << to_string(body.position());
    }
    return body.position();
}

TEST(Walk, NorthIntoTheCellarAndBack) {
    using namespace demo::places;
    for (const demo::Landmark& goal : {inn_room, inn_stairs, inn_cellar}) {
        const Position end = walk(inn_outside, {{goal.origin.x, goal.origin.y}});
        EXPECT_EQ(end.cell, goal.cell);
        EXPECT_NEAR(end.frame.origin.z(), goal.origin.z, 0.15);
    }
    EXPECT_EQ(walk(inn_cellar, {{inn_outside.origin.x, inn_outside.origin.y}}).cell, inn_outside.cell);
}

TEST(Walk, InAtEveryDoor) {
    const auto town = demo_world().landblock_info(demo::town_block);
    for (const dat::Building& house : town->buildings) {
        const Frame frame = unpack(house.frame);
        const Position street = outdoor_position(demo::town_block, {frame.to_outer({0, -7, 0})});
        const Vec3 rug = frame.to_outer({0, -2, 0});
        EXPECT_TRUE(walk({street.cell, pack(street.frame.origin)}, {{rug.x(), rug.y()}}).cell.indoors());
    }
}

TEST(Walk, RoundTheDungeonsLoop) {
    for (const auto& start : {demo::places::dungeon, demo::places::far_dungeon}) {
        std::vector<Vec2> route{{26, 0}, {30, -4}, {30, -24}, {28.5F, -28.5F}, {10, -28.5F}, {10, 0}};
        for (Vec2& point : route) point.y() += start.origin.y;
        EXPECT_EQ(walk(start, route).cell, start.cell);
    }
}

TEST(Walk, UpTheRamp) {
    EXPECT_NEAR(walk(demo::places::ramp, {{133.5F, 85.5F}}).frame.origin.z(), demo::town_height + 2, 0.01);
}

TEST(Walk, FromTheSquareOverTheBridgeToTheForest) {
    const std::vector<Vec2> to_the_crown{{100, 115},   {100, 134}, {93.5F, 137}, {91.3F, 141},
                                         {91.3F, 146}, {96, 150},  {96, 252}};
    EXPECT_GT(walk(demo::places::square, to_the_crown).frame.origin.z(), 8) << "the river lies at 0";
    std::vector<Vec2> onwards = to_the_crown;
    onwards.insert(onwards.end(), {{96, 312}, {73, 337}});
    EXPECT_EQ(walk(demo::places::square, onwards).cell, demo::places::forest.cell);
}

}  // namespace
}  // namespace acdream::test
