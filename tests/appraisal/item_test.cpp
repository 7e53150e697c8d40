#include "fixture.hpp"

#include <limits>

namespace acdream::test {
namespace {

namespace slot = client::slot;

class Item : public Report {};

TEST_F(Item, ValueAndBurdenAreGroupedOrUnknown) {
    EXPECT_EQ(text(), "Thing\nValue: ???\nBurden: Unknown\n");
    set({{Int::value, 1'234'567}, {Int::encumbrance_val, -1200}});
    object.stack_size = 3;
    object.plural_name = "Things";
    EXPECT_EQ(text(), "3 Things\nValue: 1,234,567\nBurden: -1,200\n");
}

TEST_F(Item, ALootWeaponReadsInRetailsOrder) {
    object.fits = slot::melee;
    object.material = 59;
    object.flags = net::trait::inscribable;
    appraisal.weapon = {0x3, 30, 44, 25, 0.45, 1, 1.12};
    appraisal.weapon_highlights = {.changed = 0x8 | 0x4 | 0x2, .raised = 0x8 | 0x2};
    appraisal.spells = {1, 0x80000002, 77};
    set({{Int::value, 5000},
         {Int::encumbrance_val, 450},
         {Int::num_times_tinkered, 2},
         {Int::item_workmanship, 6},
         {Int::weapon_type, 2},
         {Int::cleaving, 2},
         {Int::slayer_creature_type, 44},
         {Int::attack_type, 0xA0},
         {Int::imbued_effect, 0x200},
         {Int::imbued_effect3, 0x1},
         {Int::bonded, 1},
         {Int::attuned, 1},
         {Int::wield_requirements, 2},
         {Int::wield_skill_type, 44},
         {Int::wield_difficulty, 350},
         {Int::item_difficulty, 120},
         {Int::item_allegiance_rank_limit, 4},
         {Int::heritage_group, 2},
         {Int::appraisal_item_skill, 6},
         {Int::item_skill_level_limit, 182},
         {Int::item_spellcraft, 200},
         {Int::item_cur_mana, 300},
         {Int::item_max_mana, 400},
         {Int::material_type, 59},
         {Int::gem_count, 3},
         {Int::gem_type, 35},
         {Int::appraisal_long_desc_decoration, 7}});
    set(Float::weapon_defense, 1.15);
    set(Float::weapon_missile_defense, 1.005);
    set(Float::weapon_magic_defense, 0.98);
    set(Float::mana_rate, -0.0333);
    set(String::tinker_name, "Bo");
    set(String::imbuer_name, "Cy");
    set(String::long_desc, "Copper Sword");
    set(String::inscription, "{} 100%s");
    set(String::scribe_name, "Ann");
    EXPECT_EQ(text(), R"(Copper Thing
Value: 5,000
Burden: 450
This item has been tinkered 2 times.
Last tinkered by: Bo
Imbued by: Cy
Workmanship: Nearly flawless (6)
Skill: Heavy Weapons (Sword)
Damage: 13.75 - 25, Slashing/Piercing [+]
Speed: Fast (30) [-]
Bonus to Attack Skill: +12%
Bonus to Melee Defense: +15.0% [+]
Bonus to Missile Defense: +0.5%
Bonus to Magic Defense: -2.0%
Spells: Might, Spell 77
Cleave: 2 enemies in front arc
Properties: Fire Elemental slayer, Multi-Strike, Critical Strike, Fire Rending, Attuned, Bonded
This item cannot be further imbued.
Wield requires: base Heavy Weapons 350
Activation requires: Arcane Lore: 120
Activation requires: Allegiance Rank: 4
Activation requires: Gharu'ndim
Activation requires: Melee Defense: 182
Spellcraft: 200
Mana: 300 / 400
Mana Cost: 1 point per 30 seconds
# Spell Descriptions
Might: Adds strength.
Spell 77: )"
                      R"(
# Enchantments
Edge: Adds damage.
Nearly flawless Copper Sword, set with 3 Red Garnets
Inscription: {} 100%s
Inscribed by: Ann
)");
}

TEST_F(Item, ALauncherHasABonusAModifierAndARange) {
    object.fits = slot::missile;
    object.ammunition_type = 2;
    appraisal.weapon = {0x10, 80, 3, 4, 0, 2.4, 1.1, 24.9, true};
    set({{Int::elemental_damage_bonus, 9}, {Int::weapon_type, 9}});
    EXPECT_EQ(body(),
              "Skill: Crossbow (Crossbow)\nDamage Bonus: 4\nElemental Damage Bonus: 9, Fire\n"
              "Damage Modifier: +140%\nSpeed: Very Slow (80)\nRange: 65 yds. (based on STRENGTH 100)\n"
              "Uses quarrels as ammunition.\n");
    appraisal.weapon->max_velocity = 50;
    EXPECT_THAT(body(), HasSubstr("Range: 85 yds."));
    object.fits = slot::ammunition;
    appraisal.weapon = {0x2, 0, 0, 9, 0.25};
    appraisal.properties = {};
    EXPECT_EQ(body(), "Damage: 6.75 - 9, Piercing\nUsed as ammunition by crossbows.\n");
}

TEST_F(Item, ArmorShowsItsCoverageAndEffectiveLevels) {
    object.fits = slot::chest;
    object.coverage = 0x400 | 0x20 | 0x8000;
    appraisal.protection = {2.5F, 1.6F, 1.2F, 0.4F, 0.8F, 0.3F, -0.5F, 0};
    appraisal.armor_highlights = {.changed = 0x1 | 0x10 | 0x20, .raised = 0x1 | 0x20};
    set({{Int::armor_level, 200},
         {Int::equipment_set_id, 14},
         {Int::gear_crit_resist, 2},
         {Int::gear_crit_damage, 1},
         {Int::gear_pk_damage_rating, 3},
         {Int::gear_damage, 0},
         {Int::gear_max_health, 5}});
    EXPECT_EQ(body(), R"(Set: Adept's
Ratings: Crit Dam 1, Crit Resist 2, PK Dam 3
This item adds 5 Vitality.
Covers: Chest, Upper Arms, Hands
Armor Level: 200 [+]
Slashing: Unparalleled (400)
Piercing: Excellent (320)
Bludgeoning: Above Average (240)
Fire: Average (160) [+]
Cold: Below Average (80) [-]
Acid: Poor (60)
Electric: No (0)
Your armor is infused with shadow. (-100)
)");
}

TEST_F(Item, SetsAreNamedAtTheEndsOfEachRun) {
    for (const auto& [id, name] : {std::pair{4, "Carraida's Benediction"},
                                   {33, "Protective Clothing"},
                                   {35, "Sigil of Defense"},
                                   {41, "Heroic Destroyer"},
                                   {49, "Weave of Alchemy"},
                                   {71, "Weave of Melee Defense"},
                                   {88, "Weave of Sneak Attack"},
                                   {89, "Shou-jen Shozoku"},
                                   {90, "Weave of Summoning"},
                                   {93, "Clouded Spirit"},
                                   {94, "Minor Stinging Shrouded Soul"},
                                   {111, "Major Sparking Darkened Mind"},
                                   {129, "Blackfire Shivering Clouded Spirit"},
                                   {130, "Shimmering Shadows"}}) {
        set({{Int::equipment_set_id, id}});
        EXPECT_EQ(body(), std::string{"Set: "} + name + '\n');
    }
    for (const int id : {0, 3, 34, 42, 48, 131}) {
        set({{Int::equipment_set_id, id}});
        EXPECT_EQ(body(), "") << id;
    }
}

TEST_F(Item, ACasterGivesAQuarterOfItsBonusAgainstPlayers) {
    set({{Int::damage_type, 0x40}});
    set(Float::mana_conversion_mod, 0.09);
    set(Float::elemental_damage_mod, 1.18);
    appraisal.resistance_highlights = {.changed = 0x1000, .raised = 0x1000};
    EXPECT_EQ(body(), "Bonus to Mana Conversion: +9% [+]\nDamage bonus for Electrical spells:\n"
                      "vs. Monsters: +18.0%\nvs. Players: +4.5%\n");
}

TEST_F(Item, ABoostIsASkillBonusOnAHealingKit) {
    set({{Int::booster_enum, 4}, {Int::boost_value, -25}});
    EXPECT_EQ(body(), "Depletes: 25 Stamina when consumed\n");
    set({{Int::booster_enum, 2}, {Int::boost_value, 25}});
    EXPECT_EQ(body(), "Restores: 25 Health when used\n");
    object.flags = net::trait::healer;
    set({{Int::structure, 30}, {Int::max_structure, 35}});
    set(Float::healkit_mod, 1.6);
    EXPECT_EQ(body(), "Bonus to Healing Skill: 25\nRestoration Bonus: 160%\nNumber of uses remaining: 30\n");
}

TEST_F(Item, AManaStoneHasManaWithNoMaximum) {
    set({{Int::item_cur_mana, 500}});
    set(Float::item_efficiency, 0.35F);
    set(Float::mana_stone_destroy_chance, 0.1);
    EXPECT_EQ(body(), "Stored Mana: 500\nEfficiency: 35%\nChance of Destruction: 10%\n");
}

TEST_F(Item, AZeroManaRateFallsBackToTheCost) {
    appraisal.spells = {1};
    set(Float::mana_rate, 0);
    set({{Int::item_mana_cost, 50}});
    EXPECT_THAT(body(), HasSubstr("Mana Cost: 50\n(Can be reduced by the Mana Conversion skill)\n"));
}

TEST_F(Item, LocksAndLockpicks) {
    set({{Int::resist_lockpick, 120}});
    EXPECT_EQ(body(), "Bonus to Lockpick Skill: +120\n");
    set(Bool::locked, false);
    EXPECT_EQ(body(), "Unlocked\n");
    set(Bool::locked, true);
    for (const auto& [chance, grade] :
         {std::pair{0, "impossible"}, {4, "ridiculously difficult"}, {50, "challenging"}, {95, "trivial"}}) {
        set({{Int::appraisal_lockpick_success_percent, chance}});
        EXPECT_EQ(body(), std::string{"Locked\nThe lock looks "} + grade + " to pick (Resistance 120).\n");
    }
    appraisal.properties.ints.clear();
    EXPECT_EQ(body(), "Locked\nYou can't tell how hard the lock is to pick.\n");
}

TEST_F(Item, APortalTellsWhoMayUseIt) {
    set({{Int::min_level, 20}, {Int::max_level, -1}, {Int::portal_bitmask, 0x33}});
    set(String::appraisal_portal_destination, "Town (1.0N, 2.0E).");
    EXPECT_EQ(body(),
              "Restricted to characters of Level 20 or greater.\nDestination: Town (1.0N, 2.0E).\n"
              "Player Killers may not use this portal.\nThis portal cannot be recalled nor linked to.\n"
              "This portal cannot be summoned.\n");
    set({{Int::max_level, 40}});
    EXPECT_THAT(body(), HasSubstr("of Levels 20 to 40."));
    set({{Int::min_level, 0}});
    EXPECT_THAT(body(), HasSubstr("of Level 40 or below."));
}

TEST_F(Item, ACreatureTypeCanBeAWieldRequirement) {
    set({{Int::wield_requirements, 11}, {Int::wield_skill_type, 1}, {Int::wield_difficulty, 3}});
    EXPECT_EQ(body(), "Wield requires: Drudge type\n");
}

TEST_F(Item, ItemLevelsFollowTheirStyle) {
    set(Int64::item_base_xp, 1000);
    set(Int64::item_total_xp, 6500);
    for (const auto& [style, expected] : {std::pair{1, "Item Level: 5 / 5\nItem XP: 6,500 / 5,000\n"},
                                          {2, "Item Level: 2 / 5\nItem XP: 6,500 / 7,000\n"},
                                          {3, "Item Level: 3 / 5\nItem XP: 6,500 / 10,000\n"}}) {
        set({{Int::item_max_level, 5}, {Int::item_xp_style, style}});
        EXPECT_EQ(body(), expected);
    }
    set(Int64::item_total_xp, std::numeric_limits<std::int64_t>::max() - 1);
    set({{Int::item_max_level, 200}, {Int::item_xp_style, 2}});
    EXPECT_THAT(body(), HasSubstr("Item Level: 53 / 200\n"));
}

TEST_F(Item, SalvageShowsItsMeanWorkmanship) {
    set({{Int::item_workmanship, 23}, {Int::num_items_in_material, 3}});
    EXPECT_EQ(body(), "Workmanship: Utterly flawless (7.67)\nSalvaged from: 3 items\n");
}

TEST_F(Item, GemsHaveTheirPlurals) {
    set(String::long_desc, "Ring");
    for (const auto& [gem, count, name] : {std::tuple{38, 1, "1 Ruby"},
                                           {38, 2, "2 Rubies"},
                                           {26, 2, "2 Imperial Topazes"},
                                           {24, 2, "2 pieces of Green Jade"}}) {
        set({{Int::appraisal_long_desc_decoration, 4}, {Int::gem_type, gem}, {Int::gem_count, count}});
        EXPECT_EQ(body(), std::string{"Ring, set with "} + name + '\n');
    }
}

TEST_F(Item, BooksPacksRaresAndLifespans) {
    object.item_capacity = 24;
    object.pack_capacity = 2;
    set({{Int::appraisal_pages, 2},
         {Int::appraisal_max_pages, 9},
         {Int::num_keys, 1},
         {Int::rare_id, 12},
         {Int::unique, 1},
         {Int::lifespan, 100'000},
         {Int::creation_timestamp, 1},
         {Int::remaining_lifespan, 2 * 86'400 + 125}});
    set(Bool::unlimited_use, true);
    set(Bool::is_sellable, false);
    set(String::craftsman_name, "Bo");
    set(Int64::augmentation_cost, 1'000'000'000);
    EXPECT_EQ(body(), R"(You can only carry 1 of these items.
Can hold up to: 24 items and 2 containers
2 of 9 pages full.
Contains: 1 key
Number of uses remaining: Unlimited
Created by: Bo
This item cannot be sold.
Rare: #12
This item expires in 2 days, 2 minutes, 5 seconds.
Using this gem will drain 1,000,000,000 points of your available experience.
)");
}

TEST_F(Item, AFailureLeavesTheNumbersUnknown) {
    appraisal.succeeded = false;
    object.fits = slot::missile;
    object.ammunition_type = 1;
    object.flags = net::trait::lockpick;
    appraisal.weapon = {0, 0xFFFFFFFF, 47, 0xFFFFFFFF};
    appraisal.spells = {1};
    set({{Int::item_difficulty, 100}, {Int::item_spellcraft, 100}});
    EXPECT_EQ(
        body(),
        "Skill: Missile Weapons\nDamage Bonus: Unknown\nDamage Modifier: Unknown\nSpeed: Unknown\n"
        "Range: Unknown\nUses arrows as ammunition.\nSpells: unknown\nNumber of uses remaining: Unknown\n");
}

TEST_F(Item, SpellsBeyondTheLimitAreLeftOut) {
    appraisal.spells.assign(10'000, 1);
    const client::AppraisalReport report = appraisal_report(viewer, object, appraisal);
    ASSERT_EQ(report.sections.back().lines.size(), client::AppraisalReport::max_spells);
    EXPECT_EQ(report.sections.back().lines.front().spell, 1U);
}

}  // namespace
}  // namespace acdream::test
