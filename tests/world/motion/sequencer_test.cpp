#include "support/allocations.hpp"
#include "support/motions.hpp"
#include "support/world_folder.hpp"

#include <acdream/world/sequencer.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <random>

namespace acdream::world {
namespace {

class Sequencing : public testing::Test {
protected:
    static constexpr Id<dat::Animation> standing{0x03000001}, setting_off{0x03000002}, walking{0x03000003},
        waving{0x03000004}, empty{0x03000005}, missing{0x03000006};
    static constexpr Id<dat::MotionTable> table{0x09000001};
    static constexpr Motion wave{0x13000087};
    static constexpr float frame_time = 0.125F;

    static Assets make_assets(test::WorldFolder& folder) {
        const auto clip = [](Id<dat::Animation> id, float rate = 8) {
            return dat::AnimationClip{id, 0, -1, rate};
        };
        folder.add(test::counting_animation(standing, 4));
        folder.add(test::counting_animation(setting_off, 2));
        folder.add(test::counting_animation(walking, 8, 0.5F));
        folder.add(test::counting_animation(empty, 0));
        auto gesture = test::counting_animation(waving, 4);
        gesture.frames[1].hooks = {{dat::HookDirection::forward, dat::hook::TableSound{1}},
                                   {dat::HookDirection::backward, dat::hook::TableSound{2}}};
        gesture.frames[2].hooks = {{dat::HookDirection::both, dat::hook::TableSound{3}}};
        folder.add(gesture);

        test::OneStance motions{table, Motion::ready};
        motions.cycle(Motion::ready, {.clips = {clip(standing)}});
        motions.cycle(Motion::walk_forward, {.clips = {clip(walking)}});
        motions.modifier(Motion::turn_right, {.omega = {0, 0, -radians(90)}});
        motions.link(Motion::ready, Motion::walk_forward, clip(setting_off));
        motions.link(Motion::walk_forward, Motion::ready, clip(setting_off, -8));
        motions.link(Motion::ready, wave, clip(waving));
        folder.add(motions.table);
        return folder.open();
    }

    [[nodiscard]] Id<dat::Animation> playing() const { return sequencer.animation()->id; }
    [[nodiscard]] std::vector<std::uint32_t> sounds() const {
        std::vector<std::uint32_t> heard;
        for (const auto& hook : sequencer.hooks())
            heard.push_back(std::get<dat::hook::TableSound>(hook->action).sound_type);
        return heard;
    }
    static float number_of(const dat::AnimationFrame* frame) { return frame->parts.at(0).origin.x; }

