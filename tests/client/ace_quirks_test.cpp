// What ACE does with its real world database, and acserve's little world never brings about.
#include "scripted_server.hpp"

namespace acdream::test {
namespace {

class AceQuirks : public ScriptedServerTest {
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

TEST_F(AceQuirks, TheGroundIsReportedOnArriving) {
    teleport_to(at(demo::places::dungeon_hall));
    const auto reports = take<c2s::ReportPosition>();
    ASSERT_EQ(reports.size(), 1);
    EXPECT_EQ(reports[0].position.cell, demo::places::dungeon_hall.position().cell);
    EXPECT_EQ(reports[0].stamps.teleport, 1);
    EXPECT_TRUE(reports[0].grounded);
}

TEST_F(AceQuirks, WhatIsDescribedCountsAsSeenUntilOneOfTheTwoChangesCell) {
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

TEST_F(AceQuirks, AVendorsCountOfItsCurrencyIncludesWhatWasJustSpent) {
    constexpr std::uint32_t token = 43901, pyreal = 273;
    s2c::VendorStock stock{
        .vendor = wire(other), .currency = token, .currency_held = 30, .currency_name = "Tokens"};
    send(creature(other, "Trader", 2, 0), item(first, {.class_id = token, .stack_size = 30}),
         item(second, {.class_id = pyreal, .stack_size = 500}), stock);
    EXPECT_EQ(state().vendor.value().currency_owned, 30);
    send(s2c::StackSize{.item = wire(first), .size = 18}, stock);
    EXPECT_EQ(state().vendor.value().currency_owned, 18);
}

TEST_F(AceQuirks, ABookOnAHookOpensUndescribedAndClosesOnLeaving) {
    send(s2c::Book{.book = wire(first), .pages = {{.text = "Welcome"}}});
    run(5s);
    EXPECT_EQ(state().book.value().pages.at(0).text, "Welcome");
    teleport_to(at(demo::places::pasture));
    EXPECT_FALSE(state().book);
}

TEST_F(AceQuirks, AnOlthoisMarkIsNoPartOfItsName) {
    send(s2c::Speech{"Hss", "Queen&", wire(first), net::ChatType::speech},
         s2c::Emote{wire(other), "Bo^", "clicks"},
         s2c::Tell{"hi", "Bo^", wire(other), wire(me), net::ChatType::tell});
    EXPECT_THAT(player.chat(), HasSubstr("Queen says, \"Hss\"\nBo clicks\nBo tells you, \"hi\""));
    player.submit("/r hello");
    EXPECT_EQ(take<c2s::Tell>().at(0).name, "Bo");
}

TEST_F(AceQuirks, OlthoiHaveARoomOfTheirOwn) {
    send(s2c::Rooms{.olthoi = 10});
    player.submit("/o hss");
    EXPECT_EQ(take<c2s::RoomChat>().at(0).room, 10);
    for (const auto kind : {net::RoomKind::olthoi, net::RoomKind::radiant_blood})
        send(s2c::RoomChat{.speaker_name = "Bo", .text = "hi", .speaker = wire(other), .room_kind = kind});
    EXPECT_EQ(player.chat(), "[Olthoi] Bo says, \"hi\"\n[Society] Bo says, \"hi\"\n");
}

TEST_F(AceQuirks, OnlyInvitationsNeedNoAnswerWhenTheyAreWithdrawn) {
    std::vector<std::uint32_t> answered;
    for (std::uint32_t kind = 1; kind <= 7; ++kind) {
        const s2c::QuestionWithdrawn withdrawal{net::QuestionType{kind}, kind};
        send(s2c::Question{net::QuestionType{kind}, kind, "Well?"}, withdrawal, withdrawal);
        for (const auto& answer : take<c2s::Answer>()) answered.push_back(answer.context);
    }
    EXPECT_THAT(answered, ElementsAre(2, 3, 5, 6, 7));
    EXPECT_TRUE(state().confirmations.empty());
}

TEST_F(AceQuirks, ATradeThatFailsLosesBothOffers) {
    send(item(first, {}), s2c::TradeOpened{wire(me), wire(other)},
         s2c::TradeItemAdded{wire(first), net::TradeSide::self},
         s2c::TradeItemAdded{wire(second), net::TradeSide::partner}, s2c::TradeAcceptanceCleared{});
    EXPECT_TRUE(state().trade.value().offered.empty());
    EXPECT_TRUE(state().trade.value().received.empty());
    player.offer(first);
    EXPECT_EQ(take<c2s::AddToTrade>().size(), 1);
}

TEST_F(AceQuirks, AnAttackWaitsForEveryChangeOfStance) {
    send(creature(first, "Rat", 1, 1), creature(second, "Bat", -1, 1));
    player.toggle_combat();
    player.toggle_combat();
    const auto replaced = player.attack(first), attack = player.attack(second);
    send(in_mode(net::CombatMode::melee, 1), s2c::AttackDone{net::ErrorCode::action_cancelled},
         in_mode(net::CombatMode::peace, 2));
    EXPECT_TRUE(take<c2s::MeleeAttack>().empty());
    send(in_mode(net::CombatMode::melee, 3));
    run(500ms);
    const auto attacks = take<c2s::MeleeAttack>();
    ASSERT_EQ(attacks.size(), 1);
    EXPECT_EQ(attacks[0].target, wire(second));
    EXPECT_EQ(player.outcome(replaced), "done");
    EXPECT_EQ(player.outcome(attack), "waiting");
}

TEST_F(AceQuirks, AStanceThatIsNeverConfirmedHoldsAnAttackUpOnlyForAWhile) {
    send(creature(first, "Rat", 1, 1));
    const auto stopped = player.attack(first);
    player.stop_attack();
    player.attack(first);
    run(2s);
    EXPECT_EQ(player.outcome(stopped), "done");
    EXPECT_TRUE(take<c2s::MeleeAttack>().empty());
    run(2s);
    EXPECT_EQ(take<c2s::MeleeAttack>().size(), 1);
}

TEST_F(AceQuirks, AChaseEndsWhenItsTargetTeleports) {
    send(creature(first, "Rat", 8, 0),
         s2c::UpdateMotion{.object = wire(first),
                           .movement = {.type = net::MovementType::move_to_object,
                                        .target = wire(me),
                                        .parameters = {.flags = 0x1EE0F, .fail_distance = 99}}});
    ASSERT_EQ(state().find(first)->body->errand(), physics::MoveToStatus::under_way);
    teleport_to(near_square(-8, 0));
    EXPECT_EQ(state().find(first)->body->errand(), physics::MoveToStatus::target_gone);
}

TEST_F(AceQuirks, PlayersTurnFasterThanCreatures) {
    send(creature(first, "Rat", 8, 0), creature(other, "Bob", -8, 0));
    const auto turning_speed = [&](ObjectId id) {
        const float heading = heading_of(state().find(id)->position->frame.rotation) + 170;
        send(s2c::UpdateMotion{.object = wire(id),
                               .movement = {.type = net::MovementType::turn_to_heading,
                                            .parameters = {.flags = 0x1EE0F, .heading = heading}}});
        return state().find(id)->body->motion().turn.speed;
    };
    EXPECT_EQ(turning_speed(first), 1);
    EXPECT_EQ(turning_speed(other), 1.5F);
}

TEST_F(AceQuirks, GlobalChatIsMeasuredInUtf16) {
    const std::string smile = "\xF0\x9F\x99\x82";
    send(s2c::Rooms{.general = 2});
    player.say(std::string(253, 'a') + smile, client::Channel::general);
    EXPECT_EQ(take<c2s::RoomChat>().size(), 1);
    player.say(std::string(254, 'a') + smile, client::Channel::general);
    EXPECT_TRUE(take<c2s::RoomChat>().empty());
}

TEST_F(AceQuirks, ErrorThreeMeansThatSavingFailed) {
    send(s2c::CharacterError{net::CharacterFailure{3}});
    EXPECT_EQ(state().ending.value().cause, client::Ending::Cause::booted);
    EXPECT_THAT(state().ending.value().message, HasSubstr("could not save"));
}

}  // namespace
}  // namespace acdream::test
