#include <acdream/base/position.hpp>

#include <gtest/gtest.h>

namespace acdream {

TEST(Heading, RunsClockwiseFromNorth) {
    EXPECT_TRUE((from_heading(90) * Vec3::UnitY()).isApprox(Vec3::UnitX(), 1e-5F));
    EXPECT_NEAR(heading_of(from_heading(250)), 250, 1e-3);
}

TEST(Position, MovesToTheLandblockThatHoldsIt) {
    const Position moved = outdoor_position({0xA9B4}, {.origin = {200, -1, 5}});
    EXPECT_EQ(moved.cell, CellId{0xAAB30008});
    EXPECT_EQ(moved.frame.origin, Vec3(8, 191, 5));
    EXPECT_EQ(outdoor_position({0}, {.origin = {-500, 10, 0}}).cell, CellId{0x00000001});
}

}  // namespace acdream
