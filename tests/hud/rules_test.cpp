#include "hud_driver.hpp"

#include <acdream/client/ui_rules.hpp>

#include <gtest/gtest.h>

// The client's rules for user interfaces, where no panel's test reaches them.

namespace acdream::test {
namespace {

TEST(UiRules, AnItemHasOneShortcut) {
    HudDriver driver;
    driver.enter();
    const ObjectId wand = driver.id_of("Ash Wand"), pyreals = driver.id_of("Pyreal");
    const auto& shortcuts = driver.state().player.shortcuts;
    client::assign_shortcut(driver.player, 10, wand);
    client::assign_shortcut(driver.player, 11, pyreals);
    client::assign_shortcut(driver.player, 11, wand);
    client::add_shortcut(driver.player, wand);
    client::assign_shortcut(driver.player, 10, driver.id_of("Odo the Trader"));
    client::assign_shortcut(driver.player, shortcuts.size(), wand);
    EXPECT_EQ(shortcuts[10], pyreals);
    EXPECT_EQ(shortcuts[11], wand);
    EXPECT_EQ(std::ranges::count(shortcuts, wand), 1);
}

TEST(UiRules, LevelProgressCountsFromTheCurrentLevel) {
    dat::ExperienceTable table;
    table.levels = {0, 0, 1000, 3000};
    client::Player player;
    player.level = 2;
    player.total_experience = 1500;
    player.next_level = 3000;
    EXPECT_EQ(client::level_progress(player, &table), 0.25F);
    player.next_level = 0;
    EXPECT_EQ(client::level_progress(player, &table), std::nullopt);
}

TEST(UiRules, AHeritageIsOfferedItsOwnStartingAreasOrElseAll) {
    dat::CharGen choices;
    choices.starting_areas.resize(3);
    dat::Heritage heritage;
    EXPECT_EQ(client::starting_areas_of(choices, heritage), (std::vector<std::uint32_t>{0, 1, 2}));
    heritage.primary_areas = {2, 7};
    heritage.secondary_areas = {0, 2, -1};
    EXPECT_EQ(client::starting_areas_of(choices, heritage), (std::vector<std::uint32_t>{2, 0}));
}

}  // namespace
}  // namespace acdream::test
