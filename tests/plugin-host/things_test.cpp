#include "hosted.hpp"

namespace acdream::test {
namespace {

TEST_F(PlayingPlugin, BuysSplitsMergesGivesAndSells) {
    Visitor& bo = join("Bo");
    const sdk::ObjectId pack = find(classes::pack);
    ASSERT_EQ(how(actions.activate(find(classes::vendor))), "done");
    ASSERT_EQ(state.vendor().value().id, find(classes::vendor));
    sdk::ObjectId ware = 0;
    for (const sdk::Ware& each : state.wares())
        if (state.object(each.id)->weenie_class == classes::arrow) ware = each.id;
    const std::int64_t left = state.player()->coins - state.asking_price(ware, 30).value();
    ASSERT_EQ(how(actions.buy({{ware, 30}})), "done");
    EXPECT_EQ(state.player()->coins, left);

    const sdk::ObjectId arrows = find(classes::arrow);
    ASSERT_EQ(how(actions.move_item(arrows, pack, 1, 12)), "done");
    const sdk::ObjectId part = state.items(pack).at(1).id;
    EXPECT_EQ(state.object(part)->stack_size, 12);
    ASSERT_EQ(how(actions.merge(part, arrows, 5)), "done");
    EXPECT_EQ(state.object(part)->stack_size, 7);
    EXPECT_EQ(state.object(arrows)->stack_size, 23);

    const std::int64_t paid = state.paying_price(arrows).value();
    ASSERT_EQ(how(actions.sell({arrows})), "done");
    EXPECT_EQ(state.player()->coins, left + paid);
    EXPECT_EQ(how(actions.close_vendor()), "done");
    EXPECT_FALSE(state.vendor());
    ASSERT_EQ(how(actions.give(part, id_of(bo), 3)), "done");
    EXPECT_EQ(bo.count(classes::arrow), 3);
    EXPECT_EQ(ann.count(classes::arrow), 4);
}

TEST_F(PlayingPlugin, SalvagesAndTinkers) {
    int units = 0;
    events.on_salvage([&](const sdk::SalvageEvent& event) { units += event.units; }).keep();
    const sdk::ObjectId ust = conjure(classes::ust), sword = conjure(classes::sword);
    ASSERT_EQ(how(actions.use(ust)), "done");
    EXPECT_EQ(state.session().salvage_tool, ust);
    ASSERT_EQ(
        how(actions.salvage({conjure(classes::dagger), conjure(classes::dagger), conjure(classes::dagger)})),
        "done");
    EXPECT_EQ(units, 105);
    EXPECT_EQ(how(actions.close_salvage()), "done");
    EXPECT_EQ(state.session().salvage_tool, 0U);

    const sdk::ObjectId bag = find(classes::iron_salvage);
    EXPECT_EQ(state.name(ACDREAM_NAME_MATERIAL, state.object(bag)->material), "Iron");
    ASSERT_EQ(how(actions.use_on(bag, sword)), "done");
    const sdk::Question question = state.questions().at(0);
    ASSERT_EQ(how(actions.answer(question.kind, question.context, true)), "sent");
    ASSERT_EQ(how(actions.appraise(sword)), "done");
    EXPECT_EQ(state.appraisal(sword)->damage, 13U);
}

TEST_F(PlayingPlugin, InscribesAndWritesInABook) {
    const sdk::ObjectId book = conjure(classes::notebook);
    ASSERT_EQ(how(actions.inscribe(book, "For Bo")), "done");
    ASSERT_EQ(how(actions.use(book)), "done");
    EXPECT_EQ(state.book()->inscription, "For Bo");
    EXPECT_EQ(state.book()->scribe, "Ann");
    EXPECT_EQ(how(actions.write_page(0, "One")), "done");
    EXPECT_EQ(how(actions.write_page(1, "Two")), "done");
    EXPECT_EQ(how(actions.delete_page(0)), "done");
    ASSERT_EQ(how(actions.read_page(0)), "done");
    ASSERT_EQ(state.pages().size(), 1U);
    EXPECT_EQ(state.pages()[0].text, "Two");
    EXPECT_TRUE(state.pages()[0].writable);
}

TEST_F(PlayingPlugin, BuysSharesAndAbandonsAHouse) {
    Visitor& bo = join("Bo");
    conjure(classes::pyreal, 500);
    conjure(classes::pelt);
    ASSERT_EQ(how(actions.use(find(classes::covenant_crystal))), "done");
    EXPECT_TRUE(state.house_offer().value().for_sale);
    const sdk::HouseCost price = state.house_costs(ACDREAM_BILL_OFFER_PRICE).at(0);
    EXPECT_EQ(std::tuple(price.weenie_class, price.needed), std::tuple(classes::pyreal, 400));
    ASSERT_EQ(how(actions.buy_house(state.payment_for(ACDREAM_BILL_OFFER_PRICE))), "done");
    EXPECT_EQ(state.house().value().kind, std::uint32_t{ACDREAM_HOUSE_COTTAGE});
    EXPECT_TRUE(state.house()->owes_rent);
    ASSERT_EQ(how(actions.pay_rent(state.payment_for(ACDREAM_BILL_OWN_RENT))), "done");
    EXPECT_EQ(state.house_costs(ACDREAM_BILL_OWN_RENT).at(0).paid, 100);
    EXPECT_FALSE(state.house()->owes_rent);
    EXPECT_EQ(how(actions.close_house_offer()), "done");
    EXPECT_FALSE(state.house_offer());

    EXPECT_EQ(how(actions.set_guest("bo", ACDREAM_GUEST_STORAGE)), "done");
    EXPECT_EQ(how(actions.open_house(true)), "done");
    EXPECT_EQ(how(actions.refresh_house()), "done");
    const sdk::Guest invited = state.guests().at(0);
    EXPECT_EQ(std::tuple(invited.id, invited.name, invited.right),
              std::tuple(id_of(bo), "Bo", std::uint32_t{ACDREAM_GUEST_STORAGE}));
    EXPECT_TRUE(state.house()->open);

    ASSERT_GT(sdk::distance(state.self()->position, state.house()->position), 2);
    ASSERT_EQ(how(actions.recall_to_house()), "done");
    run(3s);
    EXPECT_LT(sdk::distance(state.self()->position, state.house()->position), 1);
    EXPECT_EQ(how(actions.abandon_house()), "done");
    EXPECT_FALSE(state.house());
}

}  // namespace
}  // namespace acdream::test
