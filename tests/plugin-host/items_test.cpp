#include "fixtures.hpp"

namespace acdream::test {
namespace {

TEST_F(PlayingPlugin, BuysSplitsMergesGivesAndSells) {
    PlayerClient& bo = join("Bo");
    const sdk::ObjectId pack = find(classes::pack);
    ASSERT_EQ(outcome_text(actions.activate(find(classes::vendor))), "done");
    ASSERT_EQ(state.vendor().value().id, find(classes::vendor));
    sdk::ObjectId ware = 0;
    for (const sdk::Ware& each : state.wares())
        if (state.object(each.id)->weenie_class == classes::arrow) ware = each.id;
    const std::int64_t left = state.player()->coins - state.asking_price(ware, 30).value();
    ASSERT_EQ(outcome_text(actions.buy({{ware, 30}})), "done");
    EXPECT_EQ(state.player()->coins, left);

    const sdk::ObjectId arrows = find(classes::arrow);
    ASSERT_EQ(outcome_text(actions.move_item(arrows, pack, 1, 12)), "done");
    const sdk::ObjectId part = state.items(pack).at(1).id;
    EXPECT_EQ(state.object(part)->stack_size, 12);
    ASSERT_EQ(outcome_text(actions.merge(part, arrows, 5)), "done");
    EXPECT_EQ(state.object(part)->stack_size, 7);
    EXPECT_EQ(state.object(arrows)->stack_size, 23);

    const std::int64_t paid = state.paying_price(arrows).value();
    ASSERT_EQ(outcome_text(actions.sell({arrows})), "done");
    EXPECT_EQ(state.player()->coins, left + paid);
    EXPECT_EQ(outcome_text(actions.close_vendor()), "done");
    EXPECT_FALSE(state.vendor());
    ASSERT_EQ(outcome_text(actions.give(part, id_of(bo), 3)), "done");
    EXPECT_EQ(bo.count(classes::arrow), 3);
    EXPECT_EQ(ann.count(classes::arrow), 4);
}

TEST_F(PlayingPlugin, SalvagesAndTinkers) {
    int units = 0;
    events.on_salvage([&](const sdk::SalvageEvent& event) { units += event.units; }).keep();
    const sdk::ObjectId ust = create_item(classes::ust), sword = create_item(classes::sword);
    ASSERT_EQ(outcome_text(actions.use(ust)), "done");
    EXPECT_EQ(state.session().salvage_tool, ust);
    ASSERT_EQ(outcome_text(actions.salvage({create_item(classes::dagger), create_item(classes::dagger),
                                            create_item(classes::dagger)})),
              "done");
    EXPECT_EQ(units, 105);
    EXPECT_EQ(outcome_text(actions.close_salvage()), "done");
    EXPECT_EQ(state.session().salvage_tool, 0U);

    const sdk::ObjectId bag = find(classes::iron_salvage);
    EXPECT_EQ(state.name(ACDREAM_NAME_MATERIAL, state.object(bag)->material), "Iron");
    ASSERT_EQ(outcome_text(actions.use_on(bag, sword)), "done");
    const sdk::Question question = state.questions().at(0);
    ASSERT_EQ(outcome_text(actions.answer(question.kind, question.context, true)), "sent");
    ASSERT_EQ(outcome_text(actions.appraise(sword)), "done");
    EXPECT_EQ(state.appraisal(sword)->damage, 13U);
}

TEST_F(PlayingPlugin, InscribesAndWritesInABook) {
    const sdk::ObjectId book = create_item(classes::notebook);
    ASSERT_EQ(outcome_text(actions.inscribe(book, "For Bo")), "done");
    ASSERT_EQ(outcome_text(actions.use(book)), "done");
    EXPECT_EQ(state.book()->inscription, "For Bo");
    EXPECT_EQ(state.book()->scribe, "Ann");
    EXPECT_EQ(outcome_text(actions.write_page(0, "One")), "done");
    EXPECT_EQ(outcome_text(actions.write_page(1, "Two")), "done");
    EXPECT_EQ(outcome_text(actions.delete_page(0)), "done");
    ASSERT_EQ(outcome_text(actions.read_page(0)), "done");
    ASSERT_EQ(state.pages().size(), 1U);
    EXPECT_EQ(state.pages()[0].text, "Two");
    EXPECT_TRUE(state.pages()[0].writable);
}

TEST_F(PlayingPlugin, BuysSharesAndAbandonsAHouse) {
    PlayerClient& bo = join("Bo");
    create_item(classes::pyreal, 500);
    create_item(classes::pelt);
    ASSERT_EQ(outcome_text(actions.use(find(classes::covenant_crystal))), "done");
    EXPECT_TRUE(state.house_offer().value().for_sale);
    const sdk::HouseCost price = state.house_costs(ACDREAM_BILL_OFFER_PRICE).at(0);
    EXPECT_EQ(std::tuple(price.weenie_class, price.needed), std::tuple(classes::pyreal, 400));
    ASSERT_EQ(outcome_text(actions.buy_house(state.payment_for(ACDREAM_BILL_OFFER_PRICE))), "done");
    EXPECT_EQ(state.house().value().kind, std::uint32_t{ACDREAM_HOUSE_COTTAGE});
    EXPECT_TRUE(state.house()->owes_rent);
    ASSERT_EQ(outcome_text(actions.pay_rent(state.payment_for(ACDREAM_BILL_OWN_RENT))), "done");
    EXPECT_EQ(state.house_costs(ACDREAM_BILL_OWN_RENT).at(0).paid, 100);
    EXPECT_FALSE(state.house()->owes_rent);
    EXPECT_EQ(outcome_text(actions.close_house_offer()), "done");
    EXPECT_FALSE(state.house_offer());

    EXPECT_EQ(outcome_text(actions.set_guest("bo", ACDREAM_GUEST_STORAGE)), "done");
    EXPECT_EQ(outcome_text(actions.open_house(true)), "done");
    EXPECT_EQ(outcome_text(actions.refresh_house()), "done");
    const sdk::Guest invited = state.guests().at(0);
    EXPECT_EQ(std::tuple(invited.id, invited.name, invited.right),
              std::tuple(id_of(bo), "Bo", std::uint32_t{ACDREAM_GUEST_STORAGE}));
    EXPECT_TRUE(state.house()->open);

    ASSERT_GT(sdk::distance(state.self()->position, state.house()->position), 2);
    ASSERT_EQ(outcome_text(actions.recall_to_house()), "done");
    run(3s);
    EXPECT_LT(sdk::distance(state.self()->position, state.house()->position), 1);
    EXPECT_EQ(outcome_text(actions.abandon_house()), "done");
    EXPECT_FALSE(state.house());
}

}  // namespace
}  // namespace acdream::test
