#include "fixtures.hpp"

#include <random>
#include <set>

namespace acdream::test {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

TEST_F(AsPlugin, ActionsWaitForTheUpdateAndOneUsesItemsAtATime) {
    log_in();
    const sdk::ObjectId chest = find(classes::supply_chest);
    const sdk::Action first = actions.use(chest), second = actions.use(chest);
    EXPECT_FALSE(ann.state().busy);
    EXPECT_TRUE(state.busy());
    EXPECT_EQ(end_of(second).result, ACDREAM_RESULT_BUSY);
    ASSERT_EQ(outcome_text(first), "done");
    EXPECT_FALSE(first.on_ended([](const sdk::Outcome&) {}));
    ASSERT_EQ(state.session().open_container, chest);

    const std::vector<sdk::Object> loot = state.items(chest);
    ASSERT_FALSE(loot.empty());
    EXPECT_EQ(outcome_text(actions.appraise(loot[0].id)), "done");
    EXPECT_TRUE(state.appraisal(loot[0].id)->succeeded);
    EXPECT_EQ(state.session().selection, 0U);
    EXPECT_EQ(state.get_int(loot[0].id, ACDREAM_INT_VALUE), loot[0].value);
    EXPECT_EQ(outcome_text(actions.pick_up(loot[0].id)), "done");
    EXPECT_TRUE(state.object(loot[0].id)->owned);
    EXPECT_EQ(outcome_text(actions.close_container()), "sent");
    EXPECT_EQ(outcome_text(actions.drop(loot[0].id)), "done");
    EXPECT_GE(state.object(loot[0].id)->distance, 0);
    EXPECT_EQ(outcome_text(actions.use(0x12345678)), "That is no longer there.");
}

TEST_F(AsPlugin, CastsAndSeesTheEnchantment) {
    log_in();
    EXPECT_EQ(outcome_text(actions.cast(0xFFFF)), "You do not know that spell.");
    ASSERT_EQ(outcome_text(actions.wield(find(classes::wand))), "done") << ann.transcript;
    EXPECT_THAT(state.list(ACDREAM_LIST_WIELDED, me()), testing::Contains(find(classes::wand)));
    for (int tries = 0; tries < 10 && !end_of(actions.cast(demo::spells::strength));) ++tries;

    const sdk::Spell spell = sdk::Spells{host}.spell(demo::spells::strength).value();
    ASSERT_EQ(state.enchantments().size(), 1U) << ann.transcript;
    const sdk::Enchantment buff = state.enchantments()[0];
    EXPECT_EQ(buff.category, spell.category);
    run(10s);
    EXPECT_NEAR(state.enchantments()[0].remaining, buff.remaining - 10, 0.1);
    const sdk::Stat strength = state.attribute(ACDREAM_ATTRIBUTE_STRENGTH).value();
    EXPECT_EQ(strength.value, strength.base + static_cast<std::uint32_t>(buff.amount));
    EXPECT_EQ(state.player()->combat_mode, std::uint32_t{ACDREAM_MODE_MAGIC});
    EXPECT_FALSE(state.component_needs(spell.id).empty());
}

TEST_F(PlayingPlugin, CastsACastersOwnSpell) {
    EXPECT_EQ(state.player()->caster_spell, 0U);
    EXPECT_EQ(outcome_text(actions.cast_from_caster()), "You wield no caster that has a spell.");

    constexpr sdk::ObjectId orb = 0x8FFF0001;
    inject(s2c::CreateObject{{.id = {orb},
                              .game = {.item_type = net::item_type::caster,
                                       .wielder = net::ObjectId{me()},
                                       .wielded_location = net::equip::held,
                                       .spell = demo::spells::flame_bolt}}});
    inject(s2c::PlayerInt{200, net::IntProperty::combat_mode, ACDREAM_MODE_MAGIC});
    EXPECT_EQ(state.player()->caster_spell, demo::spells::flame_bolt);
    std::vector<sdk::Message> sent;
    packets
        .filter(ACDREAM_TO_SERVER,
                [&](const sdk::Message& message) {
                    if (message.name == "UseOn") sent.push_back(message);
                    return message.name == "UseOn";  // The server knows nothing of this orb.
                })
        .keep();
    const sdk::ObjectId target = std::to_underlying(join("Bo").id());
    actions.cast_from_caster(target);
    EXPECT_TRUE(state.busy());
    run(1s);
    ASSERT_EQ(sent.size(), 1U) << ann.transcript;
    const net::Bytes expected = net::encode(c2s::UseOn{{orb}, {target}}).value();
    EXPECT_TRUE(std::equal(expected.end() - 8, expected.end(), sent[0].bytes.end() - 8));
}

TEST_F(AsPlugin, ReadsABook) {
    log_in();
    EXPECT_EQ(outcome_text(actions.read_page(0)), "Open a book first.");
    ASSERT_EQ(outcome_text(actions.use(find(classes::book))), "done");
    EXPECT_EQ(state.book()->id, find(classes::book));
    ASSERT_EQ(outcome_text(actions.read_page(1)), "done");
    EXPECT_EQ(state.pages().at(1).text, ann.state().book->pages[1].text.value());
    EXPECT_EQ(outcome_text(actions.close_book()), "done");
    EXPECT_FALSE(state.book());
}

TEST_F(AsPlugin, WhatTheServerDoesNotAnswerIsReportedToo) {
    EXPECT_EQ(outcome_text(actions.say("hello")), "You are not connected.");
    log_in();
    PlayerClient& bo = join("Bo");
    const sdk::ObjectId bo_id = std::to_underlying(bo.id());
    EXPECT_EQ(outcome_text(actions.say("hello")), "sent");
    EXPECT_THAT(outcome_text(actions.say(std::string(300, 'a'))), HasSubstr("too long"));
    EXPECT_EQ(outcome_text(actions.say(" ")), "There is no text to send.");
    EXPECT_EQ(outcome_text(actions.recruit(bo_id)), "You are not in a fellowship.");
    EXPECT_EQ(outcome_text(actions.create_fellowship("Pair")), "done");

    const double asked = state.session().time;
    EXPECT_FALSE(end_of(actions.recruit(bo_id)));  // A new character ignores requests.
    EXPECT_LT(state.session().time - asked, 5) << ann.transcript;
    bo.set_option(client::Option::ignore_fellowship_requests, false);
    bo.set_option(client::Option::accept_fellowships, true);
    run(1s);
    EXPECT_EQ(outcome_text(actions.recruit(bo_id)), "done");
    EXPECT_EQ(state.fellows().size(), 2U);
    EXPECT_EQ(outcome_text(actions.open_fellowship(true)), "done");
    EXPECT_EQ(outcome_text(actions.make_leader(bo_id)), "done");
    EXPECT_EQ(state.fellowship()->leader, bo_id);
    EXPECT_EQ(outcome_text(actions.leave_fellowship()), "done");

    EXPECT_EQ(outcome_text(actions.add_friend(" bO ")), "done");
    EXPECT_EQ(state.friends().at(0).name, "Bo");
    EXPECT_EQ(outcome_text(actions.remove_friend(bo_id)), "done");
    EXPECT_FALSE(end_of(actions.add_friend("Nobody")));

    EXPECT_EQ(outcome_text(actions.open_trade(bo_id)), "done");
    EXPECT_EQ(state.trade()->partner, bo_id);
    EXPECT_EQ(outcome_text(actions.close_trade()), "sent");
    EXPECT_EQ(outcome_text(actions.accept_trade()), "No trade is open.");

    EXPECT_EQ(outcome_text(actions.set_option(ACDREAM_OPTION_SHOW_HELM, false)), "sent");
    EXPECT_EQ(state.option(ACDREAM_OPTION_SHOW_HELM), false);
    EXPECT_EQ(outcome_text(actions.recall_to_lifestone()), "done");
}

TEST_F(AsPlugin, LogsOffMakesACharacterAndEntersAsIt) {
    log_in();
    ASSERT_EQ(outcome_text(actions.log_off()), "done");
    auto choices = sdk::sized<acdream_new_character>();
    choices.name = "Merla";
    choices.heritage = 1;
    choices.sex = 2;
    choices.profession = 3;
    ASSERT_EQ(outcome_text(actions.create_character(choices)), "done");
    ASSERT_EQ(state.characters().size(), 2U);
    ASSERT_EQ(outcome_text(actions.enter_world(state.characters()[1].id)), "done");
    EXPECT_EQ(state.player()->name, "Merla");
    EXPECT_EQ(state.attribute(ACDREAM_ATTRIBUTE_SELF)->base, 100U);
    EXPECT_EQ(outcome_text(actions.disconnect()), "done");
}

TEST_F(AsPlugin, FacesAndWalks) {
    log_in();
    turns.emplace_back([this] { ann.steer({}); });  // As a window does.
    const sdk::Position goal = beside(-3, -6);
    EXPECT_EQ(outcome_text(actions.face_point(goal)), "done");
    EXPECT_NEAR(state.self()->position.heading, sdk::bearing(state.self()->position, goal), 0.01);
    EXPECT_EQ(outcome_text(actions.walk_to(goal)), "done");
    EXPECT_LT(sdk::distance(state.self()->position, goal), 1.5F);

    const sdk::Position start = state.self()->position;
    actions.face(180);
    EXPECT_EQ(outcome_text(actions.steer(ACDREAM_KEY_FORWARD, 1)), "done");
    EXPECT_LT(state.self()->position.y, start.y - 1);
    EXPECT_EQ(state.self()->motion, std::uint32_t{ACDREAM_MOTION_READY});

    const sdk::Action walk = actions.walk_to(beside(0, -30), 1, false);
    run(1s);
    actions.stop_moving();
    EXPECT_EQ(outcome_text(walk), "You stopped on the way.");
    EXPECT_EQ(state.self()->motion, std::uint32_t{ACDREAM_MOTION_READY});

    const sdk::Action keys = actions.steer(ACDREAM_KEY_FORWARD, 30);
    run(1s);
    EXPECT_EQ(outcome_text(actions.walk_to_object(find(classes::guide), 1)), "done");
    EXPECT_EQ(outcome_text(keys), "You stopped on the way.");
    EXPECT_LT(state.object(find(classes::guide))->distance, 3);
}

TEST_F(AsPlugin, MovingYieldsToThePlayersKeys) {
    log_in();
    for (const bool walks : {true, false}) {
        actions.face(180);
        const sdk::Action moving =
            walks ? actions.walk_to(beside(0, -30), 1, false) : actions.steer(ACDREAM_KEY_FORWARD, 30);
        run(1s);
        ann.steer({.turn = {world::Motion::turn_left}});
        EXPECT_EQ(end_of(moving).result, ACDREAM_RESULT_YIELDED);
        EXPECT_EQ(end_of(actions.face(0)).result, ACDREAM_RESULT_YIELDED);
        EXPECT_TRUE(state.session().steering);
        ann.steer({});
        run(1s);
        EXPECT_EQ(state.self()->motion, std::uint32_t{ACDREAM_MOTION_READY});
    }
}

TEST_F(AsPlugin, AStoppedPluginLeavesThePlayerStanding) {
    log_in();
    for (const bool walks : {true, false}) {
        plugin::Caller other{"other", {}, {}, plugin::Caller::of(host.get()).extensions()};
        const sdk::Position far = beside(0, -30);
        actions.face(180);
        walks ? actions.table().walk_to(other.host(), &far, 1, false)
              : actions.table().steer(other.host(), ACDREAM_KEY_FORWARD, 30);
        run(1s);
        ASSERT_NE(state.self()->motion, std::uint32_t{ACDREAM_MOTION_READY});
        actions.table().log_off(other.host());
        other.stop();
        run(1s);
        ASSERT_TRUE(state.playing());
        EXPECT_EQ(state.self()->motion, std::uint32_t{ACDREAM_MOTION_READY});
    }
    EXPECT_EQ(outcomes.size(), 2U);  // Its own facing, and nothing of the other's.
}

TEST_F(AsPlugin, BadArgumentsEndTheAction) {
    warnings_expected = true;
    log_in();
    const acdream_ext_actions& c = actions.table();
    const acdream_host* h = host.get();
    const sdk::Position nowhere{}, off_the_map{0xFFFF0001}, vague = beside(not_a_number, 0),
                                                            here = beside(0, 0);
    const acdream_new_character cut_short{sizeof(std::uint32_t)};
    const sdk::ObjectId one = 1;
    for (const acdream_action id : {c.say(h, nullptr, 0),
                                    c.say(h, "a", 258),
                                    c.tell(h, "a", nullptr),
                                    c.face(h, not_a_number),
                                    c.jump(h, INFINITY),
                                    c.walk_to(h, nullptr, 1, true),
                                    c.walk_to(h, &nowhere, 1, true),
                                    c.walk_to(h, &off_the_map, 1, true),
                                    c.walk_to(h, &vague, 1, true),
                                    c.walk_to(h, &here, -1, true),
                                    c.face_point(h, &vague),
                                    c.steer(h, 0x100, 1),
                                    c.steer(h, 1, not_a_number),
                                    c.sell(h, nullptr, 1),
                                    c.sell(h, &one, SIZE_MAX),
                                    c.buy(h, nullptr, 1),
                                    c.attack(h, 1, 9, 0),
                                    c.set_combat_mode(h, 3),
                                    c.raise_attribute(h, 0, 1),
                                    c.raise_vital(h, 256, 1),
                                    c.set_option(h, 0x101, true),
                                    c.set_shortcut(h, 18, 0),
                                    c.add_to_spell_bar(h, 8, 0, 2),
                                    c.filter_topic(h, 258, true),
                                    c.set_guest(h, "a", 3),
                                    c.create_character(h, nullptr),
                                    c.create_character(h, &cut_short),
                                    chat.table().submit(h, nullptr),
                                    packets.table().send(h, ACDREAM_TO_SERVER, nullptr, 8)})
        EXPECT_EQ(result_of(id), ACDREAM_RESULT_BAD_ARGUMENT) << id;
    EXPECT_EQ(c.use(nullptr, 1), 0U);
    EXPECT_EQ(c.on_any_ended(h, nullptr, nullptr), 0U);
    EXPECT_TRUE(state.playing());
}

TEST_F(AsPlugin, EveryActionWithAnyNumbersEndsOnce) {
    warnings_expected = true;
    log_in();
    std::mt19937 random{9};
    const std::vector<std::uint32_t> known = state.list(ACDREAM_LIST_OBJECTS);
    const auto n = [&]() -> std::uint32_t {
        const std::uint32_t choices[]{known[random() % known.size()],
                                      static_cast<std::uint32_t>(random() % 9),
                                      static_cast<std::uint32_t>(random())};
        return choices[random() % 3];
    };
    const auto i = [&] { return static_cast<std::int32_t>(n()); };
    const sdk::Actions& a = actions;
    std::set<acdream_action> begun;
    for (int round = 0; round < 30; ++round) {
        std::vector<std::function<sdk::Action()>> handling{[&] { return a.activate(n()); },
                                                           [&] { return a.use_on(n(), n()); },
                                                           [&] { return a.move_item(n(), n(), i(), i()); },
                                                           [&] { return a.give(n(), n(), i()); },
                                                           [&] { return a.wield(n(), n(), i()); },
                                                           [&] { return a.merge(n(), n(), i()); },
                                                           [&] { return a.salvage({n(), n()}); },
                                                           [&] { return a.pay_rent({n()}); },
                                                           [&] { return a.buy_house({}); },
                                                           [&] { return a.cast_from_caster(n()); },
                                                           [&] { return a.cast(n(), n()); }};
        for (const sdk::Action action : {handling[round % handling.size()](),
                                         a.select(n()),
                                         a.appraise(n()),
                                         a.gesture(n()),
                                         a.face_object(n()),
                                         a.walk_to_object(n()),
                                         a.inscribe(n(), "x"),
                                         a.read_page(n()),
                                         a.write_page(n(), "x"),
                                         a.delete_page(n()),
                                         a.close_book(),
                                         a.close_vendor(),
                                         a.close_salvage(),
                                         a.toggle_combat(),
                                         a.attack(n()),
                                         a.stop_attack(),
                                         a.forget_spell(n()),
                                         a.answer(n(), n(), true),
                                         a.squelch("x"),
                                         a.squelch_account("x"),
                                         a.offer(n()),
                                         a.clear_trade(),
                                         a.dismiss(n()),
                                         a.swear_allegiance(n()),
                                         a.break_allegiance(n()),
                                         a.raise_skill(n(), i()),
                                         a.raise_vital(n(), i()),
                                         a.train_skill(n()),
                                         a.set_title(n()),
                                         a.add_to_spell_bar(n(), n(), n()),
                                         a.remove_from_spell_bar(n(), n()),
                                         a.set_shortcut(n(), n()),
                                         a.save_options(),
                                         a.abandon_contract(n()),
                                         a.open_house(true),
                                         a.abandon_house(),
                                         a.refresh_house(),
                                         a.close_house_offer(),
                                         a.jump()})
            begun.insert(action.id());
        run(1s);
    }
    actions.stop_moving();
    run(60s);
    for (const acdream_action id : begun) EXPECT_EQ(outcomes.count(id), 1U) << id;
}

TEST_F(AsPlugin, APluginThatRetriesForEverCostsOneTryAnUpdate) {
    warnings_expected = true;
    int tries = 0;
    const auto retry = actions.on_any_ended([&](const sdk::Outcome&) {
        ++tries;
        actions.face(not_a_number);
    });
    actions.face(0);
    for (int update = 0; update < 11; ++update) step();
    EXPECT_EQ(tries, 10);

    int taken = 0;
    for (int count = 0; count < 2000; ++count) taken += actions.face(0).id() != 0;
    EXPECT_EQ(taken, 1023);
}

}  // namespace
}  // namespace acdream::test
