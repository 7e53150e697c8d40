#include "flat_world.hpp"

#include <acdream/base/math.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/traits.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace acdream::physics {
namespace {

/// Walks a body from 20 starts that are spread over one stride of 0.1 m.
class Stalls : public FlatWorld {
protected:
    /// Counts the walks that do not get 3 m further in 3 s.
    int stalled_walks(float x, float y, float height, float heading = 0, Role role = Role::player) {
        int stalled = 0;
        for (int start = 0; start < 20; ++start) {
            Body walker = add_player(at(x, y + 0.005F * static_cast<float>(start), height + 0.1F, heading),
                                     {.role = role});
            EXPECT_NEAR(origin_of(walker).y(), y, 0.1F);
            walker.set_input(walking);
            stalled += run_until([&] { return std::abs(origin_of(walker).y() - y) > 3; }, 3) ? 0 : 1;
        }
        return stalled;
    }
    /// Sinks a cube into the terrain until its top is at a height.
    Body platform(float x, float y, float top) { return add_object(cube, at(x, y, top - 4)); }
};

TEST_F(Stalls, APlayerCrossesALipWithABandThatGivesNoSupport) {
    // Each edge supports a foot for 0.24 m beyond it, which leaves 7 cm of the gap.
    const Body lower = platform(20, 20, 2), upper = platform(20, 24.55F, 2.6F);
    EXPECT_EQ(stalled_walks(20, 21, 2), 0);
    EXPECT_EQ(stalled_walks(20, 24, 2.6F, 180), 0);
    EXPECT_GT(stalled_walks(20, 21, 2, 0, Role::creature), 5) << "equal strides alone do stall here";
}

TEST_F(Stalls, APlayerClimbsAStepWhoseSideItTouchesBeforeItsTop) {
    const Body step = platform(20, 24, 0.7F);
    EXPECT_EQ(stalled_walks(20, 20, 0), 0);
    EXPECT_GT(stalled_walks(20, 20, 0, 0, Role::creature), 5) << "equal strides alone do stall here";
}

TEST_F(Stalls, APlayerSlipsPastACornerOnlyIfItBarelyOverlaps) {
    const Body corner = platform(20, 24, 4);
    EXPECT_EQ(stalled_walks(22.46F, 20, 0), 0);
    EXPECT_EQ(stalled_walks(17.54F, 20, 0), 0);
    EXPECT_EQ(stalled_walks(22.3F, 20, 0), 20);
}

TEST_F(Stalls, WallsLedgesAndWideGapsStillStopAPlayer) {
    const Body near = platform(20, 20, 2), far = platform(20, 25, 2), high = platform(30, 24, 1);
    EXPECT_EQ(stalled_walks(20, 21, 2), 20);
    EXPECT_EQ(stalled_walks(30, 20, 0), 20);

    Body walker = add_player(at(50, 148));
    walker.set_input(walking);
    run_for(1);
    const Vec3 stopped = origin_of(walker);
    run_for(5);
    EXPECT_EQ(origin_of(walker), stopped);
}

TEST_F(Stalls, WalkRecoversWhereMoveDoesNot) {
    const Body step = platform(20, 24, 0.7F);
    Body moved = add_player(at(19, 20.05F)), walked = add_player(at(21, 20.05F));
    for (int stride = 0; stride < 30; ++stride) {
        moved.move({0, 0.1F, 0});
        walked.walk({0, 0.1F, 0});
    }
    EXPECT_NEAR(origin_of(moved).z(), standing_z, 1e-3);
    EXPECT_NEAR(origin_of(walked).z(), standing_z + 0.7F, 1e-3);
}

}  // namespace
}  // namespace acdream::physics
