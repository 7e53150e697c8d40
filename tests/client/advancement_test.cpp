#include "scripted_server.hpp"

namespace acdream::test {
namespace {

using client::Attribute;
using client::Vital;

class Advancement : public ScriptedServerTest {
protected:
    static constexpr std::uint32_t adds_to_attribute = 0x9001, multiplies_attribute = 0x5001,
                                   adds_to_skill = 0x9010;

    static s2c::UpdateEnchantment spell(std::uint16_t id, std::uint16_t category, std::uint32_t power,
                                        std::uint32_t type, std::uint32_t key, float value,
                                        double duration = 60) {
        return {{.id = {id, 1},
                 .category = category,
                 .power = power,
                 .duration = duration,
                 .type = type,
                 .key = key,
                 .value = value}};
    }
    static s2c::UpdateEnchantment vitae(float value) { return spell(666, 204, 1, 0xA06012, 0, value, -1); }
    [[nodiscard]] const client::Player& sheet() const { return state().player; }
};

TEST_F(Advancement, TotalsFollowFromRanks) {
    description.attributes->endurance = {.ranks = 5, .initial = 50};
    description.attributes->health->ranks = 3;
    description.skills.add(net::Skill::melee_defense, {.training = net::Training::untrained});
    description.skills.add(net::Skill::war_magic, {.training = net::Training::untrained});
    description.properties.ints.add(net::IntProperty::encumbrance_val, 4500);
    description.properties.ints.add(net::IntProperty::augmentation_increased_carrying_capacity, 1);
    enter();
    EXPECT_EQ(sheet()[Vital::health].value, 3 + 28);  // Half of 55 rounds up.
    EXPECT_EQ(sheet()[Vital::health].current, 25);
    EXPECT_EQ(sheet().skills.at(24).value, 100);
    EXPECT_EQ(sheet().skills.at(6).value, 33);
    EXPECT_EQ(sheet().skills.at(34).value, 0);
    EXPECT_EQ(sheet().capacity, 9000);
    EXPECT_EQ(sheet().burden(), 0.5);
}

TEST_F(Advancement, OnlyTheStrongestOfACategoryCounts) {
    enter();
    send(spell(1, 1, 100, adds_to_attribute, 3, 20), spell(2, 1, 50, adds_to_attribute, 3, 30),
         spell(3, 2, 1, adds_to_attribute, 3, -5), spell(4, 3, 1, multiplies_attribute, 3, 1.5F));
    EXPECT_EQ(sheet()[Attribute::quickness].value, 75 + 20 - 5);
    EXPECT_EQ(sheet()[Attribute::quickness].base, 50);
    EXPECT_EQ(sheet().skills.at(24).value, 140);
    send(s2c::RemoveEnchantment{{1, 1}});
    EXPECT_EQ(sheet()[Attribute::quickness].value, 100);
    send(spell(5, 1, 50, adds_to_attribute, 3, -200));  // As strong, and newer.
    EXPECT_EQ(sheet()[Attribute::quickness].value, 10);
}

TEST_F(Advancement, VitaeWeakensSkillsAndVitalsButNotWhatSpellsAdd) {
    enter();
    send(vitae(0.9F), spell(1, 1, 1, adds_to_skill, 24, 20),
         s2c::PlayerInt{0, net::IntProperty::augmentation_jack_of_all_trades, 1});
    EXPECT_EQ(sheet().skills.at(24).value, 90 + 20 + 5);
    EXPECT_EQ(sheet()[Vital::mana].value, 45);
    EXPECT_EQ(sheet()[Attribute::self].value, 50);
}

TEST_F(Advancement, ADebuffOnAllDefensesReachesOnlyThose) {
    description.skills.add(net::Skill::melee_defense, {.training = net::Training::trained});
    enter();
    send(spell(1, 1, 1, 0x28010, 0, -10));
    EXPECT_EQ(sheet().skills.at(6).value, 23);
    EXPECT_EQ(sheet().skills.at(24).value, 100);
}

TEST_F(Advancement, DeathSparesVitaeAndWhatIsWorn) {
    enter();
    send(vitae(0.95F), spell(1, 1, 1, adds_to_attribute, 1, 10), spell(2, 2, 1, adds_to_attribute, 1, 5, -1),
         s2c::PurgeEnchantments{});
    EXPECT_EQ(sheet()[Attribute::strength].value, 55);
    EXPECT_EQ(sheet().vitae, 0.95F);
}

TEST_F(Advancement, RaisesAsFarAsTheExperienceGoes) {
    description.attributes->focus->experience = 40;
    description.properties.int64s.add(net::Int64Property::available_experience, 300);
    enter();
    EXPECT_EQ(sheet()[Attribute::focus].next_rank, 60);
    const auto raising = player.raise(Attribute::focus, 10), training = player.train_skill(34);
    EXPECT_EQ(take<c2s::RaiseAttribute>().at(0).experience, 60 + 125);
    send(s2c::PlayerAttribute{0, net::Attribute::focus, {2, 50, 225}});
    EXPECT_EQ(player.outcome(raising), "done");
    EXPECT_THAT(player.outcome(training), HasSubstr("more skill credits"));
    EXPECT_EQ(sheet()[Attribute::focus].value, 52);
    player.raise(Vital::mana);
    EXPECT_EQ(take<c2s::RaiseVital>().at(0).vital, net::Vital::max_mana);
}

TEST_F(Advancement, SavingOptionsKeepsWhatTheRetailClientStored) {
    const Bytes layout{2, 0, 0, 0, 0, 0, 0, 0};
    description.options = {.options = net::option_bit::allow_give | 0x1,
                           .options2 = 0x80000000,
                           .spell_filters = 5,
                           .window_layout = layout};
    enter();
    EXPECT_TRUE(sheet().has(client::Option::accept_gifts));
    player.set_option(client::Option::accept_gifts, false);
    player.set_option(client::Option::show_helm, true);
    player.add_to_spell_bar(7, 5, demo::spells::heal);
    player.add_to_spell_bar(7, 0, demo::spells::flame_bolt);
    player.add_to_spell_bar(7, 0, demo::spells::heal);
    send(item(first, {}));
    player.set_shortcut(3, first);
    player.save_options();
    const net::PlayerOptions saved = take<c2s::SetOptions>().at(0).options;
    EXPECT_EQ(saved.window_layout, layout);
    EXPECT_EQ(saved.spell_filters, 5);
    EXPECT_EQ(saved.options, 0x1);
    EXPECT_EQ(saved.options2, 0x80000000 | net::option2_bit::show_helm);
    EXPECT_THAT(saved.spell_bars.at(7), ElementsAre(demo::spells::heal, demo::spells::flame_bolt));
    EXPECT_EQ(saved.shortcuts.at(0).slot, 3);
    EXPECT_EQ(take<c2s::RemoveFromSpellBar>().size(), 1);
}

}  // namespace
}  // namespace acdream::test
