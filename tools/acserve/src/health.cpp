#include "combat.hpp"

#include "characters.hpp"
#include "company.hpp"
#include "inventory.hpp"
#include "places.hpp"
#include "pursuits.hpp"
#include "sheet.hpp"
#include "stage.hpp"

namespace acdream::serve {
namespace {

constexpr double dying_time = 1.5;

Thing& lay_corpse(Realm& realm, const Thing& dead, double lasts) {
    Thing& corpse = realm.make(classes::corpse);
    corpse.game.name = "Corpse of " + dead.game.name;
    corpse.appearance = dead.appearance;
    corpse.killer = dead.killer;
    corpse.physics.setup = dead.physics.setup;
    corpse.physics.scale = dead.physics.scale;
    corpse.physics.motion_table = dead.physics.motion_table;
    corpse.physics.movement->movement->motion.forward = low_half(Motion::dead);
    spawn(realm, corpse, dead.position());
    realm.after(lasts, corpse, [&realm](Thing& rotten) {
        for (Player* player : realm.online())
            if (player->viewing == rotten.id) {
                player->viewing = {};
                player->send(s2c::ContainerClosed{rotten.id});
            }
        destroy(realm, rotten);
    });
    return corpse;
}

void revive(Player& player) {
    Realm& realm = player.realm;
    const int lost = count_of(player, classes::pyreal) / 2;
    Thing& corpse = lay_corpse(realm, player.self, 900);
    consume(player, classes::pyreal, lost);
    for (int left = lost, most = find_kind(classes::pyreal)->max_stack; left > 0; left -= most)
        put_in(realm, corpse, realm.make(classes::pyreal, std::min(left, most)));
    if (lost > 0) player.print(fmt::format("You've lost {} Pyreals. They lie with your corpse.", lost));
    teleport(player, player.sanctuary);
    player.dead = false;
    set_mode(player, CombatMode::peace);
    for (const Vital vital : all_vitals)
        change_vital(player, vital, maximum_of(player, vital) * 3 / 4 - current_of(player, vital));
}

}  // namespace

void report_health(Realm& realm, const Thing& creature) {
    const Player* const player = realm.character(creature.id);
    const float fraction =
        player ? float(current_of(*player, Vital::health)) / float(maximum_of(*player, Vital::health))
               : float(creature.health) / float(creature.kind->health);
    for (const Player* witness : realm.witnesses(creature))
        if (witness->watched == creature.id) witness->send(s2c::Health{creature.id, fraction});
}

int heal(Player& player, int amount) {
    const int change = change_vital(player, Vital::health, amount);
    if (change != 0) report_health(player.realm, player.self);
    return change;
}

bool wound(Player& attacker, Thing& beast, int damage) {
    beast.killer = attacker.id();
    constexpr int experience_per_level = 200;
    Realm& realm = attacker.realm;
    provoke(realm, beast, attacker);
    beast.health = std::max(0, beast.health - damage);
    report_health(realm, beast);
    play(realm, beast, Sound::hit);
    if (beast.health > 0) return play(realm, beast, Sound::wound), true;
    attacker.send(s2c::YouKilled{fmt::format("You killed {}!", beast.game.name)});
    count_kill(attacker, beast);
    share_experience(attacker, experience_per_level * beast.kind->level);
    beast.body.reset();
    report_position(realm, beast);
    animate(realm, beast, Motion::non_combat, Motion::dead);
    realm.after(dying_time, beast, [&realm](Thing& dead) {
        leave_loot(realm, lay_corpse(realm, dead, 180), *dead.kind);
        destroy(realm, dead);
    });
    return false;
}

void bite(const Thing& beast, Player& victim) {
    constexpr double halving_armor = 200.0 / 3;
    Realm& realm = victim.realm;
    change_vital(victim, Vital::stamina, -1);
    if (!realm.chance(odds(45 + 6 * beast.kind->level, skill_of(victim, Skill::melee_defense))))
        return victim.send(s2c::YouEvaded{beast.game.name});
    int armor = 0;
    for (const ObjectId id : victim.self.worn)
        if (const Thing& item = realm.things.at(id);
            (item.game.item_type & (item_type::armor | item_type::clothing)) != 0)
            armor += item.power();
    const int damage =
        std::max(1, int(realm.roll(beast.kind->power / 2, beast.kind->power) / (1 + armor / halving_armor)));
    heal(victim, -damage);
    if (current_of(victim, Vital::health) == 0) return die(victim, beast);
    victim.send(victim.self.stamped(
        s2c::PlayerInstance{.key = InstanceProperty::current_attacker, .value = beast.id}));
    victim.send(s2c::YouWereHit{beast.game.name, damage_type::pierce,
                                double(damage) / maximum_of(victim, Vital::health),
                                static_cast<std::uint32_t>(damage), static_cast<BodyPart>(realm.roll(1, 8))});
    play(realm, victim.self, Sound::wound);
}

void die(Player& player, const Thing& killer) {
    constexpr int vitae_step = 5, worst_vitae = 40;
    Realm& realm = player.realm;
    const bool own_hand = killer.id == player.id();
    player.dead = true;
    drop_everything(player);
    player.send(
        s2c::YouDied{own_hand ? "You died!" : fmt::format("You were killed by {}!", killer.game.name)});
    const std::string news =
        player.name() + (own_hand ? " died!" : fmt::format(" was killed by {}!", killer.game.name));
    realm.broadcast(player.self, s2c::PlayerKilled{news, player.id(), killer.id});
    heal(player, -current_of(player, Vital::health));
    animate(realm, player.self, Motion::non_combat, Motion::dead);
    player.set(IntProperty::num_deaths, ++player.deaths);
    if (!player.self.position().cell.indoors()) {
        player.corpse = player.self.physics.position;
        player.send(player.self.stamped(
            s2c::PlayerPosition{.key = PositionProperty::last_outside_death, .value = *player.corpse}));
    }
    if (own_hand) player.send(s2c::Notice{ErrorCode::you_killed_yourself});
    player.vitae_percent = std::min(worst_vitae, player.vitae_percent + vitae_step);
    player.set(IntProperty::death_level, player.level);
    player.set(IntProperty::vitae_cp_pool, player.vitae_pool = 0);
    player.send(s2c::UpdateEnchantment{vitae_of(player)});
    player.enchantments.clear();
    player.send(s2c::PurgeEnchantments{});
    realm.after(2 * dying_time, [&player] {
        if (player.dead && player.self.in_world()) revive(player);
    });
}

void recover(Player& player) {
    if (!player.active()) return;
    const int pace = player.mode == CombatMode::peace ? 3 : 1;
    heal(player, pace);
    change_vital(player, Vital::stamina, 4 * pace);
    change_vital(player, Vital::mana, 2 * pace);
}

}  // namespace acdream::serve