    test::WorldFolder folder;
    Assets assets = make_assets(folder);
    Sequencer sequencer{assets, table};
};

TEST_F(Sequencing, StartsInTheDefaultStateAndLoops) {
    EXPECT_EQ(sequencer.state(), Motion::ready);
    sequencer.advance(5.5F * frame_time);
    EXPECT_EQ(playing(), standing);
    EXPECT_FLOAT_EQ(sequencer.frame(), 1.5F);
}

TEST_F(Sequencing, ALinkPlaysBeforeTheCycleAndHandsOnItsSpareTime) {
    ASSERT_TRUE(sequencer.perform(Motion::walk_forward));
    EXPECT_EQ(playing(), setting_off);
    EXPECT_EQ(sequencer.link(), Motion::walk_forward);
    sequencer.advance(3.25F * frame_time);
    EXPECT_EQ(playing(), walking);
    EXPECT_FLOAT_EQ(sequencer.frame(), 1.25F);
    EXPECT_EQ(sequencer.link(), Motion::none);
    EXPECT_FALSE(sequencer.perform(Motion::run_forward));
}

TEST_F(Sequencing, AReversedClipStartsJustBelowItsEnd) {
    sequencer.perform(Motion::walk_forward);
    sequencer.drop_links();
    ASSERT_TRUE(sequencer.stop(Motion::walk_forward));
    EXPECT_EQ(playing(), setting_off);
    EXPECT_FLOAT_EQ(sequencer.frame(), 1.9998F);
    sequencer.advance(2.5F * frame_time);
    EXPECT_EQ(playing(), standing);
}

TEST_F(Sequencing, RootMotionComesInWholeFramesAndALoopCoversThemAll) {
    sequencer.loop({walking, 0, -1, 8});
    EXPECT_FLOAT_EQ(sequencer.advance(0.75F * frame_time).origin.y(), 0);
    EXPECT_FLOAT_EQ(sequencer.advance(0.5F * frame_time).origin.y(), 0.5F);
    EXPECT_FLOAT_EQ(sequencer.advance(8 * frame_time).origin.y(), 4);
    sequencer.loop({walking, 0, -1, -8});
    EXPECT_FLOAT_EQ(sequencer.advance(8.5F * frame_time).origin.y(), -4);
}

TEST_F(Sequencing, TheSameStateAtAnotherSpeedKeepsItsPlace) {
    sequencer.perform(Motion::walk_forward);
    sequencer.advance(3 * frame_time);
    sequencer.perform(Motion::walk_forward, 2);
    sequencer.advance(frame_time);
    EXPECT_EQ(playing(), walking);
    EXPECT_FLOAT_EQ(sequencer.frame(), 3);
}

TEST_F(Sequencing, AModifierSpinsTheCycleUntilItIsStopped) {
    ASSERT_TRUE(sequencer.perform(Motion::turn_right));
    EXPECT_NEAR(heading_of(sequencer.advance(1).rotation), 90, 0.01);
    ASSERT_TRUE(sequencer.stop(Motion::turn_right));
    EXPECT_FLOAT_EQ(heading_of(sequencer.advance(1).rotation), 0);
}

TEST_F(Sequencing, AnActionPlaysOnceAndFiresTheHooksOfItsDirection) {
    ASSERT_TRUE(sequencer.perform(wave));
    EXPECT_EQ(sequencer.actions_queued(), 1);
    sequencer.advance(1.5F * frame_time);
    EXPECT_TRUE(sounds().empty()) << "a frame's hooks fire when it is left";
    sequencer.advance(3 * frame_time);
    EXPECT_EQ(sounds(), (std::vector<std::uint32_t>{1, 3}));
    EXPECT_EQ(playing(), standing);
    EXPECT_EQ(sequencer.actions_queued(), 0);

    sequencer.loop({waving, 0, -1, -8});
    sequencer.advance(3.5F * frame_time);
    EXPECT_EQ(sounds(), (std::vector<std::uint32_t>{3, 2}));
}

TEST_F(Sequencing, APoseLiesBetweenTwoFramesAndCanLookAheadIntoTheNextClip) {
    sequencer.perform(Motion::walk_forward);
    sequencer.advance(0.25F * frame_time);
    const PoseBlend now = sequencer.pose();
    EXPECT_EQ(number_of(now.from), 0);
    EXPECT_EQ(number_of(now.to), 1);
    EXPECT_FLOAT_EQ(now.fraction, 0.25F);
    EXPECT_EQ(sequencer.pose(frame_time).to, assets.get(walking)->frames.data());

    const PoseBlend ahead = sequencer.pose(4.25F * frame_time);
    sequencer.advance(4.25F * frame_time);
    EXPECT_EQ(ahead.from, sequencer.pose().from);
    EXPECT_FLOAT_EQ(ahead.fraction, sequencer.pose().fraction);
}

TEST_F(Sequencing, AReversedPoseLeansTowardsTheEarlierFrame) {
    sequencer.loop({standing, 0, -1, -8});
    sequencer.advance(1.25F * frame_time);
    const PoseBlend pose = sequencer.pose();
    EXPECT_EQ(number_of(pose.from), 2);
    EXPECT_EQ(number_of(pose.to), 1);
    EXPECT_NEAR(pose.fraction, 0.25F, 0.001);
}

TEST_F(Sequencing, AFrameRateOfZeroHolds) {
    sequencer.loop({walking, 3, -1, 0});
    EXPECT_EQ(sequencer.advance(1e30F).origin, Vec3::Zero());
    EXPECT_EQ(number_of(sequencer.pose(1e30F).from), 3);
}

TEST_F(Sequencing, AnEmptyOrMissingAnimationPlaysNothing) {
    for (const auto id : {empty, missing}) {
        sequencer.loop({id});
        EXPECT_EQ(sequencer.advance(1).origin, Vec3::Zero());
        EXPECT_EQ(sequencer.animation(), nullptr);
        EXPECT_EQ(sequencer.pose().from, nullptr);
    }
}

TEST_F(Sequencing, AbsurdRatesRangesAndTimesPassABoundedNumberOfFrames) {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    for (const float rate : {1e30F, -1e30F, 1e-30F, infinity, std::nanf("")}) {
        for (const float seconds : {1.F, 1e30F, -1.F, infinity, std::nanf("")}) {
            for (const auto& [low, high] : {std::pair{0, -1}, {5, 2}, {-9, 99}, {99, 99}}) {
                sequencer.loop({walking, low, high, rate});
                EXPECT_LE(sequencer.advance(seconds).origin.norm(), Sequencer::max_frames_per_advance);
                EXPECT_NE(sequencer.pose(seconds).from, nullptr);
                EXPECT_TRUE(sequencer.frame() >= 0 && sequencer.frame() < 8) << sequencer.frame();
            }
        }
    }
}

TEST_F(Sequencing, AfterAnyCommandsItComesToRestWithoutAllocatingAsItPlays) {
    std::mt19937 random{1};
    const std::array motions{Motion::ready, Motion::walk_forward, Motion::turn_right, wave};
    for (int command = 0; command < 5000; ++command) {
        const Motion motion = motions.at(random() % motions.size());
        random() % 3 == 0 ? sequencer.stop(motion)
                          : sequencer.perform(motion, random() % 4 == 0 ? -1.F : 1.5F);
        const test::AllocationCount allocations;
        sequencer.advance(static_cast<float>(random() % 10) / 100);
        ASSERT_EQ(allocations.count(), 0);
    }
    sequencer.stop(Motion::turn_right);
    sequencer.perform(Motion::ready);
    sequencer.advance(60);
    EXPECT_EQ(playing(), standing);
    EXPECT_NEAR(sequencer.advance(1).rotation.vec().norm(), 0, 1e-5);
}

}  // namespace
}  // namespace acdream::world
