#include "scripted_server.hpp"

namespace acdream::test {
namespace {

class ChatAndSocial : public ScriptedServerTest {
protected:
    void SetUp() override { enter(); }
};

TEST_F(ChatAndSocial, CommandsAreReadAsPeopleTypeThem) {
    for (const char* line : {"/tell Bo Lee, hi, you", "  /T   Bo Lee ,hi, you \r\n",
                             "\xEF\xBB\xBF/w Bo Lee,  hi, you", "/rt hi, you"}) {
        player.submit(line);
        const c2s::Tell tell = take<c2s::Tell>().at(0);
        EXPECT_EQ(tell.name, "Bo Lee") << line;
        EXPECT_EQ(tell.text, "hi, you") << line;
    }
    player.submit("/tell");
    player.submit("/LS");
    EXPECT_EQ(take<c2s::RecallToLifestone>().size(), 1);
    EXPECT_THAT(player.chat(), HasSubstr("/tell NAME, TEXT"));
}

TEST_F(ChatAndSocial, OnlyTypedCommandsReachTheServerAsCommands) {
    player.submit("@acehelp me");
    player.submit("/pop");
    player.say("@die");
    player.submit("/say @die");
    std::vector<std::string> said;
    for (const c2s::Say& line : take<c2s::Say>()) said.push_back(line.text);
    EXPECT_THAT(said, ElementsAre("@acehelp me", "@pop", " @die", " @die"));
}

TEST_F(ChatAndSocial, WhatCannotBeSentIsRefusedWithAReason) {
    player.submit(std::string(256, 'a'));
    player.submit("\xE6\x97\xA5");
    player.submit(std::string(255, 'a'));
    EXPECT_EQ(take<c2s::Say>().size(), 1);
    EXPECT_THAT(player.chat(), testing::AllOf(HasSubstr("keep to 255"), HasSubstr("has a letter")));
}

TEST_F(ChatAndSocial, ACommandMayBeginWithAnAtSignAndEndWithAComma) {
    player.submit("@tell, Bo, hi");
    player.submit("@ls");
    EXPECT_EQ(take<c2s::Tell>().at(0).name, "Bo");
    EXPECT_EQ(take<c2s::RecallToLifestone>().size(), 1);
    EXPECT_TRUE(take<c2s::Say>().empty());
}

TEST_F(ChatAndSocial, RetailsShortFormsAreKnown) {
    for (const char* line : {"/hou re", "/hou ma", "/house alleg_recall", "/all ho", ";grins",
                             "/friends_add Bo", "/covassal a", "/co-vassals b", "/ab c", "/all br d"})
        player.submit(line);
    EXPECT_EQ(take<c2s::RecallToHouse>().size(), 1);
    EXPECT_EQ(take<c2s::RecallToMansion>().size(), 2);
    EXPECT_EQ(take<c2s::RecallToHometown>().size(), 1);
    EXPECT_EQ(take<c2s::Emote>().at(0).text, "grins");
    EXPECT_EQ(take<c2s::AddFriend>().size(), 1);
    std::vector<net::Channel> channels;
    for (const c2s::ChannelText& line : take<c2s::ChannelText>()) channels.push_back(line.channel);
    using enum net::Channel;
    EXPECT_THAT(channels, ElementsAre(co_vassals, co_vassals, allegiance_broadcast, allegiance_broadcast));
}

TEST_F(ChatAndSocial, AccentsAreSpeltPlainlyExceptOnGlobalChannels) {
    send(s2c::Rooms{.general = 2});
    for (const char* line :
         {"“Déjà vu” — Straße…", "/t Zoë, café", "/f olé", "/afk msg à côté", "/cg café 日"})
        player.submit(line);
    EXPECT_EQ(take<c2s::Say>().at(0).text, "\"Deja vu\" - Strasse...");
    const c2s::Tell tell = take<c2s::Tell>().at(0);
    EXPECT_EQ(tell.name + ' ' + tell.text, "Zoe cafe");
    EXPECT_EQ(take<c2s::ChannelText>().at(0).text, "ole");
    EXPECT_EQ(take<c2s::SetAwayText>().at(0).text, "a cote");
    EXPECT_EQ(take<c2s::RoomChat>().at(0).text, "café 日");
    const std::string chat = player.chat();
    EXPECT_THAT(chat, HasSubstr("spelt plainly"));
    EXPECT_EQ(std::ranges::count(chat, '\n'), 1);
}

TEST_F(ChatAndSocial, WhatHasNoPlainSpellingIsRefusedAloud) {
    for (const char* line : {"5 €", "caf\xC3", "\xA9", "\xC3("}) player.submit(line);
    EXPECT_TRUE(take<c2s::Say>().empty());
    EXPECT_EQ(player.all<client::event::Chat>().size(), 4);
}

TEST_F(ChatAndSocial, APoseIsActedOutAndTheRestIsSaid) {
    player.submit("hello *Wave* all");
    EXPECT_EQ(take<c2s::Move>().at(0).motion.actions.at(0).command, 0x87);
    EXPECT_EQ(take<c2s::SoulEmote>().at(0).text, "waves.");
    EXPECT_EQ(take<c2s::Say>().at(0).text, "hello all");
    player.submit("2*3*4");
    EXPECT_EQ(take<c2s::Say>().at(0).text, "2*3*4");
}

TEST_F(ChatAndSocial, ChannelsAndRoomsGoTheirOwnWays) {
    player.submit("/a anyone");
    send(s2c::Rooms{.general = 2});
    player.submit("/cg hi");
    player.submit("/f ho");
    EXPECT_EQ(take<c2s::RoomChat>().at(0).room, 2);
    EXPECT_EQ(take<c2s::ChannelText>().at(0).channel, net::Channel::fellow);
    send(
        s2c::RoomChat{
            .speaker_name = "Bob", .text = "{0}", .speaker = wire(other), .room_kind = net::RoomKind::trade},
        s2c::ChannelText{net::Channel::fellow, "", "ho"});
    EXPECT_EQ(player.chat(),
              "You cannot speak on that channel.\n[Trade] Bob says, \"{0}\"\n[Fellowship] You say, \"ho\"\n");
}

TEST_F(ChatAndSocial, AReplyGoesToTheLastPlayerWhoTold) {
    send(s2c::Tell{"psst", "Bob", wire(other)}, s2c::Tell{"Buy!", "Trader", wire(first)});
    player.submit("/r what");
    EXPECT_EQ(take<c2s::Tell>().at(0).name, "Bob");
}

TEST_F(ChatAndSocial, ErrorsAreSentences) {
    EXPECT_EQ(client::describe_error(0x4FF, "100% {}"), "100% {} needs no healing.");
    EXPECT_EQ(client::describe_error(0xABCD), "That did not work (error 0xabcd).");
}

TEST_F(ChatAndSocial, AQuestionIsAnsweredOnceAndWithNoIfItIsWithdrawn) {
    send(s2c::Question{net::QuestionType::fellowship, 4, "Bob"},
         s2c::Question{net::QuestionType::yes_no, 5, "Well?"});
    const auto asked = state().confirmations;
    EXPECT_THAT(asked.at(0).question, HasSubstr("Bob invites you"));
    send(s2c::QuestionWithdrawn{net::QuestionType::yes_no, 5});
    for (const std::size_t index : {0, 0, 1}) player.answer(asked.at(index), true);
    const auto answers = take<c2s::Answer>();
    ASSERT_EQ(answers.size(), 2);
    EXPECT_TRUE(answers[0].context == 5 && !answers[0].yes);
    EXPECT_TRUE(answers[1].context == 4 && answers[1].yes);
}

TEST_F(ChatAndSocial, DyingNeedsAYes) {
    player.submit("/die");
    EXPECT_TRUE(take<c2s::Die>().empty());
    player.answer(state().confirmations.at(0), true);
    EXPECT_EQ(take<c2s::Die>().size(), 1);
}

TEST_F(ChatAndSocial, ATradeFollowsBothSidesAndIgnoresLateMessages) {
    send(s2c::TradeOpened{wire(other), wire(other)}, s2c::TradeAccepted{wire(me)},
         s2c::TradeItemAdded{wire(first), net::TradeSide::partner}, s2c::TradeAccepted{wire(other)});
    const client::Trade trade = state().trade.value();
    EXPECT_EQ(trade.partner, other);
    EXPECT_THAT(trade.received, ElementsAre(first));
    EXPECT_FALSE(trade.accepted);
    EXPECT_TRUE(trade.partner_accepted);
    send(s2c::TradeClosed{}, s2c::TradeAccepted{wire(other)});
    EXPECT_FALSE(state().trade);
}

TEST_F(ChatAndSocial, FellowsFriendsAndAllegianceAreKept) {
    send(s2c::Fellowship{.fellows = {{.id = wire(me)}}},
         s2c::FellowUpdate{{.id = wire(other), .max_mana = 9, .name = "Bob"}},
         s2c::Friends{{{.id = wire(other), .name = "Bob"}}},
         s2c::Friends{{{wire(other), true}}, net::FriendsChange::status},
         s2c::AllegianceUpdate{
             2, {.members = {{.id = wire(other)}, {wire(other), wire(me)}, {wire(me), wire(first)}}}});
    EXPECT_EQ(state().fellowship.value().members.at(1).max_vitals[2], 9);
    EXPECT_TRUE(state().friends.at(0).online);
    EXPECT_EQ(state().allegiance.value().patron.value().id, other);
    EXPECT_EQ(state().allegiance->vassals.at(0).id, first);
    send(s2c::FellowDismissed{wire(me)}, s2c::FellowLeft{wire(other)});
    EXPECT_FALSE(state().fellowship);
}

TEST_F(ChatAndSocial, APopupThatComesWithoutItsEnvelopeIsShown) {
    const Bytes whole = net::encode(s2c::Popup{"Welcome"}).value();
    server.send(peer, Bytes{whole.begin() + 12, whole.end()});
    run();
    EXPECT_EQ(player.all<client::event::Popup>().at(0).text, "Welcome");
}

}  // namespace
}  // namespace acdream::test
