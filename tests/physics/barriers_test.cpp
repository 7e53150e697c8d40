#include "yard.hpp"

namespace acdream::physics {
namespace {

using Barriers = Yard;

TEST_F(Barriers, AClosedPlotIsAWallUntilItOpens) {
    bool closed = true;
    Body visitor = person(at(26, 22, 0, 45));
    visitor.set_barriers([&](std::uint32_t id) { return closed && id == house; });
    visitor.set_input(walking);
    run_for(4);
    EXPECT_NEAR(where(visitor).y(), 24 - 0.48F - 0.05F, 0.051F);
    // 1.5 m before the barrier, then half of 7 m: a step is refused, and only the next one slides.
    EXPECT_NEAR(where(visitor).x(), 31, 0.2F);
    closed = false;
    visitor.set_heading(180);
    run_for(0.1F);
    visitor.set_heading(0);
    run_for(2);
    EXPECT_GT(where(visitor).y(), 28);
}

TEST_F(Barriers, CannotBeJumpedAndStopNobodyElse) {
    Body visitor = person(at(30, 22));
    Body beast = creature(at(40, 22));
    visitor.set_barriers([](std::uint32_t) { return true; });
    visitor.set_input(walking);
    beast.set_input(walking);
    run_for(0.3F);
    ASSERT_EQ(visitor.jump(1), Jump::allowed);
    run_for(3);
    EXPECT_LT(where(visitor).y(), 23.53F);
    EXPECT_EQ(visitor.support(), Support::walkable);
    EXPECT_GT(where(beast).y(), 30);
}

TEST_F(Barriers, WhoeverIsInsideCanLeave) {
    Body visitor = person(at(30, 45));
    visitor.set_barriers([](std::uint32_t) { return true; });
    visitor.set_input(walking);
    run_for(3);
    EXPECT_GT(where(visitor).y(), 53);
}

}  // namespace
}  // namespace acdream::physics
