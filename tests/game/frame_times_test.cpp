#include "core/frame_times.hpp"

#include <gtest/gtest.h>

namespace acdream::game {
namespace {

TEST(FrameTimes, RanksOnlyTheLatest) {
    FrameTimes times{100};
    EXPECT_EQ(times.median(), 0);
    for (int milliseconds = 150; milliseconds > 0; --milliseconds) times.add(milliseconds);
    EXPECT_EQ(times.median(), 50);
    EXPECT_EQ(times.percentile(0.99), 99);
    EXPECT_EQ(times.percentile(1), 100);
}

}  // namespace
}  // namespace acdream::game
