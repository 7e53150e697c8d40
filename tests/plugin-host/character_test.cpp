#include "fixtures.hpp"

namespace acdream::test {
namespace {

TEST_F(PlayingPlugin, Fights) {
    ASSERT_EQ(outcome_text(actions.activate(create_item(classes::sword))), "done");
    EXPECT_TRUE(end_of(actions.toggle_combat()));
    run(2s);
    EXPECT_EQ(state.player()->combat_mode, std::uint32_t{ACDREAM_MODE_MELEE});
    EXPECT_TRUE(end_of(actions.set_combat_mode(ACDREAM_MODE_PEACE)));
    run(2s);
    EXPECT_EQ(state.player()->combat_mode, std::uint32_t{ACDREAM_MODE_PEACE});

    ASSERT_NO_FATAL_FAILURE(take_portal(ann, classes::dungeon_portal, demo::dungeon_block));
    const sdk::ObjectId boar = find(classes::boar);
    const sdk::Action first = actions.attack(boar);
    ASSERT_TRUE(run_until([&] { return state.player()->attacking == boar; }));
    actions.stop_attack();
    end_of(first);
    EXPECT_EQ(state.player()->attacking, 0U);
    for (int tries = 0; tries < 5 && !ann.heard("You killed Cave Boar"); ++tries)
        EXPECT_EQ(outcome_text(actions.attack(boar, ACDREAM_HEIGHT_LOW, 1)), "done");
    EXPECT_EQ(state.player()->total_experience, 200);
}

TEST_F(PlayingPlugin, WhatItRaisesAndChoosesIsKeptByTheServer) {
    using namespace demo::spells;
    const sdk::ObjectId book = find(classes::book);
    ASSERT_EQ(outcome_text(chat.submit("@grantxp 5000")), "sent");
    EXPECT_EQ(outcome_text(actions.raise_attribute(ACDREAM_ATTRIBUTE_QUICKNESS, 2)), "done");
    EXPECT_EQ(outcome_text(actions.raise_vital(ACDREAM_VITAL_MANA, 3)), "done");
    EXPECT_EQ(outcome_text(actions.raise_skill(ACDREAM_SKILL_RUN, 4)), "done");
    EXPECT_EQ(outcome_text(actions.train_skill(ACDREAM_SKILL_LOCKPICK)), "done");
    EXPECT_EQ(outcome_text(actions.set_title(demo::titles::vagabond)), "done");
    EXPECT_EQ(outcome_text(actions.set_shortcut(3, book)), "sent");
    for (const std::uint32_t spell : {heal, recall, strength})
        EXPECT_EQ(outcome_text(actions.add_to_spell_bar(2, 0, spell)), "sent");
    EXPECT_EQ(outcome_text(actions.remove_from_spell_bar(2, recall)), "sent");
    EXPECT_EQ(outcome_text(actions.forget_spell(flame_bolt)), "done");
    EXPECT_EQ(outcome_text(actions.save_options()), "sent");

    ASSERT_EQ(outcome_text(actions.log_off()), "done");
    ASSERT_EQ(outcome_text(actions.enter_world(state.characters().at(0).id)), "done");
    EXPECT_EQ(state.attribute(ACDREAM_ATTRIBUTE_QUICKNESS)->ranks, 2U);
    EXPECT_EQ(state.vital(ACDREAM_VITAL_MANA)->ranks, 3U);
    EXPECT_EQ(state.skill(ACDREAM_SKILL_RUN)->ranks, 4U);
    EXPECT_EQ(state.skill(ACDREAM_SKILL_LOCKPICK)->training, std::uint32_t{ACDREAM_TRAINING_TRAINED});
    EXPECT_EQ(state.name(ACDREAM_NAME_TITLE, state.player()->title), "Vagabond");
    EXPECT_EQ(state.shortcuts().at(3), book);
    EXPECT_THAT(state.spell_bar(2), ElementsAre(strength, heal));
    EXPECT_FALSE(state.knows_spell(flame_bolt));
}

TEST_F(PlayingPlugin, TakesAndAbandonsAContract) {
    ASSERT_EQ(outcome_text(actions.use(create_item(classes::cull_contract))), "done");
    const sdk::Contract contract = state.contracts().at(0);
    EXPECT_EQ(contract.name, ann.state().contracts.at(0).terms->name);
    EXPECT_EQ(contract.count, 0);
    EXPECT_NEAR(contract.ends_at - state.session().time, 15 * 60, 5);
    EXPECT_EQ(outcome_text(actions.abandon_contract(contract.id)), "done");
    EXPECT_TRUE(state.contracts().empty());
}

TEST_F(PlayingPlugin, DeletesAndRestoresACharacter) {
    const sdk::ObjectId id = me();
    ASSERT_EQ(outcome_text(actions.log_off()), "done");
    ASSERT_EQ(outcome_text(actions.delete_character(id)), "done");
    EXPECT_TRUE(state.characters().at(0).deleted);
    ASSERT_EQ(outcome_text(actions.restore_character(id)), "done");
    EXPECT_FALSE(state.characters().at(0).deleted);
}

}  // namespace
}  // namespace acdream::test
