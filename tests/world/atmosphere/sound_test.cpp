#include "support/world_folder.hpp"

#include <acdream/dat/cell.hpp>
#include <acdream/world/detail/ambience.hpp>

#include <acdream/world/detail/cue_choice.hpp>

#include <gtest/gtest.h>

#include <map>

namespace acdream::world {
namespace {

constexpr LandblockId shore{0x2020};

Position on_shore(float x, float y) {
    return outdoor_position(shore, {.origin = {x, y, 7}});
}

/// Sound type `n` has wave `n`.
dat::SoundTable numbered_sounds() {
    dat::SoundTable table{.id = {0x20000001}};
    for (const std::uint32_t type : {1, 2})
        table.sounds.add(type, {.variants = {{.wave = {type}, .priority = 0.25, .volume = 0.5}}});
    return table;
}

/// One landblock: `west` sounds up to x = 72, and `east` from x = 96.
Assets shore_with(test::WorldFolder& folder, const dat::AmbientSound& west, const dat::AmbientSound& east) {
    const dat::SoundTable table = numbered_sounds();
    folder.region.ambient_tables = {{table.id, {west}}, {table.id, {east}}};
    folder.region.scene_types = {{.ambient_index = 1}, {.ambient_index = 0}};
    folder.region.terrain_types = {{.scene_types = {1}}, {.scene_types = {9, 0}}};
    dat::Landblock block{.id = shore};
    std::fill(block.terrain.begin() + 4 * dat::grid_side, block.terrain.end(), dat::TerrainWord::of(1, 0, 1));
    folder.add(block);
    folder.add(table);
    folder.add(dat::EnvCell{.id = CellId::in(shore, 0x100)});
    folder.add(dat::EnvCell{.id = CellId::in(shore, 0x101), .flags = dat::EnvCell::seen_outside});
    return folder.open();
}

TEST(SoundCues, ATablePicksAndThenRolls) {
    dat::SoundTable table;
    table.sounds.add(7, {.variants = {{.wave = {1}}, {.wave = {2}, .probability = 0.5}, {.wave = {3}}}});
    table.sounds.add(8, {});
    std::mt19937 random;
    std::map<std::uint32_t, int> heard;
    for (int turn = 0; turn < 4000; ++turn)
        ++heard[table_cue(table, 7, {}, random).value_or(SoundCue{}).wave.value];
    EXPECT_NEAR(heard[1], 2000, 100);
    EXPECT_NEAR(heard[2], 1000, 100);
    EXPECT_EQ(heard[3], 0);
    EXPECT_FALSE(table_cue(table, 8, {}, random));
    EXPECT_FALSE(table_cue(table, 9, {}, random));
}

TEST(SoundCues, ComeFromTheThreeSoundHooks) {
    const dat::SoundTable table = numbered_sounds();
    std::mt19937 random;
    const auto cue = [&](const dat::HookAction& action) {
        return hook_cue({.action = action}, &table, on_shore(5, 6), random);
    };
    EXPECT_EQ(cue(dat::hook::Sound{{9}}).value().volume, 1);
    EXPECT_EQ(cue(dat::hook::Sound{{9}}).value().position.frame.origin.y(), 6);
    const SoundCue listed = cue(dat::hook::TableSound{2}).value();
    EXPECT_EQ(std::tuple(listed.wave.value, listed.volume, listed.priority), std::tuple(2, 0.5, 0.25));
    const SoundCue tweaked = cue(dat::hook::TweakedSound{{9}, 1, 0, 0.75}).value();
    EXPECT_EQ(std::tuple(tweaked.wave.value, tweaked.volume, tweaked.priority), std::tuple(9, 0.75, 0));
    EXPECT_FALSE(cue(dat::hook::TweakedSound{.wave = {9}, .probability = 0, .priority = 1}));
    EXPECT_FALSE(cue(dat::hook::Scale{}));
    EXPECT_FALSE(hook_cue({.action = dat::hook::TableSound{2}}, nullptr, {}, random));
}

TEST(Ambience, SteadySoundsShareTheVolumeAndRepeat) {
    test::WorldFolder folder;
    Ambience ambience{shore_with(folder, {1, 0.8F, 0, 5, 9}, {2, 0.4F, 0, 5, 9})};
    const Position middle = on_shore(84, 84);
    const auto cues = ambience.advance(middle, 0);
    ASSERT_EQ(cues.size(), 2);
    EXPECT_NEAR(cues[0].volume, 0.4, 1e-5);
    EXPECT_NEAR(cues[1].volume, 0.2, 1e-5);
    EXPECT_FALSE(cues[0].position.cell);
    EXPECT_TRUE(ambience.advance(middle, 4.5).empty());
    EXPECT_EQ(ambience.advance(middle, 0.5).size(), 2);

    // From the next landblock, the western terrain is out of earshot.
    const auto eastern = ambience.advance(on_shore(200, 84), 1e9);
    ASSERT_EQ(eastern.size(), 1);
    EXPECT_EQ(eastern[0].wave.value, 2);
    EXPECT_FLOAT_EQ(eastern[0].volume, 0.4F);
    EXPECT_TRUE(ambience.advance(on_shore(300, 84), 10).empty());
}

TEST(Ambience, OccasionalSoundsComeFromTheirTerrain) {
    test::WorldFolder folder;
    Ambience ambience{shore_with(folder, {1, 0, 0, 5, 5}, {2, 0.7F, 0.5, 1, 3})};
    int calls = 0;
    for (int step = 0; step < 40'000; ++step) {
        for (const SoundCue& cue : ambience.advance(on_shore(0, 84), 0.125)) {
            const Vec3 place = cue.position.seen_from(shore);
            ASSERT_GT(place.x(), 45);
            ASSERT_EQ(place.z(), 7);
            ASSERT_EQ(cue.volume, 0.7F);
            ++calls;
        }
    }
    // Six eastern vertices are in earshot: about 2,400 turns, half the chance, and 0.22 of a weight of 6.2.
    EXPECT_NEAR(calls, 43, 20);
}

TEST(Ambience, IsHeardOnlyWhereTheOutdoorsIsSeen) {
    test::WorldFolder folder;
    const dat::AmbientSound same{1, 1, 0, 0, 0};
    Ambience ambience{shore_with(folder, same, same)};
    const auto heard_in = [&](std::uint16_t cell, float seconds) {
        return ambience.advance({CellId::in(shore, cell), on_shore(84, 84).frame}, seconds).size();
    };
    EXPECT_EQ(heard_in(0x100, 1), 0);
    EXPECT_EQ(heard_in(0x101, 1), 1);
    EXPECT_EQ(heard_in(0x101, Ambience::min_interval / 2), 0);
    EXPECT_EQ(heard_in(0x102, 1), 0);
}

}  // namespace
}  // namespace acdream::world
