#include "fixtures.hpp"

#include <set>

namespace acdream::test {
namespace {

TEST_F(AsPlugin, ReceivesALoginAPortalAndALogoutInOrder) {
    std::vector<std::string> heard;
    std::set<sdk::ObjectId> known;
    double elapsed = 0;
    events.on_login([&](const sdk::LoginEvent& event) { heard.push_back("in " + event.name); }).keep();
    events.on_logout([&](const sdk::LoginEvent& event) { heard.push_back("out " + event.name); }).keep();
    events
        .on_portal(
            [&](const sdk::PortalEvent& event) { heard.emplace_back(event.arrived ? "arrived" : "left"); })
        .keep();
    events.on_object(ACDREAM_OBJECT_ADDED, [&](sdk::ObjectId id) { known.insert(id); }).keep();
    events.on_object(ACDREAM_OBJECT_REMOVED, [&](sdk::ObjectId id) { known.erase(id); }).keep();
    log_in();
    events.on_tick([&](const sdk::Tick& tick) { elapsed += tick.elapsed; }).keep();
    run(2s);
    EXPECT_NEAR(elapsed, 2, 1e-6);

    EXPECT_EQ(outcome_text(chat.submit("@teleloc " + to_string(demo::places::dungeon.position()))), "sent");
    run(40s);
    EXPECT_THAT(state.list(ACDREAM_LIST_OBJECTS), testing::ElementsAreArray(known));
    actions.log_off();
    run(20s);
    EXPECT_TRUE(known.empty());
    EXPECT_EQ(outcome_text(actions.enter_world(state.characters().at(0).id)), "done");
    ann.disconnect();
    step();
    EXPECT_THAT(heard, ElementsAre("in Ann", "left", "arrived", "out Ann", "in Ann", "out Ann"));
}

TEST_F(AsPlugin, ReceivesInjectedEvents) {
    log_in();
    std::vector<sdk::CombatEvent> blows;
    std::string popup;
    int questions = 0;
    events.on_combat([&](const sdk::CombatEvent& event) { blows.push_back(event); }).keep();
    events.on_popup([&](const sdk::PopupEvent& event) { popup = event.text; }).keep();
    events.on_change(ACDREAM_PART_QUESTIONS, [&] { ++questions; }).keep();
    inject(s2c::YouHit{"Drudge", net::damage_type::fire, 0.5, 17, true});
    inject(s2c::YouEvaded{"Rat"});
    inject(s2c::Popup{"Café"});
    inject(s2c::Question{net::QuestionType::yes_no, 7, "Well?"});
    inject(s2c::Titles{.shown = 5, .titles = {4, 5}});
    inject(s2c::ContractUpdate{{.contract = 3, .stage = 2}});

    ASSERT_EQ(blows.size(), 2U);
    EXPECT_EQ(
        std::tie(blows[0].kind, blows[0].opponent, blows[0].damage, blows[0].damage_type, blows[0].critical),
        std::make_tuple(ACDREAM_COMBAT_HIT, "Drudge", 17U, std::uint32_t{ACDREAM_DAMAGE_FIRE}, true));
    EXPECT_EQ(blows[1].kind, ACDREAM_COMBAT_EVADED);
    EXPECT_EQ(popup, "Café");
    EXPECT_THAT(state.titles(), ElementsAre(4, 5));
    EXPECT_EQ(state.player()->title, 5U);
    EXPECT_EQ(state.contracts().at(0).stage, std::uint32_t{ACDREAM_CONTRACT_IN_PROGRESS});

    const sdk::Question question = state.questions().at(0);
    EXPECT_EQ(question.text, "Well?");
    EXPECT_EQ(outcome_text(actions.answer(question.kind, question.context, true)), "sent");
    EXPECT_EQ(outcome_text(actions.answer(question.kind, question.context, true)),
              "That is no longer being asked.");
    EXPECT_EQ(questions, 2);
}

TEST_F(AsPlugin, HidesPrintsAndSwallowsLines) {
    log_in();
    std::vector<std::string> hidden;
    chat.filter_output([](const sdk::ChatLine& line) { return line.text.contains("spam"); }).keep();
    chat.filter_input([](const std::string& line) { return line == "oops"; }).keep();
    events
        .on_chat([&](const sdk::ChatLine& line) {
            if (line.hidden) hidden.push_back(line.line);
        })
        .keep();
    ann.transcript.clear();
    for (const char* line : {"one {} %s", "spam", "two"}) EXPECT_TRUE(chat.print(line));
    EXPECT_FALSE(chat.print("three", 99));
    EXPECT_FALSE(chat.print(std::string(70'000, 'a')));
    ann.submit("oops");
    EXPECT_EQ(outcome_text(chat.submit("oops")), "done");
    EXPECT_EQ(ann.transcript, "one {} %s\ntwo\n");
    EXPECT_THAT(hidden, ElementsAre("spam"));
    EXPECT_THAT(outcome_text(chat.submit("/tell")), HasSubstr("Usage"));
}

TEST_F(AsPlugin, CommandsHaveOneOwnerAndWorkOutOfTheWorld) {
    warnings_expected = true;
    std::vector<std::string> given;
    const auto note = [&](const std::string& arguments) { given.push_back(arguments); };
    const auto loot = chat.add_command("/Loot", "", note);
    ASSERT_TRUE(loot);
    for (const char* name : {"LOOT", "tell", "w", "", "two words", "é"})
        EXPECT_FALSE(chat.add_command(name, "", note)) << name;
    for (const char* line : {"/loot", "@LOOT\t a  B \r\n", "/looter", "loot"}) ann.submit(line);
    EXPECT_THAT(given, ElementsAre("", "a  B"));
}

TEST_F(AsPlugin, SeesDropsChangesAndSendsMessagesBothWays) {
    log_in();
    PlayerClient& bo = join("Bo");
    const auto said = [](const sdk::Message& message) {
        const bool is_say = net::message_kind(message.opcode, message.type) == c2s::Say::kind;
        return is_say ? net::decode<c2s::Say>(message.bytes)->text : "";
    };
    std::vector<std::string> watched;
    packets
        .watch(ACDREAM_TO_SERVER,
               [&](const sdk::Message& message) {
                   EXPECT_FALSE(packets.replace(message.bytes));
                   if (said(message).empty()) return;
                   watched.push_back(said(message) + (message.dropped ? " dropped" : "") +
                                     (message.changed ? " changed" : "") +
                                     (message.injected ? " injected" : ""));
               })
        .keep();
    packets
        .filter(ACDREAM_TO_SERVER,
                [&](const sdk::Message& message) {
                    if (said(message) == "rude") packets.replace(net::encode(c2s::Say{"polite"}).value());
                    if (said(message) == "rude")
                        packets.send(ACDREAM_TO_SERVER, net::encode(c2s::Say{"sorry"}).value());
                    return said(message) == "secret";
                })
        .keep();
    packets
        .filter(ACDREAM_FROM_SERVER,
                [&](const sdk::Message& message) {
                    if (message.opcode != ACDREAM_OPCODE_SPEECH) return false;
                    const std::string text = net::decode<s2c::Speech>(message.bytes)->text;
                    if (text == "psst") packets.replace(net::encode(s2c::SystemText{"Bo whispers."}).value());
                    return text == "noise";
                })
        .keep();

    ann.say("rude");
    EXPECT_EQ(outcome_text(actions.say("secret")), "A plugin dropped its message.");
    bo.say("noise");
    bo.say("psst");
    run(1s);
    EXPECT_THAT(watched, ElementsAre("polite changed", "sorry injected", "secret dropped"));
    EXPECT_THAT(bo.transcript, HasSubstr("Ann says, \"polite\"\nAnn says, \"sorry\"\nYou say"));
    EXPECT_THAT(ann.transcript,
                testing::AllOf(HasSubstr("Bo whispers."), Not(HasSubstr("noise")), Not(HasSubstr("psst"))));

    EXPECT_FALSE(packets.watch(4, [](const sdk::Message&) {}));
    const std::uint64_t skipped = ann.state().skipped_messages;
    EXPECT_EQ(outcome_text(packets.send(ACDREAM_FROM_SERVER, {0x45, 0xF7, 0, 0, 1})), "done");
    EXPECT_EQ(ann.state().skipped_messages, skipped + 1);
}

TEST_F(AsPlugin, AReplayPassesThroughTheFiltersAndOnlyCommandsWork) {
    int commands = 0;
    chat.add_command("count", "", [&](const std::string&) { ++commands; }).keep();
    packets
        .filter(ACDREAM_BOTH_WAYS,
                [](const sdk::Message& message) { return message.opcode == ACDREAM_OPCODE_EVENT; })
        .keep();
    ann.replay(net::encode(s2c::SystemText{"kept"}).value(), true);
    ann.replay(net::encode(s2c::TransientText{"lost"}).value(), true);
    EXPECT_TRUE(state.session().replaying);
    EXPECT_EQ(outcome_text(chat.submit("/count")), "done");
    for (const sdk::Action action : {chat.submit("hello"), actions.select(0), actions.disconnect(),
                                     packets.send(ACDREAM_FROM_SERVER, {1, 2, 3, 4})})
        EXPECT_EQ(end_of(action).result, ACDREAM_RESULT_REPLAY);
    EXPECT_EQ(commands, 1);
    EXPECT_EQ(ann.transcript, "kept\n");
}

}  // namespace
}  // namespace acdream::test
