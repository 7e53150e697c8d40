#include "places.hpp"

#include "combat.hpp"
#include "company.hpp"
#include "inventory.hpp"
#include "pursuits.hpp"
#include "sheet.hpp"
#include "stage.hpp"

namespace acdream::serve {
namespace {

void swing(Realm& realm, Thing& hinged, bool open) {
    hinged.open = open;
    if (!hinged.is(Role::corpse)) animate(realm, hinged, Motion::non_combat, open ? Motion::on : Motion::off);
}

void use_door(Realm& realm, Thing& door) {
    swing(realm, door, !door.open);
    if (door.open) set_state(realm, door, physics_state::ethereal, 0);
    realm.after(door.open ? 30 : 1, door, [&realm, stamp = door.physics.stamps.movement](Thing& same) {
        if (same.physics.stamps.movement != stamp) return;
        if (same.open) return use_door(realm, same);
        set_state(realm, same, 0, physics_state::ethereal);
    });
}

void open_container(Player& player, Thing& container) {
    const bool was_viewing = player.viewing == container.id;
    close_container(player);
    if (was_viewing) return;
    if (container.locked) return play(player.realm, container, Sound::locked);
    const Player* const killer = player.realm.online(container.killer);
    if (killer && killer != &player &&
        !(player.party && player.party == killer->party && player.party->shares_loot))
        return player.send(
            s2c::TransientText{"You do not have the right to loot the " + container.game.name});
    if (container.open)
        return player.send(s2c::TransientText{fmt::format("The {} is already in use!", container.game.name)});
    player.viewing = container.id;
    swing(player.realm, container, true);
    show_contents(player, container);
}

void act_on(Player& player, Thing& thing) {
    Realm& realm = player.realm;
    switch (thing.kind->role) {
    case Role::book: return open_book(player, thing);
    case Role::crystal: return show_offer(player);
    case Role::contract:
        if (owned(player, thing.id) && !is_offered(player, thing)) take_cull_contract(player, thing);
        return;
    case Role::door: return use_door(realm, thing);
    case Role::chest:
    case Role::corpse: return open_container(player, thing);
    case Role::portal: return teleport(player, destination_of(thing));
    case Role::guide: return talk_to_guide(player, thing);
    case Role::vendor:
        turn_to(realm, thing, Motion::non_combat, player.self);
        // ACE's stock comes after the use has ended.
        return realm.after(0.2, thing, [&player](Thing& vendor) { show_stock(player, vendor); });
    case Role::lifestone:
        player.sanctuary = player.self.position();
        play(realm, player.self, Sound::lifestone);
        return player.print(
            "You have attuned your spirit to this Lifestone. You will return here when you die.",
            ChatType::magic);
    case Role::draught:
        if (!owned(player, thing.id) || is_offered(player, thing)) return;
        player.print(fmt::format("The {} restores {} points of your Health.", thing.game.name,
                                 heal(player, thing.kind->power)));
        play(realm, player.self, Sound::drink);
        return consume(player, thing, 1);
    default: return;
    }
}

/// Goes to the thing if need be, acts, and ends the use with the act's error.
void use_when_near(Player& player, ObjectId id, const std::function<ErrorCode(Thing&)>& act) {
    const Thing* const thing = perceived(player, id);
    if (player.busy()) return player.send(s2c::UseDone{ErrorCode::youre_too_busy});
    const auto finish = [&player, id, act](bool there) {
        Thing* const still = there ? perceived(player, id) : nullptr;
        player.send(s2c::UseDone{still ? act(*still) : ErrorCode::none});
    };
    if (thing && thing->in_world() && id != player.id()) return approach(player, *thing, finish);
    finish(true);
}

void use(Player& player, const c2s::Use& order) {
    use_when_near(player, order.object,
                  [&player](Thing& thing) { return act_on(player, thing), ErrorCode::none; });
}

void wear_out(Player& player, Thing& tool) {
    if (--tool.game.structure == 0) return consume(player, tool, 1);
    player.send(tool.stamped(
        s2c::ObjectInt{.object = tool.id, .key = IntProperty::structure, .value = tool.game.structure}));
}

ErrorCode unlock(Player& player, Thing& key, Thing& lock) {
    if (!lock.is(Role::chest) && !lock.is(Role::door)) return ErrorCode::you_cannot_lock_or_unlock_that;
    if (lock.open) return ErrorCode::you_cannot_lock_what_is_open;
    if (!lock.locked) return ErrorCode::lock_already_unlocked;
    lock.locked = false;
    lock.game.traits |= trait::openable;
    player.realm.broadcast(lock,
                           lock.stamped(s2c::ObjectBool{.object = lock.id, .key = BoolProperty::locked}));
    play(player.realm, lock, Sound::unlock);
    player.print(fmt::format("The {} has been unlocked.\nYour key is used up.", lock.game.name));
    wear_out(player, key);
    return ErrorCode::none;
}

ErrorCode bandage(Player& player, Thing& kit, const Thing& target) {
    constexpr int kit_bonus = 50;
    if (player.skills.at(Skill::healing).training < Training::trained)
        return ErrorCode::you_arent_trained_in_healing;
    Player* const patient = player.realm.online(target.id);
    if (!patient || !patient->active()) return ErrorCode::you_cant_heal_that;
    const int missing = maximum_of(*patient, Vital::health) - current_of(*patient, Vital::health);
    if (missing == 0)
        return player.send(s2c::NoticeWithText{ErrorCode::is_at_full_health, patient->name()}),
               ErrorCode::none;
    const std::string whom = patient == &player ? "yourself" : patient->name();
    const std::string left = fmt::format("Your {} has {} uses left.", kit.game.name, kit.game.structure - 1);
    if (player.realm.chance(odds(skill_of(player, Skill::healing) + kit_bonus, missing))) {
        const int healed = heal(*patient, player.realm.roll(kit.kind->power / 2, kit.kind->power));
        change_vital(player, Vital::stamina, -healed / 5);
        player.print(fmt::format("You heal {} for {} Health points. {}", whom, healed, left));
        if (patient != &player)
            patient->print(fmt::format("{} heals you for {} Health points.", player.name(), healed));
    } else {
        player.print(fmt::format("You fail to heal {}. {}", whom, left));
    }
    wear_out(player, kit);
    return ErrorCode::none;
}

void use_on(Player& player, const c2s::UseOn& order) {
    use_when_near(player, order.target, [&player, order](Thing& target) {
        Thing* const tool = owned(player, order.source);
        if (!tool) return ErrorCode::none;
        if (is_offered(player, *tool)) return ErrorCode::trade_item_being_traded;
        if (tool->is(Role::salvage)) return tinker(player, *tool, target);
        if (tool->is(Role::key)) return unlock(player, *tool, target);
        if (tool->is(Role::healing_kit)) return bandage(player, *tool, target);
        player.send(s2c::TransientText{
            fmt::format("The {} cannot be used on the {}.", tool->game.name, target.game.name)});
        return ErrorCode::none;
    });
}

}  // namespace

void close_container(Player& player) {
    Realm& realm = player.realm;
    Thing* const container = realm.find(std::exchange(player.viewing, {}));
    if (!container) return;
    swing(realm, *container, false);
    player.send(s2c::ContainerClosed{container->id});
    if (container->is(Role::corpse) && container->contents.empty()) return destroy(realm, *container);
    if (!container->is(Role::chest)) return;
    realm.after(120, *container, [&realm, stamp = container->physics.stamps.movement](Thing& chest) {
        if (chest.physics.stamps.movement == stamp) restock(realm, chest);
    });
}

void add_uses(Handlers& handlers) {
    handlers.add_all(use, use_on, [](Player& player, const c2s::CloseContainer& order) {
        if (order.container == player.viewing) close_container(player);
    });
}

}  // namespace acdream::serve
