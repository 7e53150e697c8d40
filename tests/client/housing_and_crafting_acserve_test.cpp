#include "serve/practice.hpp"

#include <fmt/core.h>

namespace acdream::test {
namespace {

using client::GuestRight;
using client::ObjectId;
using client::Topic;

class HousingAndCraftingOnAcserve : public GameplayTest {
protected:
    ObjectId conjure(PlayerClient& test_client, std::uint32_t class_id, int amount = 1) {
        test_client.submit(fmt::format("@ci {} {}", class_id, amount));
        run(500ms);
        return test_client.state().self()->items.front();
    }
    void come_back(PlayerClient& test_client, std::chrono::hours later = {}) {
        const std::string name = test_client.state().self()->name;
        test_client.disconnect();
        run(10s);
        now += later;
        run(1s);
        test_client.connect(network.link(), {name, "secret"}, name);
        ASSERT_TRUE(run_until([&] { return test_client.state().stage == client::Stage::playing; }));
        run(1s);
    }
    void use_crystal(PlayerClient& test_client) {
        ASSERT_EQ(finish(test_client, test_client.use(test_client.find(classes::covenant_crystal))), "");
        ASSERT_TRUE(test_client.state().house_offer);
    }
    void buy_house(PlayerClient& test_client) {
        conjure(test_client, classes::pyreal, 500);
        conjure(test_client, classes::pelt, 2);
        use_crystal(test_client);
        ASSERT_EQ(finish(test_client, test_client.buy_house(test_client.state().payment_for(
                                          test_client.state().house_offer->price))),
                  "");
    }
    std::string pay_rent(PlayerClient& test_client) {
        return finish(test_client, test_client.pay_rent(test_client.state().payment_for(
                                       test_client.state().house_offer->rent)));
    }

