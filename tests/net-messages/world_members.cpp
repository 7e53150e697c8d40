#include "wire.hpp"

// Two members of one width can be exchanged and still give back the same bytes. These tests tell them apart.

namespace acdream::net {
namespace {

Wire& add_full_game_description(Wire& wire) {
    wire.u32({0xFFFFFFFF})
        .text("Sword")
        .u16({1, 0x1036})
        .u32({2, 0x04000010})
        .align()
        .u32({0xF})
        .text("Swords");
    wire.u8({3, 4}).u16({5}).u32({6, 7}).f32({8}).u32({9, 10}).u8({11}).u16({12, 13, 14, 15});
    wire.u32({16, 17, 18, 19, 20}).u8({21, 22}).u16({23}).f32({24}).u16({25, 26}).u32({27});
    wire.u32({0x10000002, 1, 28}).u16({1, 768}).u32({77, 1});
    return wire.u32({29, 30}).u16({31, 0x8001, 0x2345, 0x20}).u32({32, 33}).f64({34}).u32({35}).align();
}

TEST(Members, OfAnObjectWithEverything) {
    Wire wire = Wire::message(0xF745).u32({0x80000001});
    wire.u8({0x11, 1, 1, 1}).u16({0x7E, 0x80}).u8({1, 2, 3}).u16({0x10, 0x11}).u8({4}).u16({0x12}).align();
    wire.u32({0x5FBFF, 1, 8}).u8({0, 0}).u16({0x3D}).u32({0, 1}).position().u32({2, 3, 4, 5, 6, 7, 1, 8, 9});
    wire.f32({10, 11, 12, 13, 14, 0, 0, 15, 0, 0, 16, 0, 0}).u32({17}).f32({18});
    wire.u16({1, 2, 3, 4, 5, 6, 7, 8, 9}).align();
    const auto [id, look, body, game] = add_full_game_description(wire).as<s2c::CreateObject>().object;

    EXPECT_EQ(values(id, look.base_palette, look.palettes.at(0).palette, look.textures.at(0).from,
                     look.textures[0].to, look.parts.at(0).model),
              values(0x80000001, 0x0400007E, 0x04000080, 0x05000010, 0x05000011, 0x01000012));
    EXPECT_EQ(
        values(look.palettes[0].offset, look.palettes[0].length, look.textures[0].part, look.parts[0].part),
        counting(4));
    EXPECT_EQ(values(body.movement.value().autonomous, body.movement->movement.value().stance),
              values(1, 0x3D));
    expect_usual_position(body.position.value());
    EXPECT_EQ(values(body.state, body.motion_table, body.sound_table, body.effect_table, body.setup,
                     body.parent.value().object, body.parent->location, body.children.at(0).object,
                     body.children[0].location, body.scale, body.friction, body.elasticity, body.translucency,
                     body.velocity.x, body.acceleration.x, body.spin.x, body.default_effect,
                     body.default_effect_intensity),
              counting(18));
    const ObjectStamps& stamps = body.stamps;
    EXPECT_EQ(values(stamps.position, stamps.movement, stamps.state, stamps.vector, stamps.teleport,
                     stamps.server_control, stamps.forced_position, stamps.appearance, stamps.instance),
              counting(9));
    EXPECT_EQ(game.name + ' ' + game.plural_name, "Sword Swords");
    EXPECT_EQ(values(game.icon, game.icon_overlay, game.icon_underlay),
              values(0x06001036, 0x06012345, 0x06000020));
    EXPECT_EQ(values(game.class_id, game.item_type, game.item_capacity, game.pack_capacity, game.ammo_type,
                     game.value, game.usable, game.use_radius, game.target_type, game.icon_effects,
                     game.combat_use, game.structure, game.max_structure, game.stack_size,
                     game.max_stack_size, game.container, game.wielder, game.valid_locations,
                     game.wielded_location, game.coverage, game.radar_color, game.radar_behavior, game.effect,
                     game.workmanship, game.burden, game.spell, game.house_owner,
                     game.house_restrictions.value().monarch, game.hook_item_types, game.monarch,
                     game.hook_type, game.material, game.cooldown, game.cooldown_seconds, game.pet_owner),
              counting(35));
    EXPECT_EQ(values(body.other_flags, game.other_flags, game.other_second_flags), values(0, 0, 0));
}

TEST(Members, OfAVendorsStock) {
    Wire wire = Wire::event(0x62).u32({1, 2, 3, 4, 1}).f32({5, 6}).u32({7, 8}).text("Shells");
    const auto stock = add_full_game_description(wire.u32({1, 0xFFFFFFFF, 9})).as<s2c::VendorStock>();
    EXPECT_EQ(values(stock.vendor, stock.buys_types, stock.min_value, stock.max_value, stock.buy_rate,
                     stock.sell_rate, stock.currency, stock.currency_held, stock.items.at(0).id),
              counting(9));
    EXPECT_EQ(stock.items[0].amount, -1);
}

TEST(Members, OfAPositionWithPartOfItsRotation) {
    const auto update = Wire::message(0xF748)
                            .u32({1, 0x1 | 0x2 | 0x4 | 0x8 | 0x20, 2})
                            .f32({3, 4, 5, 6, 7, 8, 9, 10})
                            .u32({11})
                            .u16({12, 13, 14, 15})
                            .as<s2c::UpdatePosition>();
    const auto& [origin, rotation] = update.position.frame;
    EXPECT_EQ(values(update.object, update.position.cell, origin.x, origin.y, origin.z, rotation.x,
                     rotation.z, update.velocity.value().x, update.velocity->y, update.velocity->z,
                     update.placement, update.instance_stamp, update.position_stamp, update.teleport_stamp,
                     update.forced_position_stamp),
              counting(15));
    EXPECT_EQ(values(rotation.w, rotation.y, update.grounded), values(0, 0, 1));
}

Wire motion_header(std::uint8_t type, std::uint8_t flags) {
    return Wire::message(0xF74C).u32({1}).u16({2, 3, 4}).u8({1}).align().u8({type, flags}).u16({5});
}

TEST(Members, OfAnInterpretedMotion) {
    const auto update = motion_header(0, 1)
                            .u32({0x7F | 1 << 7})
                            .u16({6, 7, 8, 9})
                            .f32({10, 11, 12})
                            .u16({13, 14})
                            .f32({15})
                            .u32({16})
                            .as<s2c::UpdateMotion>();
    const InterpretedMotion& motion = update.movement.motion;
    EXPECT_EQ(values(update.object, update.instance_stamp, update.movement_stamp, update.server_control_stamp,
                     update.movement.stance, motion.stance, motion.forward, motion.sidestep, motion.turn,
                     motion.forward_speed, motion.sidestep_speed, motion.turn_speed,
                     motion.actions.at(0).command, motion.actions[0].stamp, motion.actions[0].speed,
                     update.movement.target),
              counting(16));
}

TEST(Members, OfMoveToAndTurnTo) {
    const Movement move = motion_header(6, 0)
                              .u32({1, 2})
                              .f32({3, 4, 5})
                              .u32({6})
                              .f32({7, 8, 9, 10, 11, 12, 13})
                              .as<s2c::UpdateMotion>()
                              .movement;
    const MoveParameters& encoding = move.parameters;
    EXPECT_EQ(values(move.target, move.cell, move.origin.x, move.origin.y, move.origin.z, encoding.flags,
                     encoding.distance_to_object, encoding.min_distance, encoding.fail_distance,
                     encoding.speed, encoding.walk_run_threshold, encoding.heading, move.run_rate),
              counting(13));
    const Movement turn =
        motion_header(8, 0).u32({1}).f32({2}).u32({3}).f32({4, 5}).as<s2c::UpdateMotion>().movement;
    EXPECT_EQ(values(turn.target, turn.target_heading, turn.parameters.flags, turn.parameters.speed,
                     turn.parameters.heading),
              counting(5));
}

TEST(Members, OfTheClientsMovement) {
    const auto move = Wire::action(0xF61C)
                          .u32({0x7FF | 1 << 11, 1, 2, 3, 4})
                          .f32({5})
                          .u32({6, 7})
                          .f32({8})
                          .u32({9, 10})
                          .f32({11})
                          .u16({12, 13})
                          .f32({14})
                          .position()
                          .u16({15, 16, 17, 18})
                          .u8({19})
                          .align()
                          .as<c2s::Move>();
    const RawMotion& keys = move.motion;
    EXPECT_EQ(values(keys.hold_key, keys.stance, keys.forward, keys.forward_hold_key, keys.forward_speed,
                     keys.sidestep, keys.sidestep_hold_key, keys.sidestep_speed, keys.turn,
                     keys.turn_hold_key, keys.turn_speed, keys.actions.at(0).command, keys.actions[0].stamp,
                     keys.actions[0].speed, move.stamps.instance, move.stamps.server_control,
                     move.stamps.teleport, move.stamps.forced_position, move.contact),
              counting(19));
    expect_usual_position(move.position);

    const auto jump = Wire::action(0xF61B).f32({1, 2, 3, 4}).position().u16({5, 0, 0, 0}).as<c2s::Jump>();
    EXPECT_EQ(values(jump.power, jump.velocity.x, jump.velocity.y, jump.velocity.z, jump.stamps.instance),
              counting(5));
}

TEST(Members, OfPropertyUpdates) {
    const auto number = Wire::message(0x2CE).u8({1}).u32({2, 3, 4}).as<s2c::ObjectInt>();
    EXPECT_EQ(values(number.stamp, number.object, number.key, number.value), counting(4));
    const auto text = Wire::message(0x2D6).u8({1}).u32({3, 2}).align().text("Ann").as<s2c::ObjectString>();
    EXPECT_EQ(values(text.stamp, text.object, text.key), counting(3));
    const auto vital = Wire::message(0x2E7).u8({0}).u32({5, 1, 2, 3, 4}).as<s2c::PlayerVital>().value;
    EXPECT_EQ(values(vital.ranks, vital.initial, vital.experience, vital.current), counting(4));
    const auto skill = Wire::message(0x2DD)
                           .u8({0})
                           .u32({24})
                           .u16({1, 2})
                           .u32({3, 4, 5, 6})
                           .f64({7})
                           .as<s2c::PlayerSkill>()
                           .value;
    EXPECT_EQ(values(skill.ranks, skill.version, skill.training, skill.experience, skill.initial,
                     skill.last_resistance, skill.last_used),
              counting(7));
}

TEST(Members, OfItemsChangingHands) {
    const auto attach = Wire::message(0xF749).u32({1, 2, 3, 4}).u16({5, 6}).as<s2c::Attach>();
    EXPECT_EQ(values(attach.parent, attach.child, attach.location, attach.placement,
                     attach.parent_instance_stamp, attach.child_position_stamp),
              counting(6));
    const auto put = Wire::event(0x22).u32({1, 2, 3, 4}).as<s2c::ItemContained>();
    EXPECT_EQ(values(put.item, put.container, put.place, put.slot_kind), counting(4));
    const auto stack = Wire::message(0x197).u8({1}).u32({2, 3, 4}).as<s2c::StackSize>();
    EXPECT_EQ(values(stack.stamp, stack.item, stack.size, stack.value), counting(4));
    const auto give = Wire::action(0xCD).u32({1, 2, 3}).as<c2s::Give>();
    EXPECT_EQ(values(give.receiver, give.item, give.amount), counting(3));
    const auto split = Wire::action(0x55).u32({1, 2, 3, 4}).as<c2s::SplitToContainer>();
    EXPECT_EQ(values(split.stack, split.container, split.place, split.amount), counting(4));
    const auto buy = Wire::action(0x5F).u32({1, 1, 2, 3, 4}).as<c2s::Buy>();
    EXPECT_EQ(values(buy.vendor, buy.items.at(0).amount, buy.items[0].item, buy.currency), counting(4));
}

TEST(Members, OfAnAppraisal) {
    Wire wire = Wire::event(0xC9).u32({1, 0x4FE0, 1}).f32({1, 2, 3, 4, 5, 6, 7, 8});
    wire.u32({9, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}).u16({13, 14});
    wire.u32({1, 2, 3, 4}).f64({5, 6, 7, 8, 9}).u32({10}).u32({1, 2, 3}).u16({4, 5, 6, 7, 8, 9});
    const auto seen = wire.u32({1, 2, 3, 4, 5, 6, 7, 8, 9}).as<s2c::Appraisal>();
    const ArmorProfile armor = seen.armor.value();
    EXPECT_EQ(values(armor.slashing, armor.piercing, armor.bludgeoning, armor.cold, armor.fire, armor.acid,
                     armor.nether, armor.lightning),
              counting(8));
    const CreatureProfile creature = seen.creature.value();
    const CreatureAttributes its = creature.attributes.value();
    EXPECT_EQ(values(creature.health, creature.max_health, its.strength, its.endurance, its.quickness,
                     its.coordination, its.focus, its.self, its.stamina, its.mana, its.max_stamina,
                     its.max_mana, creature.highlights.value().changed, creature.highlights->raised),
              counting(14));
    const WeaponProfile weapon = seen.weapon.value();
    EXPECT_EQ(values(weapon.damage_type, weapon.speed, weapon.skill, weapon.damage, weapon.variance,
                     weapon.damage_modifier, weapon.length, weapon.max_velocity, weapon.offense,
                     weapon.max_velocity_estimated),
              counting(10));
    EXPECT_EQ(values(seen.armor_highlights.value().changed, seen.weapon_highlights.value().changed,
                     seen.resistance_highlights.value().changed, seen.armor_levels.value().foot),
              values(4, 6, 8, 9));
}

TEST(Members, OfRetailsOwnMessages) {
    // The position has only w, and the motion's header is padded from the message's start.
    Wire wire =
        Wire::message(0xF619).u32({1, 0x70, 2}).f32({3, 4, 5, 6}).u16({7, 8, 9, 10, 11, 12}).u8({1}).align();
    const auto both = wire.u16({0, 0x3D}).u32({0}).as<s2c::PositionAndMovement>();
    EXPECT_EQ(values(both.motion.object, both.position.position.cell, both.motion.instance_stamp,
                     both.position.forced_position_stamp, both.motion.movement_stamp,
                     both.motion.server_control_stamp),
              values(1, 2, 7, 10, 11, 12));
    const auto removal = Wire::message(0x01D2).u8({1}).u32({2, 3}).as<s2c::RemoveObjectInt>();
    EXPECT_EQ(values(removal.stamp, removal.object, removal.key), counting(3));
    EXPECT_EQ(Wire::event(0x01CB).u32({5}).as<s2c::ItemAppraiseDone>().unknown, 5);
    EXPECT_EQ(Wire::message(0xF7D9).u32({1}).text("").text("").as<c2s::RestoreCharacter>().account, "");
}

TEST(Names, IncludeAces) {
    EXPECT_STREQ(ace_message_name(c2s::Loaded::kind, false), "LoginComplete");
    EXPECT_EQ(describe_from_client(Wire::action(0xA1).bytes).ace_name, "LoginComplete");
    EXPECT_STREQ(ace_message_name(s2c::RemoveObjectInt::kind, true), "");
}

}  // namespace
}  // namespace acdream::net
