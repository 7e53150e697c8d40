// What ACE does with its real world database, and acserve's little world never brings about.
#include "scripted.hpp"

namespace acdream::test {
namespace {

class AceHabits : public Scripted {
protected:
    void SetUp() override {
        enter();
        run(1s);
        heard.clear();
    }
    void teleport_to(const net::WorldPosition& place) {
        ++teleports;
        send(s2c::Teleport{teleports},
             s2c::UpdatePosition{.object = wire(me), .position = place, .teleport_stamp = teleports});
        run(1s);
    }
    static net::WorldPosition at(const demo::Landmark& landmark) {
        const Position position = landmark.position();
        return {position.cell, pack(position.frame)};
    }

    std::uint16_t teleports = 0;
};

TEST_F(AceHabits, TheGroundIsReportedOnArriving) {
    teleport_to(at(demo::places::dungeon_hall));
    const auto reports = take<c2s::ReportPosition>();
    ASSERT_EQ(reports.size(), 1);
    EXPECT_EQ(reports[0].position.cell, demo::places::dungeon_hall.position().cell);
    EXPECT_EQ(reports[0].stamps.teleport, 1);
    EXPECT_TRUE(reports[0].grounded);
}

TEST_F(AceHabits, WhatIsDescribedCountsAsSeenUntilOneOfTheTwoChangesCell) {
    s2c::CreateObject stays = chest(first, 0, 0), leaves = chest(second, 0, 0);
    stays.object.physics.position = leaves.object.physics.position = at(demo::places::dungeon);
    send(stays, leaves);
    run(60s);
    ASSERT_NE(state().find(second), nullptr);

    send(s2c::UpdatePosition{.object = wire(second), .position = at(demo::places::dungeon_hall)});
    run(28s);
    EXPECT_EQ(state().find(second), nullptr);
    EXPECT_NE(state().find(first), nullptr);

    teleport_to(at(demo::places::pasture));
    run(28s);
    EXPECT_EQ(state().find(first), nullptr);
}

TEST_F(AceHabits, AVendorsCountOfItsCurrencyIncludesWhatWasJustSpent) {
    constexpr std::uint32_t token = 43901, pyreal = 273;
    s2c::VendorStock stock{
        .vendor = wire(other), .currency = token, .currency_held = 30, .currency_name = "Tokens"};
    send(creature(other, "Trader", 2, 0), item(first, {.class_id = token, .stack_size = 30}),
         item(second, {.class_id = pyreal, .stack_size = 500}), stock);
    EXPECT_EQ(state().vendor.value().currency_owned, 30);
    send(s2c::StackSize{.item = wire(first), .size = 18}, stock);
    EXPECT_EQ(state().vendor.value().currency_owned, 18);
}

TEST_F(AceHabits, ABookOnAHookOpensUndescribedAndClosesOnLeaving) {
    send(s2c::Book{.book = wire(first), .pages = {{.text = "Welcome"}}});
    run(5s);
    EXPECT_EQ(state().book.value().pages.at(0).text, "Welcome");
    teleport_to(at(demo::places::pasture));
    EXPECT_FALSE(state().book);
}

TEST_F(AceHabits, AnOlthoisMarkIsNoPartOfItsName) {
    send(s2c::Speech{"Hss", "Queen&", wire(first), net::ChatType::speech},
         s2c::Emote{wire(other), "Bo^", "clicks"},
         s2c::Tell{"hi", "Bo^", wire(other), wire(me), net::ChatType::tell});
    EXPECT_THAT(player.chat(), HasSubstr("Queen says, \"Hss\"\nBo clicks\nBo tells you, \"hi\""));
    player.submit("/r hello");
    EXPECT_EQ(take<c2s::Tell>().at(0).name, "Bo");
}

TEST_F(AceHabits, GlobalChatIsMeasuredInUtf16) {
    const std::string smile = "\xF0\x9F\x99\x82";
    send(s2c::Rooms{.general = 2});
    player.say(std::string(253, 'a') + smile, client::Channel::general);
    EXPECT_EQ(take<c2s::RoomChat>().size(), 1);
    player.say(std::string(254, 'a') + smile, client::Channel::general);
    EXPECT_TRUE(take<c2s::RoomChat>().empty());
}

TEST_F(AceHabits, ErrorThreeMeansThatSavingFailed) {
    send(s2c::CharacterError{net::CharacterFailure{3}});
    EXPECT_EQ(state().ending.value().cause, client::Ending::Cause::booted);
    EXPECT_THAT(state().ending.value().message, HasSubstr("could not save"));
}

}  // namespace
}  // namespace acdream::test
