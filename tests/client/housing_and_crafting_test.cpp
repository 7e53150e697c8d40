#include "scripted_server.hpp"

#include <limits>

// The server's side of each of these is as ACE's handlers have it.

namespace acdream::test {
namespace {

using client::Topic;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class HousingAndCrafting : public ScriptedServerTest {
protected:
    static constexpr ObjectId crystal{0x70000001};
    static constexpr std::uint32_t coin = 273, writ = 11710, day = 86400;

    void SetUp() override { enter(); }

    /// Sends these, and then answers the one ping that must have come.
    template <class... Messages>
    void answer(const Messages&... messages) {
        ASSERT_THAT(take<c2s::Ping>(), SizeIs(1));
        send(messages..., s2c::Pong{});
    }
    template <class Message>
    Message typed(const char* line) {
        player.submit(line);
        const auto sent = take<Message>();
        EXPECT_THAT(sent, SizeIs(1)) << line;
        return sent.empty() ? Message{} : sent.front();
    }
    static s2c::CreateObject stack(ObjectId id, std::uint32_t class_id, std::uint16_t size, int value = 0) {
        s2c::CreateObject made =
            item(id, {.name = "Thing",
                      .class_id = class_id,
                      .item_type = value > 0 ? net::item_type::promissory_note : net::item_type::misc});
        made.object.game.stack_size = size;
        made.object.game.value = value;
        return made;
    }
    void carry_ust_and_scrap() {
        send(item(first, {.name = "Ust", .item_type = net::item_type::tinkering_tool}),
             item(second, {.name = "Axe",
                           .traits = net::trait::inscribable,
                           .workmanship = 6,
                           .material = demo::materials::iron}));
    }
    void use_crystal(ObjectId owner = {}) {
        send(chest(crystal, 1, 1), s2c::HouseOffer{wire(crystal),
                                                   1,
                                                   wire(owner),
                                                   1,
                                                   20,
                                                   -1,
                                                   -1,
                                                   -1,
                                                   false,
                                                   net::HouseType::cottage,
                                                   "",
                                                   {{300'000, 0, coin, "Pyreal", "Pyreals"},
                                                    {1, 0, writ, "Writ of Refuge", "Writs of Refuge"}},
                                                   {{30'000, 0, coin, "Pyreal", "Pyreals"}}});
    }
    static s2c::OwnedHouse owned(net::HouseType type, int paid) {
        return {100 * day,        130 * day, type, false, {}, {{30'000, paid, coin, "Pyreal", ""}},
                near_square(0, 0)};
    }
    std::string status_of(const net::ContractProgress& progress) {
        send(s2c::ContractUpdate{progress});
        return state().contracts.back().status(state().time);
    }
};

TEST_F(HousingAndCrafting, AnUstOpensWithNoWordToTheServer) {
    carry_ust_and_scrap();
    const auto opened = player.activate(first);
    EXPECT_THAT(take<c2s::Use>(), IsEmpty());
    EXPECT_EQ(player.outcome(opened), "done");
    EXPECT_EQ(state().salvage_tool, first);
    send(s2c::ItemRemoved{wire(first)});
    EXPECT_EQ(state().salvage_tool, ObjectId::none);
}

TEST_F(HousingAndCrafting, SalvagingEndsEvenWhenTheServerReportsNoResult) {
    carry_ust_and_scrap();
    const auto passed_over = player.salvage(std::array{second, second});
    EXPECT_THAT(take<c2s::SalvageItems>().at(0).items, ElementsAre(wire(second)));
    EXPECT_TRUE(state().busy);
    answer();
    EXPECT_EQ(player.outcome(passed_over), "Nothing was salvaged.");

    const auto filtered = player.salvage(std::array{second});
    answer(s2c::ItemRemoved{wire(second)});
    EXPECT_EQ(player.outcome(filtered), "done");
    EXPECT_FALSE(state().busy);
}

TEST_F(HousingAndCrafting, TheServersErrorIsTheReasonGiven) {
    carry_ust_and_scrap();
    const auto action = player.salvage(std::array{second});
    answer(s2c::Notice{net::ErrorCode::not_a_salvage_tool});
    EXPECT_EQ(player.outcome(action), "That is not a salvaging tool.");
    EXPECT_THAT(player.chat(), Not(HasSubstr("Nothing was")));
}

TEST_F(HousingAndCrafting, WhatIsRetainedIsNotSentToBeSalvaged) {
    carry_ust_and_scrap();
    send(s2c::ObjectBool{.object = wire(second), .key = net::BoolProperty::retained, .value = true});
    const auto action = player.salvage(std::array{second});
    EXPECT_THAT(take<c2s::SalvageItems>(), IsEmpty());
    EXPECT_EQ(player.outcome(action), "The Iron Axe cannot be salvaged.");
}

TEST_F(HousingAndCrafting, EachPongEndsItsOwnActionAndALateOneEndsNone) {
    const auto lost = player.filter(Topic::craft);
    run(31s);
    EXPECT_EQ(player.outcome(lost), "The server did not answer.");
    player.send(net::encode(c2s::Ping{}).value());
    const auto on = player.filter(Topic::magic), off = player.filter(Topic::magic, false);
    send(s2c::Pong{}, s2c::Pong{});
    EXPECT_EQ(player.outcome(on), "waiting");
    send(s2c::Squelches{.everyone = {{0x80}}}, s2c::Pong{}, s2c::Squelches{}, s2c::Pong{});
    EXPECT_EQ(player.outcome(on), "done");
    EXPECT_EQ(player.outcome(off), "done");
}

TEST_F(HousingAndCrafting, AnInscriptionKeepsItsLinesAndIsReadBack) {
    carry_ust_and_scrap();
    const auto action = player.inscribe(second, "\xEF\xBB\xBF caf\xC3\xA9\r\n100%s \r\n");
    EXPECT_EQ(take<c2s::Inscribe>().at(0).text, "cafe\n100%s");
    s2c::Appraisal theirs{.object = wire(second), .success = true};
    theirs.properties.strings.entries = {{net::StringProperty::inscription, "Mine"},
                                         {net::StringProperty::scribe_name, "Bo"}};
    answer(theirs);
    EXPECT_EQ(player.outcome(action), "Only Bo can change that inscription.");

    const auto too_long = player.inscribe(second, std::string(1001, 'a')),
               plain = player.inscribe(first, "a");
    EXPECT_THAT(take<c2s::Inscribe>(), IsEmpty());
    EXPECT_THAT(player.outcome(too_long), HasSubstr("1000"));
    EXPECT_EQ(player.outcome(plain), "That cannot be inscribed.");
}

TEST_F(HousingAndCrafting, ANewTitleDoesNotFailTheUseThatEarnedIt) {
    send(s2c::Titles{.shown = 1, .titles = {1}}, creature(first, "Herald", 1, 1));
    EXPECT_THAT(take<c2s::QueryHouse>(), SizeIs(1));
    const auto use = player.use(first);
    send(s2c::TitleAdded{demo::titles::warrior}, s2c::TransientText{"You have been granted a new title."},
         s2c::UseDone{});
    EXPECT_EQ(player.outcome(use), "done");
    EXPECT_THAT(player.chat(), HasSubstr("You have earned the title Warrior."));
    EXPECT_EQ(state().titles.shown, 1);
    EXPECT_EQ(player.title_name(900), "Title 900");

    const auto unearned = player.set_title(2), same = player.set_title(1);
    answer();
    EXPECT_EQ(player.outcome(unearned), "You have not earned that title.");
    EXPECT_EQ(player.outcome(same), "done");
}

TEST_F(HousingAndCrafting, ContractsReadAsTheirStageAndTimersSay) {
    constexpr std::uint32_t cull = demo::contracts::cull;
    constexpr double longest_time_span = 922337203685.4775;
    EXPECT_EQ(status_of({0, cull, 1}), "Available");
    EXPECT_EQ(status_of({0, cull, 2, -longest_time_span}), "In progress");
    EXPECT_EQ(status_of({0, cull, 5, 90}), "1/2 Grey Wolves (1m 30s left)");
    EXPECT_EQ(state().contracts.back().status(state().time + 91), "1/2 Grey Wolves (time is up)");
    EXPECT_EQ(status_of({0, cull, 3, 0, 7500}), "Done (again in 2h 5m)");
    EXPECT_EQ(state().contracts.back().status(state().time + 7501), "Available");
    EXPECT_EQ(status_of({0, cull, 3, 0, longest_time_span}), "Done");
    EXPECT_EQ(status_of({0, cull, 3}), "Available");
    EXPECT_EQ(status_of({0, demo::contracts::hearthstone, 3}), "Done");
    EXPECT_EQ(status_of({0, 999, ~0U, std::numeric_limits<double>::infinity()}), "In progress");
    EXPECT_EQ(state().contracts.back().terms->name, "Contract 999");
    EXPECT_THAT(state().contracts, SizeIs(3));
}

TEST_F(HousingAndCrafting, SquelchCommandsTakeRetailsFlags) {
    const auto tell = typed<c2s::SquelchCharacter>("/SQUELCH  -Tell  Bo Peep ");
    EXPECT_EQ(std::tie(tell.on, tell.name, tell.type), std::tuple(true, "Bo Peep", net::ChatType::tell));
    EXPECT_FALSE(typed<c2s::SquelchAccount>("/unsquelch -account Bo").on);
    send(s2c::Tell{"hi", "Cy", wire(other), wire(me), net::ChatType::tell});
    EXPECT_EQ(typed<c2s::SquelchCharacter>("/squelch -reply").name, "Cy");
    EXPECT_EQ(typed<c2s::SquelchEveryone>("/filter -combat_enemy").type, net::ChatType::combat_enemy);
    for (const char* line : {"/squelch -chat Bo", "/squelch -tell", "/filter gossip"}) player.submit(line);
    EXPECT_THAT(take<c2s::SquelchCharacter>(), IsEmpty());
    EXPECT_THAT(take<c2s::SquelchEveryone>(), IsEmpty());

    s2c::Squelches list{.everyone = {{0x20000}}};
    list.characters.add(wire(other), {std::vector(4, 0xCU), "Cy"});
    send(list);
    for (const char* line : {"/squelch", "/filter"}) player.submit(line);
    run();
    EXPECT_THAT(player.chat(), HasSubstr("  Cy: Speech, Tell\nYou filter Spellcasting.\n"));
}

TEST_F(HousingAndCrafting, APriceIsMetWithPyrealsThenNotesAndThePurchaseWaitsForTheHouse) {
    constexpr ObjectId spare{0x80000004};
    send(stack(first, 20630, 1, 250'000), stack(spare, 2627, 3, 300'000), stack(second, coin, 25'000));
    use_crystal();
    const auto lacking = player.buy_house(state().payment_for(state().house_offer->price));
    send(stack(third, writ, 2));
    EXPECT_EQ(player.outcome(lacking), "You need 1 more Writ of Refuge.");
    const auto payment = state().payment_for(state().house_offer->price);
    EXPECT_THAT(payment, ElementsAre(second, spare, third));

    const auto too_young = player.buy_house(payment);
    answer(s2c::NoticeWithText{net::ErrorCode::you_must_be_above_level_to_buy_house, "20"});
    EXPECT_EQ(player.outcome(too_young), "You must be above level 20 to buy this house.");

    const auto bought = player.buy_house(payment);
    answer(s2c::ItemRemoved{wire(second)}, s2c::ItemRemoved{wire(spare)});
    run(3s);
    EXPECT_EQ(player.outcome(bought), "waiting");
    send(owned(net::HouseType::cottage, 0));
    EXPECT_EQ(player.outcome(bought), "done");
}

TEST_F(HousingAndCrafting, RentIsNotPaidForAHouseWithNoOwner) {
    send(stack(first, coin, 25'000));
    use_crystal();
    const auto action = player.pay_rent(std::array{first});
    EXPECT_THAT(take<c2s::PayRent>(), IsEmpty());
    EXPECT_EQ(player.outcome(action), "Nobody owns this house.");
}

TEST_F(HousingAndCrafting, RentIsDueInThirtyDaysOrNinetyAndAPeriodLaterOncePaid) {
    const auto due_day = [&] { return state().house->rent_due().time_since_epoch().count() / day; };
    send(owned(net::HouseType::cottage, 29'999));
    EXPECT_EQ(due_day(), 160);
    send(owned(net::HouseType::cottage, 30'000));
    EXPECT_EQ(due_day(), 190);
    send(owned(net::HouseType::apartment, 0));
    EXPECT_EQ(due_day(), 220);
    send(s2c::HouseStatus{net::ErrorCode{2}});
    EXPECT_FALSE(state().house);
}

TEST_F(HousingAndCrafting, HouseAndAllegianceCommandsSendRetailsMessages) {
    EXPECT_EQ(typed<c2s::AddGuest>("/house Guest add Bo Peep").name, "Bo Peep");
    EXPECT_FALSE(typed<c2s::SetGuestStorage>("/house storage remove Bo").allowed);
    typed<c2s::AllowAllStorage>("/house storage add -all");
    EXPECT_TRUE(typed<c2s::SetAllegianceGuests>("/house guest add_allegiance").allowed);
    typed<c2s::BootAllGuests>("/house boot -all");
    EXPECT_TRUE(typed<c2s::ShowHooks>("/hou hooks ON").shown);
    EXPECT_EQ(typed<c2s::ListAvailableHouses>("/hslist Villa").type, net::HouseType::villa);
    EXPECT_EQ(typed<c2s::SetOfficer>("/allegiance officer add 2 Bo").level, 2);
    EXPECT_EQ(typed<c2s::SetMotd>("/motd set Be good").text, "Be good");
    EXPECT_TRUE(typed<c2s::BootFromAllegiance>("/allegiance boot -account Bo").whole_account);
    EXPECT_EQ(typed<c2s::AllegianceLockCommand>("/allegiance lock on").command, 2);
    EXPECT_EQ(typed<c2s::AllegianceHouseCommand>("/allegiance house storage close").command, 5);
    EXPECT_EQ(typed<c2s::BootFromAllegianceChat>("/allegiance chat kick Bo Peep, rude").reason, "rude");
    player.submit("/allegiance officer add 4 Bo");
    EXPECT_THAT(take<c2s::SetOfficer>(), IsEmpty());
}

}  // namespace
}  // namespace acdream::test
