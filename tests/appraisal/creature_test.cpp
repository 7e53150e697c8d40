#include "fixture.hpp"

namespace acdream::test {
namespace {

class Creature : public Report {
protected:
    Creature() { appraisal.creature = {{50, 60, 70}, {150, 80, 90}, {{10, 20, 30, 40, 50, 60}}}; }
};

TEST_F(Creature, AMonsterShowsItsTypeAttributesAndRatings) {
    appraisal.creature->highlights = {.changed = 0x4 | 0x8 | 0x80, .raised = 0x8};
    set({{Int::creature_type, 44},
         {Int::level, 30},
         {Int::damage_rating, 5},
         {Int::crit_resist_rating, 9},
         {Int::overpower, 3},
         {Int::life_resist_rating, 4},
         {Int::value, 100}});
    EXPECT_EQ(text(), R"(Thing
Fire Elemental
Level: 30
Strength: 10
Endurance: 20
Coordination: 40 [+]
Quickness: 30 [-]
Focus: 50
Self: 60
Health: 50/150 (33 %)
Stamina: 60/80 [-]
Mana: 70/90
Dmg/CritDmg: Rating: 5/0
Dmg/CritDmg: Resist: 0/0
Overpower %: +3/-0
DoT/Life: Resist: 0/4
)");
}

TEST_F(Creature, AFailureTellsOnlyThePercentageOfHealth) {
    appraisal.succeeded = false;
    appraisal.creature = {{100, 0, 0}, {150, 0, 0}};
    EXPECT_THAT(text(), testing::StartsWith("Thing\nLevel: ???\nStrength: ???\n"));
    EXPECT_THAT(text(), testing::EndsWith("Self: ???\nHealth: 67 %\nStamina: ???\nMana: ???\n"));
}

TEST_F(Creature, ACharacterShowsRankAllegianceArmorAndHistory) {
    object.flags = net::trait::pk_lite_status;
    appraisal.armor_levels = {100, 9999 + 250, 0, 1, 2, 3, 4, 5, static_cast<std::uint32_t>(-20)};
    set({{Int::gender, 2},
         {Int::heritage_group, 1},
         {Int::level, 126},
         {Int::allegiance_rank, 7},
         {Int::character_title_id, 900},
         {Int::faction1_bits, 4},
         {Int::society_rank_radblo, 301},
         {Int::society_rank_celhan, 1},
         {Int::age, 2'592'000 + 3661},
         {Int::chess_rank, 1400},
         {Int::fake_fishing_skill, 12},
         {Int::num_deaths, 0},
         {Int::num_character_titles, 8},
         {Int::enlightenment, 1},
         {Int::pk_damage_resist_rating, 2}});
    set(String::profession, "Archer");
    set(String::allegiance_name, "The Few");
    set(String::monarchs_title, "King Bo");
    set(String::patrons_title, "Duke Cy");
    set(String::fellowship, "Hunters");
    set(String::date_of_birth, "02 November 1999");
    EXPECT_THAT(text(), testing::StartsWith(
                            "Duchess Thing\nFemale Aluvian\nArcher\nPlayer Killer Lite\nLevel: 126\n"));
    EXPECT_THAT(text(), testing::EndsWith(R"(Mana: 70/90
Society: Radiant Blood ~ Knight
Allegiance: The Few
Monarch: King Bo
Patron: Duke Cy
Head/Chest/Groin: AL: 100/*250/0
Bicep/Wrist/Hand: AL: 1/2/3
Thigh/Shin/Foot: AL: 4/5/-20
* = Unenchantable
PK Dmg/Res: Rating: 0/2
Fellowship: Hunters
Arrived in Dereth: 02 November 1999
Time in Dereth: 1mo 1h 1m 1s
Chess Rank: 1400
Fishing Skill: 12
Deaths: Has never died
Titles Earned: 8
Enlightenment: 1
)"));
    set(String::patrons_title, "King Bo");
    EXPECT_THAT(text(), HasSubstr("The Few\nMonarch/Patron: King Bo\nHead"));
}

TEST_F(Creature, AMonarchShowsFollowers) {
    set({{Int::gender, 1},
         {Int::heritage_group, 3},
         {Int::allegiance_rank, 9},
         {Int::allegiance_followers, 512},
         {Int::character_title_id, 0}});
    EXPECT_THAT(text(), testing::StartsWith("Ou Thing\nMale Sho\nNon-Player Killer\n"));
    EXPECT_THAT(text(), testing::EndsWith("Alleg. Monarch: 512 Followers\n"));
}

}  // namespace
}  // namespace acdream::test
