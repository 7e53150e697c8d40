#include "practice.hpp"

#include <acdream/client/creation.hpp>
#include <acdream/net/messages/chat.hpp>

namespace acdream::test {
namespace {

using client::ObjectId;
using testing::HasSubstr;
namespace spells = demo::spells;

class SoloPlay : public GameplayTest {
protected:
    void kill(std::uint32_t monster) {
        const ObjectId target = hero.find(monster);
        for (int tries = 0; tries < 5 && hero.state().find(target); ++tries) {
            finish(hero, hero.attack(target));
            run(2s);
        }
        ASSERT_FALSE(hero.state().find(target)) << hero.transcript;
    }
    void cast_until(std::uint32_t spell, ObjectId target, const std::function<bool()>& done) {
        for (int tries = 0; tries < 8 && !done(); ++tries) {
            finish(hero, hero.cast(spell, target));
            run(1s);
        }
        ASSERT_TRUE(done()) << hero.transcript;
    }
    void run_quest() {
        ASSERT_EQ(finish(hero, hero.use(hero.find(classes::guide))), "");
        EXPECT_TRUE(run_until([&] { return hero.state().player.coins == 250; }));
        ASSERT_NO_FATAL_FAILURE(buy(hero, classes::sword));
        EXPECT_EQ(hero.state().player.coins, 130);
        ASSERT_EQ(finish(hero, hero.wield(hero.find(classes::sword))), "");
        ASSERT_NO_FATAL_FAILURE(take_portal(hero, classes::dungeon_portal, demo::dungeon_block));
        ASSERT_NO_FATAL_FAILURE(kill(classes::boar));
        ASSERT_NO_FATAL_FAILURE(loot(hero, hero.find(classes::corpse)));
        EXPECT_EQ(hero.count(classes::pelt), 1);
        ASSERT_NO_FATAL_FAILURE(walk(hero, {{26, -10, 0}, {30, -14, 0}}));
        ASSERT_NO_FATAL_FAILURE(kill(classes::wolf));
        ASSERT_NO_FATAL_FAILURE(walk(hero, {{30, -16, 0}, {30, -26, -4.5F}}));
        ASSERT_NO_FATAL_FAILURE(kill(classes::pack_leader));
        EXPECT_GT(hero.wounds, 0) << "they fight back";
        ASSERT_NO_FATAL_FAILURE(loot(hero, hero.find(classes::corpse)));
        ASSERT_NO_FATAL_FAILURE(walk(hero, {{30, -27, -5}, {30, -14, 0}, {34, -10, 0}}));
        ASSERT_EQ(finish(hero, hero.use(hero.find(classes::door))), "");
        const ObjectId chest = hero.find(classes::hoard_chest);
        finish(hero, hero.use(chest));
        EXPECT_THAT(hero.transcript, HasSubstr("is locked"));
        ASSERT_EQ(finish(hero, hero.use_on(hero.find(classes::key), chest)), "");
        ASSERT_NO_FATAL_FAILURE(loot(hero, chest));
        EXPECT_EQ(hero.count(classes::key), 0);
        ASSERT_NO_FATAL_FAILURE(walk(hero, {{34, -10, 0}, {30, -14, 0}, {26, -10, 0}, {10, -10, 0}}));
        ASSERT_NO_FATAL_FAILURE(take_portal(hero, classes::town_portal, demo::town_block));
        ASSERT_EQ(finish(hero, hero.give(hero.find(classes::hearthstone), hero.find(classes::guide))), "");
    }

