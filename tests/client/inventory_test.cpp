#include "scripted_server.hpp"
#include "support/property.hpp"

namespace acdream::test {
namespace {

namespace slot = client::slot;

class Inventory : public ScriptedServerTest {
protected:
    void SetUp() override { enter(); }
    static s2c::CreateObject stack(ObjectId id, std::uint16_t size) {
        return item(id, {.name = "Herb",
                         .class_id = demo::classes::herb,
                         .item_type = net::item_type::spell_components,
                         .value = 3 * size,
                         .stack_size = size,
                         .max_stack_size = 10});
    }
    void wield_wand() {
        send(
            item(third,
                 {.item_type = net::item_type::caster, .wielder = wire(me), .wielded_location = slot::held}));
    }
};

TEST_F(Inventory, ContentsMayComeBeforeTheirContainer) {
    send(s2c::Contents{wire(first), {{wire(third)}, {wire(second)}}},
         item(second, {.container = wire(first)}),
         item(first, {.item_type = net::item_type::container, .item_capacity = 9}),
         item(third, {.container = wire(first)}));
    EXPECT_THAT(state().find(first)->items, ElementsAre(third, second));
    EXPECT_THAT(state().self()->packs, ElementsAre(first));
    EXPECT_TRUE(state().owns(third));
    EXPECT_EQ(state().open_container, ObjectId::none);
}

TEST_F(Inventory, LootGoesToThePackWithRoomAndTheChestClosesBehind) {
    constexpr ObjectId pack{0x80000010}, loot{0x80000011};
    send(stack(second, 1), stack(third, 1),
         item(pack, {.item_type = net::item_type::container, .item_capacity = 9}), chest(first, 2, 0),
         s2c::Contents{wire(first), {{wire(loot)}}}, item(loot, {.container = wire(first)}));
    EXPECT_EQ(state().open_container, first);
    const auto taking = player.activate(loot), again = player.activate(loot);
    EXPECT_EQ(take<c2s::PutInContainer>().at(0).container, wire(pack));
    EXPECT_TRUE(state().busy);
    send(s2c::ItemContained{wire(loot), wire(pack)});
    EXPECT_EQ(player.outcome(taking), "done");
    EXPECT_THAT(player.outcome(again), HasSubstr("busy"));
    EXPECT_TRUE(state().find(first)->items.empty());

    player.steer({.forward = {world::Motion::walk_backward}});
    run(5s);
    EXPECT_EQ(take<c2s::CloseContainer>().size(), 1);
    EXPECT_EQ(state().open_container, ObjectId::none);
}

TEST_F(Inventory, WieldingABowFirstPutsAwaySwordAndShield) {
    send(item(first, {.wielder = wire(me), .wielded_location = slot::melee}),
         item(second, {.wielder = wire(me), .wielded_location = slot::shield}),
         item(third, {.ammo_type = 1, .valid_locations = slot::missile}));
    const auto wielding = player.activate(third);
    for (const ObjectId old : {first, second}) {
        EXPECT_TRUE(take<c2s::Wield>().empty());
        EXPECT_EQ(take<c2s::PutInContainer>().at(0).item, wire(old));
        send(s2c::ItemContained{wire(old), wire(me)});
    }
    EXPECT_EQ(take<c2s::Wield>().at(0).location, slot::missile);
    send(s2c::ItemWielded{wire(third), slot::missile});
    EXPECT_EQ(player.outcome(wielding), "done");
    EXPECT_EQ(state().wielded(slot::any_weapon)->id, third);

    send(creature(other, "Bob", 3, 0));
    const auto dry = player.attack(other);
    send(item(first, {.ammo_type = 1, .wielder = wire(me), .wielded_location = slot::ammunition}));
    player.attack(other, client::AttackHeight::low, 2);
    send(in_mode(net::CombatMode::missile));
    run(1s);
    EXPECT_THAT(player.outcome(dry), HasSubstr("out of ammunition"));
    EXPECT_EQ(take<c2s::MissileAttack>().at(0).accuracy, 1);
}

TEST_F(Inventory, ARingTakesTheFreeFinger) {
    constexpr std::uint32_t fingers = slot::left_finger | slot::right_finger;
    send(item(first, {.wielder = wire(me), .wielded_location = slot::left_finger}),
         item(second, {.valid_locations = fingers}));
    player.wield(second);
    EXPECT_EQ(take<c2s::Wield>().at(0).location, slot::right_finger);
}

TEST_F(Inventory, StacksSplitAndMerge) {
    send(stack(first, 8), stack(second, 7));
    const auto too_many = player.drop(first, 9), merging = player.merge(first, second);
    EXPECT_EQ(take<c2s::MergeStacks>().at(0).amount, 3);
    send(s2c::StackSize{0, wire(first), 5, 15}, s2c::StackSize{0, wire(second), 10, 30});
    EXPECT_THAT(player.outcome(too_many), HasSubstr("from 1 to 8"));
    EXPECT_EQ(player.outcome(merging), "done");
    const auto dropping = player.drop(first, 2);
    EXPECT_EQ(take<c2s::SplitToGround>().at(0).amount, 2);
    send(s2c::TransientText{"Not here"}, s2c::ItemRefused{wire(first)});
    EXPECT_EQ(player.outcome(dropping), "Not here");
    EXPECT_EQ(state().find(first)->stack_size, 5);
}

TEST_F(Inventory, ABusyServerIsAskedAgainForAWhile) {
    send(stack(first, 1));
    const auto dropping = player.drop(first);
    for (int tries = 0; tries < 7; ++tries) {
        EXPECT_EQ(take<c2s::Drop>().size(), 1);
        EXPECT_EQ(player.outcome(dropping), "waiting");
        send(s2c::Notice{net::ErrorCode::youre_too_busy}, s2c::ItemRefused{wire(first)});
        run(400ms);
    }
    EXPECT_EQ(player.chat(), player.outcome(dropping) + '\n');
    EXPECT_THAT(player.chat(), HasSubstr("too busy"));
}

TEST_F(Inventory, ALateAnswerChangesTheStateButEndsNothingTwice) {
    send(stack(first, 1));
    const auto dropping = player.drop(first);
    run(31s);
    EXPECT_FALSE(state().busy);
    send(s2c::ItemDropped{wire(first)}, s2c::UpdatePosition{wire(first), near_square(1, 0)}, s2c::UseDone{});
    EXPECT_EQ(player.outcome(dropping), "The server did not answer.");
    EXPECT_FALSE(state().owns(first));
    EXPECT_NEAR(state().distance_to(first).value(), 1, 0.02);
}

TEST_F(Inventory, AVendorsPricesAreRoundedAsTheServerRoundsThem) {
    send(creature(third, "Trader", 1, 0), stack(first, 5),
         s2c::VendorStock{.vendor = wire(third),
                          .buys_types = net::item_type::spell_components,
                          .max_value = 1000,
                          .buy_rate = 0.5F,
                          .sell_rate = 1.25F,
                          .items = {{-1, wire(second), stack(second, 1).object.game}}});
    const client::Vendor& vendor = state().vendor.value();
    EXPECT_EQ(vendor.asks(vendor.wares.at(0).item, 13), 38 + 12);
    EXPECT_EQ(vendor.pays(*state().find(first)), 7);
    const auto buying = player.buy(std::array{client::Lot{second, 13}});
    send(s2c::ItemRefused{wire(me)}, s2c::UseDone{});
    EXPECT_NE(player.outcome(buying), "done");
    player.sell(std::array{first});
    EXPECT_EQ(take<c2s::Sell>().at(0).items.at(0).amount, 5);
}

TEST_F(Inventory, AFizzleIsAFailureThoughTheServerEndsItAsDone) {
    const auto bare_handed = player.cast(demo::spells::heal);
    wield_wand();
    const auto aimless = player.cast(demo::spells::flame_bolt),
               healing = player.cast(demo::spells::heal, third);
    EXPECT_EQ(take<c2s::SetCombatMode>().at(0).mode, net::CombatMode::magic);
    send(in_mode(net::CombatMode::magic));
    EXPECT_EQ(take<c2s::CastAt>().at(0).target, wire(me));
    send(s2c::Notice{net::ErrorCode::your_spell_fizzled}, s2c::UseDone{});
    EXPECT_THAT(player.outcome(bare_handed), HasSubstr("Wield a wand"));
    EXPECT_THAT(player.outcome(aimless), HasSubstr("Select a target"));
    EXPECT_EQ(player.outcome(healing), "Your spell fizzles.");
    EXPECT_EQ(player.all<client::event::ActionEnded>().back().code, 0x402);
}

TEST_F(Inventory, AFocusReplacesComponentsWithATaper) {
    send(stack(first, 4), stack(second, 3));
    ASSERT_EQ(player.components(demo::spells::heal).size(), 5);
    EXPECT_EQ(player.components(demo::spells::heal)[1].owned, 7);
    send(item(third, {.class_id = 15270}));
    ASSERT_EQ(player.components(demo::spells::heal).size(), 2);
    EXPECT_EQ(player.components(demo::spells::heal)[1].component, 188);
    EXPECT_EQ(player.components(demo::spells::flame_bolt).size(), 5);
}

TEST_F(Inventory, ANewTargetWaitsForTheOldAttackToStop) {
    const s2c::AttackDone stopped{net::ErrorCode::action_cancelled};
    send(creature(first, "Rat", 1, 1), creature(second, "Bat", -1, 1));
    player.attack(first, client::AttackHeight::high, 0.25F);
    player.set_option(client::Option::repeat_attacks, true);
    send(in_mode(net::CombatMode::melee));
    run(250ms);
    EXPECT_EQ(take<c2s::MeleeAttack>().at(0).height, net::AttackHeight::high);
    send(s2c::YouHit{"Rat", net::damage_type::fire, 0.5, 7}, s2c::AttackDone{});
    EXPECT_THAT(player.chat(), HasSubstr("You burn Rat for 7 points of fire damage!"));
    const auto attack = player.attack(second);
    EXPECT_EQ(take<c2s::CancelAttack>().size(), 1);
    EXPECT_TRUE(take<c2s::MeleeAttack>().empty());
    send(stopped);
    run(500ms);
    EXPECT_EQ(take<c2s::MeleeAttack>().at(0).target, wire(second));
    EXPECT_EQ(player.outcome(attack), "waiting");
    send(stopped);
    EXPECT_EQ(player.outcome(attack), "done");
    EXPECT_EQ(state().player.attacking, ObjectId::none);
}

TEST_F(Inventory, HitsAndKillsNameTheTargetOnlyIfItIsMeant) {
    send(creature(first, "Rat", 1, 1));
    player.attack(first);
    send(s2c::YouHit{"Rat"}, s2c::YouWereHit{"Bat"}, s2c::YouKilled{"You flatten Bat!"},
         s2c::YouKilled{"You flatten Rat!"});
    EXPECT_EQ(player.all<client::event::Blow>().at(0).target, first);
    EXPECT_EQ(player.all<client::event::Blow>().at(1).target, ObjectId::none);
    EXPECT_EQ(player.all<client::event::Killed>().at(0).target, ObjectId::none);
    EXPECT_EQ(player.all<client::event::Killed>().at(1).target, first);
}

TEST_F(Inventory, ABooksPagesComeWhenAskedFor) {
    send(stack(first, 1), s2c::Book{.book = wire(first), .pages = {{}, {}}});
    player.read_page(1);
    EXPECT_EQ(take<c2s::ReadPage>().at(0).index, 1);
    send(s2c::Page{wire(first), 1, {.text = "The end"}}, s2c::Page{wire(first), 2, {.text = "Beyond"}});
    ASSERT_EQ(state().book.value().pages.size(), 2);
    EXPECT_EQ(state().book->pages[1].text, "The end");
}

TEST_F(Inventory, ObjectMessagesInAnyOrderLeaveTheStateConsistent) {
    check_property(
        [](const std::vector<std::array<std::uint8_t, 3>>& script) {
            RecordingClient viewer;
            const auto feed = [&](const auto& message) {
                viewer.replay(net::encode(message, {0, wire(me)}).value(), true);
            };
            feed(s2c::PlayerIs{wire(me)});
            feed(creature(me, "Ann", 0, 0));
            constexpr std::array ids{me, first, second, third, ObjectId::none};
            for (const auto [kind, one, two] : script) {
                const ObjectId a = ids[one % ids.size()], b = ids[two % ids.size()];
                switch (kind % 13) {
                case 0: feed(item(a, {.container = wire(b)})); break;
                case 1: feed(chest(a, 1, 1)); break;
                case 2: feed(s2c::ItemContained{wire(a), wire(b), two}); break;
                case 3: feed(s2c::ItemWielded{wire(a), 1}); break;
                case 4: feed(s2c::ItemDropped{wire(a)}); break;
                case 5: feed(s2c::DeleteObject{wire(a)}); break;
                case 6: feed(s2c::Contents{wire(a), {{wire(b)}, {wire(first)}}}); break;
                case 7: feed(s2c::Attach{wire(a), wire(b)}); break;
                case 8: feed(s2c::UpdatePosition{wire(a), near_square(2, 2)}); break;
                case 9:
                    feed(s2c::ObjectInstance{0, wire(a), net::InstanceProperty::container, wire(b)});
                    break;
                case 10: feed(s2c::PickedUp{wire(a)}); break;
                case 11: feed(creature(a, "Any", 2, 0)); break;
                default: viewer.select(a);
                }
                RC_ASSERT(find_inconsistency(viewer.state()) == "");
                RC_ASSERT(viewer.state().self() != nullptr && viewer.state().self()->position);
            }
        },
        500);
}

}  // namespace
}  // namespace acdream::test
