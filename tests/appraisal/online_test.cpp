// From the server's message to the report, with a player to compare requirements with.

#include "fixture.hpp"

namespace acdream::test {
namespace {

class Online : public ScriptedServerTest {
protected:
    void SetUp() override {
        description.properties.ints.entries = {{Int::level, 40},
                                               {Int::heritage_group, 2},
                                               {Int::allegiance_rank, 3},
                                               {Int::faction1_bits, 1},
                                               {Int::society_rank_celhan, 101}};
        description.skills.add(net::Skill::shield, {.ranks = 81, .training = net::Training::trained});
        description.skills.add(net::Skill::heavy_weapons,
                               {.ranks = 200, .training = net::Training::specialized});
        enter();
        send(item(first, {.name = "Thing"}));
    }

    [[nodiscard]] std::string shown() const {
        return text_of(appraisal_report(player, *state().find(first)));
    }
    std::string appraised(s2c::Appraisal answer) {
        answer.object = wire(first);
        answer.success = true;
        send(answer);
        return shown();
    }
    /// The last line of the report on an item with these properties.
    std::string line_for(std::initializer_list<std::pair<Int, int>> ints) {
        s2c::Appraisal answer;
        for (const auto& [key, value] : ints) answer.properties.ints.add(key, value);
        std::string text = appraised(answer);
        text.pop_back();
        return text.substr(text.rfind('\n') + 1);
    }
    std::string to_wield(int kind, int which, int amount) {
        return line_for({{Int::wield_requirements4, kind},
                         {Int::wield_skill_type4, which},
                         {Int::wield_difficulty4, amount}});
    }
};

TEST_F(Online, BeforeTheAnswerAnItemHasItsValueAndBurden) {
    s2c::CreateObject made = item(first, {.name = "Thing"});
    made.object.game.value = 1500;
    made.object.game.burden = 20;
    send(made);
    EXPECT_EQ(shown(), "Thing\nValue: 1,500\nBurden: 20\n");
    EXPECT_EQ(text_of(appraisal_report(player, *state().self())), "Ann\n");
}

TEST_F(Online, EachKindOfWieldRequirementIsChecked) {
    namespace type = net::enchantment_type;
    send(s2c::UpdateEnchantment{{.id = {1, 1},
                                 .duration = 60,
                                 .type = type::attribute | type::single_stat | type::additive,
                                 .key = 1,
                                 .value = 10}});
    EXPECT_EQ(to_wield(1, 11, 200), "Wield requires: Sword 200 [met]");
    EXPECT_EQ(to_wield(2, 2, 200), "Wield requires: base Bow 200 [unmet]");
    EXPECT_EQ(to_wield(3, 1, 60), "Wield requires: Strength 60 [met]");
    EXPECT_EQ(to_wield(4, 1, 60), "Wield requires: base Strength 60 [unmet]");
    EXPECT_EQ(to_wield(5, 3, 50), "Wield requires: Maximum Stamina 50 [met]");
    EXPECT_EQ(to_wield(6, 1, 50), "Wield requires: base Maximum Health 50 [unmet]");
    EXPECT_EQ(to_wield(7, 1, 40), "Wield requires: level 40 [met]");
    EXPECT_EQ(to_wield(7, 1, 41), "Wield requires: level 41 [unmet]");
    EXPECT_EQ(to_wield(8, 24, 2), "Wield requires: trained Run [met]");
    EXPECT_EQ(to_wield(8, 24, 3), "Wield requires: specialized Run [unmet]");
    EXPECT_EQ(to_wield(9, 287, 101), "Wield requires: Standing with the Celestial Hand 101 [met]");
    EXPECT_EQ(to_wield(9, 288, 1), "Wield requires: Standing with the Eldrytch Web 1 [unmet]");
    EXPECT_EQ(to_wield(10, 5, 1), "Wield requires: unknown quality 1");
    EXPECT_EQ(to_wield(12, 1, 2), "Wield requires: Gharu'ndim race [met]");
    EXPECT_EQ(to_wield(12, 1, 5), "Wield requires: Umbraen race [unmet]");
    EXPECT_EQ(to_wield(3, 7, 1), "Burden: Unknown");
    EXPECT_EQ(to_wield(13, 1, 1), "Burden: Unknown");
}

TEST_F(Online, UseAndActivationRequirementsAreChecked) {
    EXPECT_EQ(line_for({{Int::use_requires_level, 50}}), "Use requires: level 50 [unmet]");
    EXPECT_EQ(line_for({{Int::use_requires_skill, 24}, {Int::use_requires_skill_level, 50}}),
              "Use requires: Run of at least 50 [met]");
    EXPECT_EQ(line_for({{Int::use_requires_skill_spec, 24}}), "Use requires: specialized Run [unmet]");
    EXPECT_EQ(line_for({{Int::item_difficulty, 300}}), "Activation requires: Arcane Lore: 300 [unmet]");
    EXPECT_EQ(line_for({{Int::item_allegiance_rank_limit, 3}}),
              "Activation requires: Allegiance Rank: 3 [met]");
    EXPECT_EQ(line_for({{Int::item_attribute_limit, 5}, {Int::item_attribute_level_limit, 51}}),
              "Activation requires: Focus: 51 [unmet]");
    EXPECT_EQ(line_for({{Int::item_attribute2nd_limit, 5}, {Int::item_attribute2nd_level_limit, 50}}),
              "Activation requires: Maximum Mana: 50 [met]");
    EXPECT_EQ(line_for({{Int::heritage_specific_armor, 13}}), "Wield requires: Olthoi [unmet]");
    EXPECT_EQ(line_for({{Int::min_level, 1}, {Int::max_level, 39}}),
              "Restricted to characters of Levels 1 to 39. [unmet]");

    s2c::Appraisal owned;
    owned.properties.bools.entries = {{Bool::appraisal_has_allowed_wielder, true},
                                      {Bool::appraisal_has_allowed_activator, true}};
    owned.properties.strings.add(String::craftsman_name, "Bo");
    EXPECT_THAT(
        appraised(owned),
        testing::EndsWith("Wield requires: Bo [unmet]\nThis item can only be activated by Bo. [unmet]\n"));
}

TEST_F(Online, AShieldIsLimitedByHalfOfAnUnspecializedSkill) {
    s2c::Appraisal answer{.hook = net::HookProfile{.valid_locations = net::equip::shield},
                          .armor_highlights = net::Highlights{1, 0}};
    answer.properties.ints.add(Int::armor_level, 300);
    const std::uint32_t skill = state().player.skills.at(48).value;
    ASSERT_GT(skill, 80U);
    EXPECT_THAT(appraised(answer), testing::EndsWith("Base Shield Level: 300 [-]\nEffective Shield Level: " +
                                                     std::to_string(skill / 2) + " (with Shield skill)\n"));
}

TEST_F(Online, AHookShowsWhatHangsOnIt) {
    s2c::CreateObject hook = item(first, {.name = "Wall Hook", .item_capacity = 1});
    send(hook);
    EXPECT_THAT(appraised({}), HasSubstr("Can hold up to: 1 item\n"));
    s2c::Appraisal answer{.weapon = net::WeaponProfile{.speed = 40,
                                                       .damage_modifier = 2,
                                                       .max_velocity = 20,
                                                       .max_velocity_estimated = 1},
                          .hook = net::HookProfile{1, net::equip::missile_weapon, 1},
                          .weapon_highlights = net::Highlights{0x20, 0x20}};
    answer.properties.strings.add(String::inscription, "Mine");
    EXPECT_EQ(appraised(answer),
              "Wall Hook\nValue: ???\nBurden: Unknown\nDamage Bonus: 0\nDamage Modifier: +100% [+]\nSpeed: "
              "Average (40)\n"
              "Range: 40 yds. (based on STRENGTH 100)\nUses arrows as ammunition.\nInscription: Mine\n");
}

TEST_F(Online, ACharactersTitleSocietyAndArmorArrive) {
    s2c::Appraisal answer{.creature = net::CreatureProfile{5, 10, {}, net::Highlights{0x40, 0x40}},
                          .armor_levels = net::ArmorLevels{1, 2, 3, 4, 5, 6, 7, 8, 9}};
    answer.properties.strings.add(String::profession, "Archer");
    answer.properties.ints.entries = {{Int::faction1_bits, 2},
                                      {Int::character_title_id, demo::titles::vagabond}};
    EXPECT_THAT(appraised(answer), testing::StartsWith("Thing\nVagabond\n"));
    EXPECT_THAT(shown(), HasSubstr("Health: 5/10 (50 %) [+]\n"));
    EXPECT_THAT(shown(),
                testing::EndsWith("Society: Eldrytch Web [-]\nHead/Chest/Groin: AL: 1/2/3\nBicep/Wrist/Hand: "
                                  "AL: 4/5/6\nThigh/Shin/Foot: AL: 7/8/9\n"));
    answer.properties.ints.entries.front().value = 1;
    EXPECT_THAT(appraised(answer), HasSubstr("Society: Celestial Hand [+]\n"));
}

TEST_F(Online, ACooldownCountsDown) {
    s2c::Appraisal answer;
    answer.properties.ints.add(Int::shared_cooldown, 213);
    answer.properties.floats.add(Float::cooldown_duration, 90);
    EXPECT_THAT(appraised(answer), testing::EndsWith("Cooldown When Used: 1m 30s\n"));
    send(s2c::UpdateEnchantment{
        {.id = {0x8000 + 213, 1}, .duration = 90, .type = net::enchantment_type::cooldown}});
    run(40s + 400ms);
    EXPECT_THAT(shown(), testing::EndsWith("Cooldown Remaining: 49s\n"));
}

}  // namespace
}  // namespace acdream::test