    PlayerClient& hero = join("Hero");
};

TEST_F(SoloPlay, TheQuestCanBeFinished) {
    ASSERT_NO_FATAL_FAILURE(run_quest());
    EXPECT_EQ(hero.count(classes::hearthstone), 0);
    EXPECT_EQ(hero.count(classes::fine_sword), 1);
    EXPECT_TRUE(hero.state().player.spells.contains(spells::frost_bolt));
    EXPECT_EQ(hero.state().player.total_experience, 200 + 400 + 1000 + 3000);
    EXPECT_EQ(hero.state().player.level, 4);
}

TEST_F(SoloPlay, TheQuestCanBeFinishedOnALossyNetwork) {
    network.faults = {.loss = 0.02, .repeat = 0.05, .delay = 40ms, .jitter = 40ms};
    ASSERT_NO_FATAL_FAILURE(run_quest());
    EXPECT_TRUE(run_until([&] { return hero.state().player.level == 4; }));
}

TEST_F(SoloPlay, TelelocTakesPlacesAsPeoplePasteThem) {
    const auto go = [&](const std::string& place) {
        hero.submit("@teleloc " + place);
        run(3s);
        return to_string(hero.state().self()->position->cell);
    };
    EXPECT_EQ(go("0x01D90102 25 -10 0"), "0x01D90102");
    EXPECT_EQ(go("Bo says, \"meet me at 0xA9B40025 [98 108 16] 1 0 0 0 please\""), "0xA9B40025");
    EXPECT_EQ(go("0x01D90104"), "0x01D90104");
    EXPECT_THAT(go("42,1N 33,6E"), testing::StartsWith("0xA9B4"));
    EXPECT_THAT(go("nowhere"), testing::StartsWith("0xA9B4"));
    EXPECT_TRUE(hero.heard("Cannot teleport: ")) << hero.transcript;
}

TEST_F(SoloPlay, WalkingIntoAPortalTakesIt) {
    run(4s);
    hero.face(90);
    hero.steer({.forward = {world::Motion::walk_forward}, .run = true});
    EXPECT_TRUE(run_until([&] { return block_of(hero) == demo::dungeon_block; }, 5s));
}

TEST_F(SoloPlay, StacksSplitMergeDropAndSell) {
    ASSERT_NO_FATAL_FAILURE(buy(hero, classes::arrow, 30));
    const ObjectId arrows = hero.find(classes::arrow), pack = hero.find(classes::pack);
    const int load = hero.state().player.load;
    ASSERT_EQ(finish(hero, hero.move_item(arrows, pack, 0, 12)), "");
    const ObjectId part = hero.state().find(pack)->items.front();
    EXPECT_EQ(hero.state().find(part)->stack_size, 12);
    ASSERT_EQ(finish(hero, hero.drop(part)), "");
    EXPECT_EQ(hero.state().player.load, load - 12 * 5);
    EXPECT_LT(hero.state().distance_to(part).value_or(9), 1.5F);
    ASSERT_EQ(finish(hero, hero.pick_up(part)), "");
    EXPECT_FALSE(hero.state().find(part));
    EXPECT_EQ(hero.state().find(arrows)->stack_size, 30);
    ASSERT_EQ(finish(hero, hero.sell(std::array{arrows})), "");
    EXPECT_EQ(hero.state().player.coins, 150 - 36 + 24);
    EXPECT_NE(finish(hero, hero.give(hero.find(classes::book), hero.find(classes::vendor))), "");
    EXPECT_EQ(hero.count(classes::book), 1);
}

TEST_F(SoloPlay, ArrowsFlyAndAreUsedUp) {
    ASSERT_NO_FATAL_FAILURE(buy(hero, classes::bow));
    ASSERT_NO_FATAL_FAILURE(buy(hero, classes::arrow, 20));
    for (const auto item : {classes::bow, classes::arrow})
        ASSERT_EQ(finish(hero, hero.wield(hero.find(item))), "");
    ASSERT_NO_FATAL_FAILURE(take_portal(hero, classes::dungeon_portal, demo::dungeon_block));
    ASSERT_NO_FATAL_FAILURE(kill(classes::boar));
    EXPECT_LT(hero.count(classes::arrow), 20);
    EXPECT_LT(hero.state().self()->position->frame.origin.x(), 9) << "the archer stayed by the portal";
}

TEST_F(SoloPlay, SpellsEnchantDamageAndRecall) {
    ASSERT_EQ(finish(hero, hero.wield(hero.find(classes::wand))), "");
    const auto strength = [&] { return hero.state().player[client::Attribute::strength].value; };
    ASSERT_NO_FATAL_FAILURE(cast_until(spells::strength, {}, [&] { return strength() == 65; }));
    ASSERT_NO_FATAL_FAILURE(take_portal(hero, classes::dungeon_portal, demo::dungeon_block));
    const ObjectId boar = hero.find(classes::boar);
    ASSERT_NO_FATAL_FAILURE(
        cast_until(spells::flame_bolt, boar, [&] { return hero.heard("You killed Cave Boar"); }));
    ASSERT_NO_FATAL_FAILURE(
        cast_until(spells::recall, {}, [&] { return block_of(hero) == demo::town_block; }));
    run(2s);
    ASSERT_EQ(finish(hero, hero.drop(hero.find(classes::herb))), "");
    EXPECT_THAT(finish(hero, hero.cast(spells::heal)), HasSubstr("components"));
}

TEST_F(SoloPlay, ANewCharacterHasNoTieToRecallTo) {
    hero.log_off();
    ASSERT_TRUE(run_until([&] { return hero.state().stage == client::Stage::choosing; }));
    const auto rules = client::CreationRules::load(assets).value();
    client::NewCharacter made = rules.with_profession({.name = "Merla"}, 0);
    made.attributes = {30, 30, 30, 30, 100, 100};
    made.skills = {{std::to_underlying(net::Skill::item_enchantment), client::Training::trained}};
    ASSERT_EQ(finish(hero, hero.create_character(made)), "");
    ASSERT_EQ(finish(hero, hero.enter_world(hero.state().characters.back().id)), "");
    run(2s);
    ASSERT_EQ(finish(hero, hero.use(hero.find(classes::lifestone))), "");
    ASSERT_EQ(finish(hero, hero.wield(hero.find(classes::wand))), "");
    cast_until(spells::recall, {}, [&] { return hero.heard("Tie to a lifestone"); });
}

TEST_F(SoloPlay, DeathCostsPyrealsAndVitaeWhichExperienceRestores) {
    ASSERT_EQ(finish(hero, hero.use(hero.find(classes::lifestone))), "");
    hero.submit("@teleloc 0x01D90104 [30 -31 -5]");
    ASSERT_TRUE(run_until([&] { return hero.heard("killed by Pack Leader"); }, 120s)) << hero.transcript;
    run(5s);
    EXPECT_LT(hero.state().distance_to(hero.find(classes::lifestone)).value(), 5);
    EXPECT_EQ(hero.state().player.coins, 75);
    EXPECT_FLOAT_EQ(hero.state().player.vitae, 0.95F);
    finish(hero, hero.use_on(hero.find(classes::healing_kit), hero.id()));
    EXPECT_EQ(hero.state().find(hero.find(classes::healing_kit))->uses, 19);
    run(30s);
    EXPECT_EQ(hero.health().current, hero.health().value) << "both ends work out the same maximum";
    hero.submit("@grantxp 900");
    run(1s);
    EXPECT_FLOAT_EQ(hero.state().player.vitae, 1);
}

TEST_F(SoloPlay, WhatIsRaisedAndChosenOutlastsLoggingOff) {
    constexpr std::uint32_t lockpick = 23, running = 24;
    hero.submit("@grantxp 900");
    run(1s);
    EXPECT_EQ(finish(hero, hero.raise(client::Attribute::quickness, 2)), "");
    EXPECT_EQ(finish(hero, hero.raise(client::Vital::mana)), "");
    EXPECT_EQ(finish(hero, hero.raise_skill(running)), "");
    EXPECT_EQ(finish(hero, hero.train_skill(lockpick)), "");
    hero.set_shortcut(3, hero.find(classes::book));
    hero.add_to_spell_bar(2, 0, spells::heal);
    for (std::size_t option = 0; option < client::Player::option_count; ++option)
        hero.set_option(client::Option(option), option % 3 == 0);
    run(1s);
    const client::Player before = hero.state().player;
    hero.log_off();
    ASSERT_TRUE(run_until([&] { return hero.state().stage == client::Stage::choosing; }));
    ASSERT_EQ(finish(hero, hero.enter_world(before.id)), "");
    const client::Player& after = hero.state().player;
    EXPECT_EQ(after[client::Attribute::quickness].value, 57U);
    EXPECT_EQ(after[client::Vital::mana].ranks, 1U);
    EXPECT_EQ(after.skills.at(running).ranks, 1U);
    EXPECT_EQ(after.skills.at(lockpick).training, client::Training::trained);
    EXPECT_EQ(after.unspent_experience, before.unspent_experience);
    EXPECT_EQ(after.shortcuts, before.shortcuts);
    EXPECT_EQ(after.spell_bars, before.spell_bars);
    EXPECT_EQ(after.options, before.options);
}

TEST_F(SoloPlay, ItemsCanBeReadAndAppraised) {
    const ObjectId book = hero.find(classes::book), guide = hero.find(classes::guide);
    ASSERT_EQ(finish(hero, hero.use(book)), "");
    hero.read_page(1);
    ASSERT_EQ(finish(hero, hero.appraise(guide)), "");
    EXPECT_THAT(hero.state().book.value().pages.at(1).text.value_or(""), HasSubstr("FIGHTING"));
    EXPECT_EQ(hero.state().appraisals.at(guide).creature.value().max_vitals[0], 80U);
}

class GroupPlay : public GameplayTest {
protected:
    PlayerClient& ann = join("Ann");
    PlayerClient& bo = join("Bo");
};

TEST_F(GroupPlay, PlayersSeeEachOtherWalkWieldAndLeave) {
    ASSERT_NO_FATAL_FAILURE(walk(ann, {{97, 100, 16}}));
    run(2s);
    EXPECT_NEAR(bo.state().find(ann.id())->position->frame.origin.y(),
                ann.state().self()->position->frame.origin.y(), 0.5);
    const ObjectId wand = ann.find(classes::wand), id = ann.id();
    ASSERT_EQ(finish(ann, ann.wield(wand)), "");
    ASSERT_TRUE(bo.state().find(wand));
    EXPECT_EQ(bo.state().find(wand)->parent, id);
    ann.disconnect();
    EXPECT_TRUE(run_until([&] { return !bo.state().find(id) && !bo.state().find(wand); }, 10s));
}

TEST_F(GroupPlay, TheyTalk) {
    ann.say("hello, café");
    ann.tell("bo", "psst");
    ann.say("anyone?", client::Channel::general);
    ann.submit(":waves");
    run(1s);
    for (const char* words : {"hello, cafe", "psst", "anyone?", "Ann waves"})
        EXPECT_THAT(bo.transcript, HasSubstr(words));
}

TEST_F(GroupPlay, AccentsThatReachTheServerAreMisreadAsByAce) {
    for (const char* words : {"café", "déjà vu"}) ann.send(net::encode(net::c2s::Say{words}).value());
    run(1s);
    EXPECT_THAT(bo.transcript, HasSubstr("d?j? vu"));
    EXPECT_THAT(bo.transcript, testing::Not(HasSubstr("caf")));
}

TEST_F(GroupPlay, TheyGiveAndTrade) {
    ASSERT_EQ(finish(ann, ann.give(ann.find(classes::pyreal), bo.id(), 50)), "");
    EXPECT_EQ(bo.state().player.coins, 200);
    ann.open_trade(bo.id());
    ASSERT_TRUE(run_until([&] { return bo.state().trade.has_value(); }));
    EXPECT_EQ(bo.state().trade->partner, ann.id());
    ann.offer(ann.find(classes::wand));
    bo.offer(bo.find(classes::pack));
    run(1s);
    ann.accept_trade();
    bo.accept_trade();
    run(1s);
    EXPECT_EQ(bo.count(classes::wand), 2);
    EXPECT_EQ(ann.count(classes::scarab), 20);
    EXPECT_EQ(bo.count(classes::scarab), 0);
}

TEST_F(GroupPlay, TheyFormAFellowship) {
    bo.set_option(client::Option::ignore_fellowship_requests, false);
    ann.create_fellowship("Pair");
    run(1s);
    ann.recruit(bo.id());
    ASSERT_NO_FATAL_FAILURE(agree(bo));
    EXPECT_EQ(bo.state().fellowship.value().members.size(), 2U);
    bo.say("ready", client::Channel::fellowship);
    ann.leave_fellowship();
    run(1s);
    EXPECT_FALSE(ann.state().fellowship);
    EXPECT_EQ(bo.state().fellowship.value().leader, bo.id());
}

TEST_F(GroupPlay, TheySwearAndBefriend) {
    ann.swear_allegiance(bo.id());
    ASSERT_NO_FATAL_FAILURE(agree(bo));
    EXPECT_EQ(ann.state().allegiance.value().patron.value().name, "Bo");
    ann.say("my liege", client::Channel::patron);
    ann.break_allegiance(bo.id());
    ann.add_friend("BO");
    run(1s);
    EXPECT_THAT(bo.transcript, HasSubstr("my liege"));
    EXPECT_FALSE(ann.state().allegiance);
    EXPECT_TRUE(ann.state().friends.at(0).online);
    bo.log_off();
    EXPECT_TRUE(run_until([&] { return !ann.state().friends.at(0).online; }));
}

}  // namespace
}  // namespace acdream::test