    PlayerClient& ann = join("Ann");
};

TEST_F(HousingAndCraftingOnAcserve, ScrapIsSalvagedAndAFullBagImprovesASword) {
    const std::array scrap{conjure(ann, classes::dagger), conjure(ann, classes::dagger),
                           conjure(ann, classes::dagger)};
    EXPECT_EQ(finish(ann, ann.salvage(scrap)), "You need an Ust to salvage.");
    buy(ann, classes::ust);
    ASSERT_EQ(finish(ann, ann.salvage(scrap)), "");
    EXPECT_TRUE(ann.heard("You obtain 105 Iron (workmanship 5.00) by your skill in Salvaging."));
    EXPECT_EQ(ann.count(classes::dagger), 0);

    const ObjectId bag = ann.find(classes::iron_salvage), sword = conjure(ann, classes::sword);
    EXPECT_EQ(ann.full_name(*ann.state().find(bag)), "Iron Salvage (100)");
    for (const bool yes : {false, true}) {
        ASSERT_EQ(finish(ann, ann.use_on(bag, sword)), "");
        ASSERT_EQ(ann.state().confirmations.size(), 1);
        ann.answer(ann.state().confirmations.front(), yes);
        EXPECT_EQ(finish(ann, ann.appraise(sword)), "");
        EXPECT_EQ(ann.state().owns(bag), !yes);
        EXPECT_EQ(ann.state().appraisals.at(sword).weapon->damage, yes ? 13 : 12);
    }
    EXPECT_EQ(finish(ann, ann.use_on(ann.find(classes::iron_salvage), sword)),
              "You do not meet the requirements to craft that.");
}

TEST_F(HousingAndCraftingOnAcserve, OnlyItsScribeChangesAnInscriptionAndOnlyItsAuthorAPage) {
    PlayerClient& bo = join("Bo");
    const ObjectId book = conjure(ann, classes::notebook);
    EXPECT_EQ(finish(ann, ann.inscribe(book, "For Bo")), "");
    ASSERT_EQ(finish(ann, ann.use(book)), "");
    EXPECT_EQ(finish(ann, ann.write_page(0, "One")), "");
    EXPECT_EQ(finish(ann, ann.write_page(1, "Two")), "");
    EXPECT_EQ(finish(ann, ann.delete_page(0)), "");
    EXPECT_EQ(finish(ann, ann.write_page(2, "Far")), "There is no such page.");
    ASSERT_EQ(finish(ann, ann.give(book, bo.id())), "");

    EXPECT_EQ(finish(bo, bo.inscribe(book, "")), "Only Ann can change that inscription.");
    ASSERT_EQ(finish(bo, bo.use(book)), "");
    bo.read_page(0);
    EXPECT_EQ(finish(bo, bo.write_page(0, "Mine")), "Only its author can change that page.");
    EXPECT_EQ(bo.state().book->inscription, "For Bo");
    EXPECT_EQ(bo.state().book->pages.at(0).text, "Two");
}

TEST_F(HousingAndCraftingOnAcserve, TitlesContractsSquelchesAndTheCorpseOutlastLoggingOff) {
    join("Bo");
    EXPECT_EQ(finish(ann, ann.set_title(demo::titles::vagabond)), "");
    EXPECT_EQ(finish(ann, ann.use(ann.find(classes::guide))), "");
    EXPECT_EQ(finish(ann, ann.use(conjure(ann, classes::cull_contract))), "");
    EXPECT_EQ(finish(ann, ann.abandon_contract(demo::contracts::hearthstone)), "");
    EXPECT_EQ(finish(ann, ann.squelch("bo", true, Topic::emote)), "");
    const std::string place = map_coordinates(*ann.state().self()->position);
    ann.submit("/die");
    ann.answer(ann.state().confirmations.front(), true);
    run(10s);
    come_back(ann);
    EXPECT_EQ(ann.title_name(ann.state().titles.shown), "Vagabond");
    ASSERT_EQ(ann.state().contracts.size(), 1);
    EXPECT_THAT(ann.state().contracts[0].status(ann.state().time),
                testing::StartsWith("0/2 Grey Wolves (14m"));
    EXPECT_TRUE(ann.state().squelches.at(0).topics.has(Topic::emote));
    ann.submit("/corpse");
    run(100ms);
    EXPECT_TRUE(ann.heard("You last died outdoors at " + place));
}

TEST_F(HousingAndCraftingOnAcserve, FinishingTheQuestEndsItsContractAndEarnsATitle) {
    EXPECT_EQ(finish(ann, ann.give(conjure(ann, classes::hearthstone), ann.find(classes::guide))), "");
    run(2s);
    EXPECT_EQ(ann.state().contracts.at(0).status(ann.state().time), "Done");
    EXPECT_THAT(ann.state().titles.earned, testing::Contains(demo::titles::warrior));
}

TEST_F(HousingAndCraftingOnAcserve, ASquelchHoldsBackJustWhatItNames) {
    PlayerClient& bo = join("Bo");
    const auto gets_through = [&] {
        ann.transcript.clear();
        bo.say("aloud");
        bo.tell("Ann", "whispered");
        run(1s);
        return std::pair{ann.heard("aloud"), ann.heard("whispered")};
    };
    EXPECT_EQ(finish(ann, ann.squelch("Bo")), "");
    EXPECT_EQ(gets_through(), std::pair(false, false));
    EXPECT_EQ(finish(ann, ann.squelch("Bo", false, Topic::tell)), "");
    EXPECT_EQ(gets_through(), std::pair(false, true));
    EXPECT_EQ(finish(ann, ann.squelch("Bo", false)), "");
    EXPECT_EQ(finish(ann, ann.filter(Topic::tell)), "");
    EXPECT_EQ(gets_through(), std::pair(true, false));
    EXPECT_EQ(finish(ann, ann.filter(Topic::all, false)), "");
    EXPECT_EQ(finish(ann, ann.squelch_account("Bo")), "");
    EXPECT_EQ(finish(ann, ann.squelch("Bo", false)), "The whole account of Bo is still squelched.");
    EXPECT_EQ(gets_through(), std::pair(false, false));
    EXPECT_EQ(finish(ann, ann.squelch_account("Bo", false)), "");
    EXPECT_EQ(gets_through(), std::pair(true, true));
    EXPECT_EQ(finish(ann, ann.squelch("Nobody")), "Nothing was changed.");
    EXPECT_TRUE(ann.heard("Nobody not found."));
}

TEST_F(HousingAndCraftingOnAcserve, AHouseIsBoughtSharedRecalledToAndAbandoned) {
    PlayerClient& bo = join("Bo");
    buy_house(ann);
    EXPECT_EQ(ann.count(classes::pyreal), 250);
    EXPECT_EQ(ann.count(classes::pelt), 1);
    use_crystal(bo);
    EXPECT_EQ(finish(bo, bo.buy_house({})), "This house is not for sale.");
    EXPECT_EQ(pay_rent(bo), "");

    for (const GuestRight right :
         {GuestRight::storage, GuestRight::visit, GuestRight::none, GuestRight::visit})
        EXPECT_EQ(finish(ann, ann.set_guest("bo", right)), "");
    EXPECT_EQ(finish(ann, ann.open_house(true)), "");
    ann.submit("/house guest list");
    walk(ann, {{98, 106, demo::town_height}});
    EXPECT_TRUE(ann.heard("Your house is open to everyone, and has these guests:\n  Bo\n"));
    EXPECT_FALSE(ann.state().house_offer);
    ann.submit("/house recall");
    run(8s);
    EXPECT_NEAR(ann.state().self()->position->frame.origin.x(), ann.state().house->position->frame.origin.x(),
                1);

    for (const bool yes : {false, true}) {
        ann.submit("/house abandon");
        ann.answer(ann.state().confirmations.at(0), yes);
        run(1s);
        EXPECT_EQ(ann.state().house.has_value(), !yes);
    }
}

TEST_F(HousingAndCraftingOnAcserve, RentKeepsAHouseForOnePeriodMore) {
    buy_house(ann);
    const auto first_due = ann.state().house->rent_due();
    EXPECT_EQ(first_due - ann.state().house->bought, std::chrono::days{30});
    EXPECT_EQ(pay_rent(ann), "");
    EXPECT_EQ(pay_rent(ann), "No rent is owed, and it cannot be paid ahead.");
    come_back(ann, std::chrono::days{31});
    ASSERT_TRUE(ann.state().house);
    EXPECT_TRUE(ann.state().house->owes_rent());
    EXPECT_EQ(ann.state().house->rent_due() - first_due, std::chrono::days{30});
    come_back(ann, std::chrono::days{31});
    EXPECT_FALSE(ann.state().house);
}

}  // namespace
}  // namespace acdream::test
