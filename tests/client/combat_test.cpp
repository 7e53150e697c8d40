#include "scripted_server.hpp"

#include <acdream/client/spells.hpp>
#include <acdream/client/targeting.hpp>

namespace acdream::test {
namespace {

using client::ActionResult;
using client::AttackHeight;
using client::Option;
using client::TargetKind;

class CombatRules : public ScriptedServerTest {
protected:
    static s2c::CreateObject monster(ObjectId id, std::string name, float north) {
        s2c::CreateObject made = creature(id, std::move(name), 0, north);
        made.object.game.traits |= net::trait::attackable;
        made.object.game.radar_behavior = net::RadarBehavior{4};
        return made;
    }
    void enter_melee() {
        description.options.options = net::option_bit::auto_repeat_attack | net::option_bit::auto_target;
        enter();
        send(monster(first, "Rat", 3), monster(second, "Wolf", 6), in_mode(net::CombatMode::melee));
    }
    static physics::MotionInput forward() { return {.forward = {world::Motion::walk_forward}}; }
};

TEST_F(CombatRules, AnAttackIsSentWhenThePowerBarHasFilled) {
    enter_melee();
    player.attack(first, AttackHeight::high, 1);
    run(800ms);
    EXPECT_NEAR(state().player.attack_power.value(), 0.8F, 0.05F);
    EXPECT_TRUE(take<c2s::MeleeAttack>().empty());
    run(100ms);
    EXPECT_EQ(take<c2s::MeleeAttack>().size(), 1);
    EXPECT_FALSE(state().player.attack_power);

    // The server delays the following swings itself.
    player.attack(first, AttackHeight::low, 0.9F);
    EXPECT_EQ(take<c2s::MeleeAttack>().at(0).power, 0.9F);
}

TEST_F(CombatRules, TheBarFillsFasterWithAWeaponInEachHand) {
    enter_melee();
    send(item(third, {.item_type = net::item_type::melee_weapon,
                      .wielder = wire(me),
                      .wielded_location = net::equip::shield}));
    player.attack(first, AttackHeight::high, 1);
    run(775ms);
    EXPECT_EQ(take<c2s::MeleeAttack>().size(), 1);
}

TEST_F(CombatRules, AMovementKeyCancelsAnAttackAndALateMoveToDoesNotPullThePlayerBack) {
    enter_melee();
    const auto attack = player.attack(first, AttackHeight::medium, 0);
    run();
    player.steer({.forward = {world::Motion::walk_backward}});
    EXPECT_EQ(take<c2s::CancelAttack>().size(), 1);
    send(s2c::UpdateMotion{.object = wire(me),
                           .movement = {.type = net::MovementType::move_to_object, .target = wire(first)}});
    EXPECT_LT(state().self()->body->motion().forward.speed, 0);
    send(s2c::AttackDone{net::ErrorCode::action_cancelled});
    EXPECT_EQ(player.outcome(attack), "done");
    EXPECT_EQ(state().player.attacking, ObjectId::none);
}

TEST_F(CombatRules, AKeyDropsAnAttackThatIsStillChargingButLettingGoOfOneDoesNot) {
    enter_melee();
    player.steer(forward());
    const auto kept = player.attack(first, AttackHeight::medium, 1);
    player.steer({});
    run();
    EXPECT_EQ(player.outcome(kept), "waiting");
    player.steer(forward());
    run(2s);
    EXPECT_EQ(player.outcome(kept), "done");
    EXPECT_TRUE(take<c2s::MeleeAttack>().empty());
    EXPECT_TRUE(take<c2s::CancelAttack>().empty());
}

TEST_F(CombatRules, WithoutRepeatingAnAttackEndsAtItsFirstAnswer) {
    enter_melee();
    player.set_option(Option::repeat_attacks, false);
    const auto attack = player.attack(first, AttackHeight::medium, 0);
    send(s2c::AttackDone{});
    EXPECT_EQ(player.outcome(attack), "done");
}

TEST_F(CombatRules, AutoTargetTakesTheNearestMonsterForAnAttackAndAfterAKill) {
    enter_melee();
    s2c::CreateObject pet = monster(third, "Pet", 1);
    pet.object.game.pet_owner = wire(other);
    send(pet);
    player.attack(ObjectId::none, AttackHeight::medium, 0);
    EXPECT_EQ(take<c2s::MeleeAttack>().at(0).target, wire(first));
    send(s2c::Health{wire(first), 0});
    EXPECT_EQ(state().selection, second);

    player.select(ObjectId::none);
    run();
    EXPECT_EQ(state().selection, ObjectId::none) << "the player cleared it";
    player.set_option(Option::auto_target, false);
    const auto refused = player.attack(ObjectId::none);
    run();
    EXPECT_EQ(player.result(refused), ActionResult::refused);
    EXPECT_EQ(state().selection, ObjectId::none);
}

TEST_F(CombatRules, PlayersAreHostileOnlyWithTheSamePkStatus) {
    enter_melee();
    s2c::CreateObject killer = monster(other, "Bo", 1);
    killer.object.game.traits |= net::trait::player_killer;
    send(killer);
    EXPECT_THAT(client::targets(state(), TargetKind::hostile), ElementsAre(first, second));
    EXPECT_EQ(client::blip_of(state(), *state().find(other))->shape, client::BlipShape::plain);
    send(s2c::PlayerInt{.key = net::IntProperty::player_killer_status, .value = 4});
    EXPECT_THAT(client::targets(state(), TargetKind::hostile), ElementsAre(other, first, second));
    EXPECT_THAT(client::targets(state(), TargetKind::monster), ElementsAre(first, second));
    EXPECT_EQ(client::blip_of(state(), *state().find(other))->shape, client::BlipShape::threat);
    send(s2c::PlayerInstance{.key = net::InstanceProperty::current_attacker, .value = wire(second)});
    EXPECT_EQ(client::last_attacker(state()), second);
}

TEST_F(CombatRules, AnObjectHiddenFromTheInterfaceIsNeitherSelectedNorOnTheRadar) {
    enter_melee();
    send(s2c::ObjectBool{.object = wire(first), .key = net::BoolProperty::ui_hidden, .value = true});
    EXPECT_THAT(client::targets(state(), TargetKind::on_radar), ElementsAre(second));
    EXPECT_FALSE(client::blip_of(state(), *state().find(first)));
    player.select(first);
    EXPECT_EQ(state().selection, ObjectId::none);
}

TEST_F(CombatRules, HitsAreToldInRetailsWords) {
    enter_melee();
    send(s2c::YouHit{"Rat", net::damage_type::slash, 0.6, 12, true, net::attack_condition::sneak_attack},
         s2c::YouWereHit{"Wolf", net::damage_type::bludgeon, 0.25, 1, net::BodyPart::upper_leg},
         s2c::YouHit{"Rat", net::damage_type::slash | net::damage_type::pierce, 0.1, 2},
         s2c::YouMissed{"Rat"}, s2c::YouEvaded{"Wolf"}, s2c::Notice{net::ErrorCode{0x404}});
    EXPECT_EQ(player.chat(),
              "Critical hit!  Sneak Attack! You mangle Rat for 12 points of slashing damage!\n"
              "Wolf bashes your upper leg for 1 point of bludgeoning damage!\n"
              "You hit Rat for 2 points of slashing/piercing damage!\n"
              "Rat evaded your attack.\nYou evaded Wolf!\nYour projectile spell mislaunched.\n");
}

TEST_F(CombatRules, TurningByMouseIsSentAsATurningMotionAndThenItsEnd) {
    enter();
    take<c2s::Move>();
    const float before = heading_of(player.position().frame.rotation);
    for (int frame = 0; frame < 36; ++frame) {
        player.turn_by(-2);
        run(25ms);
    }
    run(400ms);
    const auto moves = take<c2s::Move>();
    ASSERT_EQ(moves.size(), 3) << "one each half second, and the end";
    EXPECT_EQ(moves[1].motion.turn, std::to_underlying(world::Motion::turn_left));
    EXPECT_NEAR(moves[1].motion.turn_speed.value(), 80.0F / 86, 0.1F);
    EXPECT_EQ(moves[2].motion.turn, 0);
    const float sent = heading_of(unpack(moves[2].position.frame).rotation);
    EXPECT_NEAR(std::remainder(sent - (before - 72), 360.0F), 0, 0.1F);
}

TEST_F(CombatRules, ACastersOwnSpellIsCastFromItEvenIfThePlayerKnowsIt) {
    enter_melee();
    send(item(third, {.item_type = net::item_type::caster,
                      .wielder = wire(me),
                      .wielded_location = net::equip::held,
                      .spell = demo::spells::flame_bolt}),
         in_mode(net::CombatMode::magic, 1));
    EXPECT_EQ(state().caster_spell(), demo::spells::flame_bolt);
    player.cast_from_caster(first);
    const auto uses = take<c2s::UseOn>();
    ASSERT_EQ(uses.size(), 1);
    EXPECT_EQ(uses[0].target, wire(first));
}

TEST(SpellTargets, ComeFromTheLastComponentOfAFormulaOfFiveOrMore) {
    const auto target_of = [](std::array<std::uint32_t, 8> formula) {
        return client::spell_target_type({.components = formula, .non_component_target_type = 0x8});
    };
    EXPECT_EQ(target_of({3, 64, 10, 70, 30, 40, 0x37}), net::item_type::creature);
    EXPECT_EQ(target_of({1, 10, 30, 40, 0xBE}), net::item_type::creature);
    EXPECT_EQ(target_of({1, 10, 30, 40, 0x39}), 0x88B8F);
    EXPECT_EQ(target_of({1, 10, 30, 40, 0x3B}), 0x10010000);
    EXPECT_EQ(target_of({1, 10, 30, 40, 0x3A}), 0);
    EXPECT_EQ(target_of({1, 10, 30, 0x37}), 0);
}

}  // namespace
}  // namespace acdream::test
