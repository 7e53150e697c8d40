#include "flat_world.hpp"

#include <acdream/physics/body.hpp>
#include <acdream/physics/movement.hpp>
#include <acdream/physics/traits.hpp>

#include <gtest/gtest.h>

#include <cstdint>

namespace acdream::physics {
namespace {

using Barriers = FlatWorld;

TEST_F(Barriers, AClosedPlotIsAWallUntilItOpens) {
    bool closed = true;
    Body visitor = add_player(at(26, 22, 0, 45));
    visitor.set_barriers([&](std::uint32_t id) { return closed && id == house; });
    visitor.set_input(walking);
    run_for(4);
    EXPECT_NEAR(origin_of(visitor).y(), 24 - 0.48F - 0.05F, 0.051F);
    // 1.5 m before the barrier, then half of 7 m: a step is refused, and only the next one slides.
    EXPECT_NEAR(origin_of(visitor).x(), 31, 0.2F);
    closed = false;
    visitor.set_heading(180);
    run_for(0.1F);
    visitor.set_heading(0);
    run_for(2);
    EXPECT_GT(origin_of(visitor).y(), 28);
}

TEST_F(Barriers, CannotBeJumpedAndStopNobodyElse) {
    Body visitor = add_player(at(30, 22));
    Body monster = add_creature(at(40, 22));
    visitor.set_barriers([](std::uint32_t) { return true; });
    visitor.set_input(walking);
    monster.set_input(walking);
    run_for(0.3F);
    ASSERT_EQ(visitor.jump(1), JumpResult::allowed);
    run_for(3);
    EXPECT_LT(origin_of(visitor).y(), 23.53F);
    EXPECT_EQ(visitor.support(), Support::walkable);
    EXPECT_GT(origin_of(monster).y(), 30);
}

TEST_F(Barriers, WhoeverIsInsideCanLeave) {
    Body visitor = add_player(at(30, 45));
    visitor.set_barriers([](std::uint32_t) { return true; });
    visitor.set_input(walking);
    run_for(3);
    EXPECT_GT(origin_of(visitor).y(), 53);
}

}  // namespace
}  // namespace acdream::physics
