#include "scripted_server.hpp"

namespace acdream::test {
namespace {

using client::ActionResult;

class ItemRules : public ScriptedServerTest {
protected:
    static net::GameDescription arrows(std::uint16_t count) {
        return {.name = "Arrow", .class_id = 300, .stack_size = count, .max_stack_size = 100};
    }
    static s2c::CreateObject on_ground(ObjectId id, net::GameDescription game, float north = 2) {
        s2c::CreateObject made = chest(id, 0, north);
        made.object.game = std::move(game);
        return made;
    }
    void walk_player_to(ObjectId target) {
        send(s2c::UpdateMotion{
            .object = wire(me),
            .movement = {.type = net::MovementType::move_to_object,
                         .target = wire(target),
                         .parameters = {.flags = net::move_flag::can_walk | net::move_flag::move_towards,
                                        .distance_to_object = 0.6F,
                                        .fail_distance = 1000,
                                        .speed = 1}}});
    }
};

TEST_F(ItemRules, APickUpJoinsAStackThatHasRoomForAllOfIt) {
    enter();
    send(item(first, arrows(90)), on_ground(second, arrows(10)), on_ground(third, arrows(11)));
    player.pick_up(third);
    EXPECT_EQ(take<c2s::PutInContainer>().size(), 1);
    send(s2c::ItemRefused{wire(third)});

    const auto picking = player.pick_up(second);
    const auto merges = take<c2s::MergeStacks>();
    ASSERT_EQ(merges.size(), 1);
    EXPECT_EQ(merges[0].amount, 10);
    send(s2c::ItemRemoved{wire(second)}, s2c::StackSize{.item = wire(first), .size = 100});
    EXPECT_EQ(player.result(picking), ActionResult::done);
}

TEST_F(ItemRules, AShortcutFollowsAStackThatIsMergedAway) {
    enter();
    send(item(first, arrows(5)), item(second, arrows(10)));
    player.set_shortcut(3, first);
    player.merge(first, second);
    send(s2c::ItemRemoved{wire(first)}, s2c::StackSize{.item = wire(second), .size = 15});
    EXPECT_EQ(state().player.shortcuts[3], second);
}

TEST_F(ItemRules, ADropOnAFullPackGoesToOneWithRoom) {
    enter();
    net::GameDescription inside = arrows(100);
    inside.container = wire(first);
    send(item(first, {.item_type = net::item_type::container, .item_capacity = 1}), item(second, inside),
         on_ground(third, arrows(1)));
    player.put_in_pack(third, first);
    EXPECT_EQ(take<c2s::PutInContainer>().at(0).container, wire(me));
}

TEST(Vendors, BuyWithinTheirLimitsAndNothingRetained) {
    const client::Vendor vendor{.buys_types = ~0U, .least_value = 10, .greatest_value = 100};
    const auto refusal = [&](client::Object item) {
        item.name = "It";
        if (item.type == 0) item.type = net::item_type::gem;
        EXPECT_EQ(vendor.pays(item).has_value(), vendor.refusal(item).empty());
        return vendor.refusal(item);
    };
    EXPECT_EQ(refusal({.value = 10}), "");
    EXPECT_EQ(refusal({.value = 1000, .stack_size = 10}), "");
    EXPECT_EQ(refusal({.type = net::item_type::promissory_note, .value = 1000}), "");
    EXPECT_THAT(refusal({.value = 101}), HasSubstr("too valuable"));
    EXPECT_THAT(refusal({.value = 90, .stack_size = 10}), HasSubstr("too cheap"));
    EXPECT_THAT(refusal({.flags = net::trait::retained, .value = 50}), HasSubstr("retained"));
    EXPECT_THAT(refusal({.value = 50, .items = {ObjectId{1}}}), HasSubstr("Empty"));
}

TEST_F(ItemRules, AnAltarIsUsedOnlyAfterYes) {
    enter();
    send(on_ground(first, {.name = "Altar", .traits = net::trait::stuck | net::trait::pk_switch}));
    const auto declined = player.activate(first);
    player.answer(state().confirmations.at(0), false);
    EXPECT_TRUE(take<c2s::Use>().empty());
    EXPECT_EQ(player.result(declined), ActionResult::cancelled);

    const auto ignored = player.use(first);
    run(31s);
    EXPECT_EQ(player.result(ignored), ActionResult::timed_out);
    EXPECT_TRUE(state().confirmations.empty());

    const auto agreed = player.use(first);
    EXPECT_THAT(state().confirmations.at(0).question, HasSubstr("player killer"));
    player.answer(state().confirmations.at(0), true);
    EXPECT_EQ(take<c2s::Use>().size(), 1);
    send(s2c::UseDone{});
    EXPECT_EQ(player.result(agreed), ActionResult::done);
}

TEST_F(ItemRules, OnlyAnEmptyManaStoneAsksBeforeItIsUsed) {
    enter();
    send(item(first, {.item_type = net::item_type::mana_stone}), item(third, {.name = "Ring"}),
         item(second, {.item_type = net::item_type::mana_stone, .icon_effects = 1}));
    player.use_on(second, third);
    EXPECT_EQ(take<c2s::UseOn>().size(), 1);
    send(s2c::UseDone{});
    player.use_on(first, third);
    EXPECT_TRUE(take<c2s::UseOn>().empty());
    EXPECT_THAT(state().confirmations.at(0).question, HasSubstr("destroy the Ring"));
}

TEST_F(ItemRules, TheClientSaysThatAChestIsLocked) {
    enter();
    send(chest(first, 0, 2));
    const auto opening = player.use(first);
    send(s2c::UseDone{});
    EXPECT_EQ(player.outcome(opening), "The Chest is locked.");
}

TEST_F(ItemRules, ATetheredWeaponGoesToTheLeftHand) {
    enter();
    send(item(first, {.traits = net::trait::wield_left, .valid_locations = net::equip::melee_weapon}));
    player.activate(first);
    EXPECT_EQ(take<c2s::Wield>().at(0).location, net::equip::shield);
}

TEST_F(ItemRules, ASecondUseReplacesOneThatIsStillBeingWalkedTo) {
    enter();
    send(on_ground(first, {.name = "Door"}, 15), on_ground(second, {.name = "Lever"}, -15));
    const auto old = player.use(first);
    const auto early = player.use(second);
    walk_player_to(first);
    EXPECT_EQ(player.result(early), ActionResult::busy);

    const auto latest = player.use(second);
    EXPECT_EQ(take<c2s::Use>().size(), 2);
    EXPECT_EQ(player.result(old), ActionResult::cancelled);
    send(s2c::UseDone{});
    EXPECT_EQ(player.outcome(latest), "waiting") << "that answered the first";
    send(s2c::UseDone{});
    EXPECT_EQ(player.result(latest), ActionResult::done);
}

TEST_F(ItemRules, AUseReplacesAPickUpThatIsStillBeingWalkedTo) {
    enter();
    send(on_ground(first, arrows(1), 15), on_ground(second, {.name = "Lever"}, -15));
    player.pick_up(first);
    walk_player_to(first);
    const auto latest = player.use(second);
    send(s2c::ItemRefused{wire(first), net::ErrorCode::action_cancelled}, s2c::UseDone{});
    EXPECT_EQ(player.result(latest), ActionResult::done);
}

TEST_F(ItemRules, AWatchedAppraisalIsRefreshedInCombatAndWhenTheObjectChanges) {
    enter();
    send(creature(first, "Rat", 0, 3));
    player.watch_appraisal(first);
    run(2s);
    EXPECT_TRUE(take<c2s::Appraise>().empty());
    send(s2c::ObjectInt{.object = wire(first), .key = net::IntProperty::level, .value = 2});
    EXPECT_EQ(take<c2s::Appraise>().size(), 1);

    send(s2c::Appraisal{.object = wire(first)}, in_mode(net::CombatMode::melee));
    run(3s);
    EXPECT_EQ(take<c2s::Appraise>().size(), 1) << "no other until it is answered";
    send(s2c::Appraisal{.object = wire(first)});
    player.watch_appraisal(ObjectId::none);
    run(2s);
    EXPECT_TRUE(take<c2s::Appraise>().empty());
}

}  // namespace
}  // namespace acdream::test
