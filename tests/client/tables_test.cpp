#include "scripted_server.hpp"
#include "support/world_folder.hpp"

// Dats that hold what the demo's do not.

namespace acdream::test {
namespace {

TEST(OtherTables, AnAccountsTapersAreThoseThatAceAsksFor) {
    using Formula = std::array<std::uint32_t, 8>;
    struct Case {
        std::uint32_t version;
        Formula stored, personal;
    };
    const std::vector<Case> cases{{1, {2, 63, 9, 27, 40, 52}, {2, 70, 9, 27, 40, 52}},
                                  {1, {3, 63, 11, 64, 30, 41, 55}, {3, 70, 11, 63, 30, 41, 55}},
                                  {1, {6, 63, 15, 64, 33, 44, 65, 58}, {6, 66, 15, 73, 33, 44, 71, 58}},
                                  {2, {112, 66, 17, 64, 29, 46, 65, 60}, {112, 66, 17, 66, 29, 46, 73, 60}},
                                  {3, {112, 68, 21, 64, 35, 39, 65, 51}, {112, 68, 21, 64, 35, 39, 67, 51}},
                                  {3, {110, 70, 8, 64, 26, 47, 65}, {110, 70, 8, 71, 26, 47, 74}}};
    dat::SpellTable table;
    for (const Case& each : cases)
        table.spells.add(table.spells.size(),
                         {.name = "Spell", .formula_version = each.version, .components = each.stored});
    WorldFolder folder;
    folder.add(table);
    client::Client player{folder.open()};
    player.replay(net::encode(s2c::CharacterList{.account = "wayfarer1999"}).value(), true);

    for (std::uint32_t spell = 0; spell < cases.size(); ++spell) {
        std::multiset<std::uint32_t> needed,
            expected{cases[spell].personal.begin(), cases[spell].personal.end()};
        expected.erase(0);
        for (const client::ComponentNeed& need : player.components(spell))
            for (int count = 0; count < need.needed; ++count) needed.insert(need.component);
        EXPECT_EQ(needed, expected) << "spell " << spell;
    }
}

TEST(OtherTables, WithAFocusTheStrongestScarabCountsTheTapersWithinEightSlots) {
    constexpr std::uint32_t prismatic_taper = 188, war_focus = 15271;
    dat::SpellTable table;
    table.spells.add(1, {.school = dat::MagicSchool::war, .components = {1, 2, 9, 27, 40, 52}});
    table.spells.add(2, {.school = dat::MagicSchool::war, .components = {6, 6, 6, 6, 6, 6, 40, 52}});
    WorldFolder folder;
    folder.add(table);
    client::Client player{folder.open()};
    const net::ObjectId me{0x50000001};
    for (const Bytes& message :
         {net::encode(s2c::PlayerIs{me}).value(), net::encode(s2c::CreateObject{{.id = me}}).value(),
          net::encode(s2c::CreateObject{{.id = {2}, .game = {.class_id = war_focus, .container = me}}})
              .value()})
        player.replay(message, true);
    for (const std::uint32_t spell : {1, 2}) {
        EXPECT_EQ(player.components(spell).back().component, prismatic_taper);
        EXPECT_EQ(player.components(spell).back().needed, 2);
    }
}

TEST(OtherTables, AHeritagesOwnPricesReplaceTheSkillTables) {
    dat::SkillTable skills;
    for (const std::uint32_t id : {14, 15}) skills.skills.add(id, {.trained_cost = 4, .specialized_cost = 6});
    dat::CharGen choices;
    choices.heritages.add(1, {.skill_costs = {{14, 1, 2}}});
    WorldFolder folder;
    folder.add(skills);
    folder.add(choices);
    const auto rules = client::CreationRules::load(folder.open()).value();
    EXPECT_EQ(rules.cost(1, 14, client::Training::specialized), 3);
    EXPECT_EQ(rules.cost(1, 15, client::Training::specialized), 6);
}

TEST(OtherTables, AClientGetsByWithNone) {
    WorldFolder folder;
    const world::Assets assets = folder.open();
    EXPECT_THAT(client::CreationRules::load(assets).error().message, HasSubstr("CharGen"));
    client::Client player{assets};
    const net::Attributes attributes{.strength = net::AttributeState{2, 50}};
    player.replay(net::encode(s2c::PlayerDescription{.attributes = attributes}, {0, {1}}).value(), true);
    EXPECT_EQ(player.state().player[client::Attribute::strength].value, 52);
    EXPECT_EQ(player.state().player[client::Attribute::strength].next_rank, 0);
}

}  // namespace
}  // namespace acdream::test
