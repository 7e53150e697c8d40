#include "combat.hpp"

#include "company.hpp"
#include "inventory.hpp"
#include "sheet.hpp"
#include "stage.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

constexpr float melee_reach = 1.5F, missile_reach = 40;
/// Seconds from the start of a blow until it lands, and until it is over.
constexpr double wind_up = 0.4, whole_blow = 0.9;

CombatMode armed_mode(const Player& player) {
    if (worn_at(player, equip::held)) return CombatMode::magic;
    return worn_at(player, equip::missile_weapon) ? CombatMode::missile : CombatMode::melee;
}

Motion stance_for(const Player& player, CombatMode mode) {
    switch (mode) {
    case CombatMode::melee:
        return worn_at(player, equip::melee_weapon) ? motions::sword_combat : Motion::hand_combat;
    case CombatMode::missile: return motions::bow_combat;
    case CombatMode::magic: return motions::magic;
    default: return Motion::non_combat;
    }
}

/// A mode that does not suit what is wielded gives peace.
void choose_mode(Player& player, const c2s::SetCombatMode& order) {
    if (player.dead || player.leaving) return;
    const bool out_of_arrows = order.mode == CombatMode::missile && !worn_at(player, equip::missile_ammo);
    if (out_of_arrows) player.send(s2c::TransientText{"You are out of ammunition!"});
    set_mode(player, order.mode == armed_mode(player) && !out_of_arrows ? order.mode : CombatMode::peace);
}

void strike(Player& player, Thing& beast, Skill skill, int most, std::uint32_t type) {
    Realm& realm = player.realm;
    provoke(realm, beast, player);
    if (!realm.chance(odds(skill_of(player, skill), 4 * beast.kind->level, 0.04)))
        return player.send(s2c::YouMissed{beast.game.name});
    const bool critical = realm.chance(0.1);
    const int damage = std::max(1, critical ? 2 * most : realm.roll(most / 2, most));
    const s2c::YouHit hit{beast.game.name, type, double(damage) / beast.kind->health,
                          static_cast<std::uint32_t>(damage), critical};
    if (wound(player, beast, damage)) player.send(hit);
}

/// Not called if the attack has been stopped by then.
void continue_attack(Player& player, double seconds, void (*step)(Player&, Thing&)) {
    player.realm.after(seconds, [&player, step, serial = player.attack->serial] {
        if (!player.attack || player.attack->serial != serial) return;
        Thing* const beast = quarry(player, player.attack->target);
        const float reach = player.mode == CombatMode::melee ? 2 * melee_reach : missile_reach;
        if (!beast || gap_between(player.self, *beast) > reach) return stop_attack(player);
        step(player, *beast);
    });
}

void begin_blow(Player& player, Thing& beast);

void end_blow(Player& player, Thing& /*beast*/) {
    if (!player.chose(option_bit::auto_repeat_attack)) return stop_attack(player);
    player.send(s2c::AttackDone{});
    continue_attack(player, player.attack->power, [](Player& again, Thing& beast) {
        again.send(s2c::AttackBegun{});
        begin_blow(again, beast);
    });
}

void land_blow(Player& player, Thing& beast) {
    constexpr int fist = 5, ordinary_strength = 55;
    const Thing* const weapon = worn_at(player, equip::melee_weapon);
    const float strength =
        1 + 0.011F * float(std::max(0, attribute_of(player, Attribute::strength) - ordinary_strength));
    const auto most =
        static_cast<int>(float(weapon ? weapon->power() : fist) * (0.5F + player.attack->power) * strength);
    continue_attack(player, whole_blow - wind_up, end_blow);
    strike(player, beast, weapon ? Skill::heavy_weapons : Skill::light_weapons, most,
           weapon ? damage_type::slash : damage_type::bludgeon);
}

void loose_arrow(Player& player, Thing& beast) {
    Thing* const arrows = worn_at(player, equip::missile_ammo);
    if (!arrows) return choose_mode(player, {CombatMode::missile});
    play(player.realm, player.self, Sound::bow_release);
    launch(player, arrows->game.class_id, beast, [&player, most = arrows->kind->power](Thing& struck) {
        strike(player, struck, Skill::missile_weapons, most, damage_type::pierce);
    });
    animate(player.realm, player.self, player.stance, Motion::ready);
    continue_attack(player, whole_blow - wind_up, end_blow);
    consume(player, *arrows, 1);
}

void begin_blow(Player& player, Thing& beast) {
    player.next_blow = player.realm.now + whole_blow;
    change_vital(player, Vital::stamina, -1);
    if (player.mode == CombatMode::missile) {
        animate(player.realm, player.self, player.stance, motions::aim);
        return continue_attack(player, wind_up, loose_arrow);
    }
    const Motion high = player.stance == motions::sword_combat ? motions::slash_high : motions::attack_high;
    animate(player.realm, player.self, player.stance, blow_at(high, player.attack->height), beast.id);
    continue_attack(player, wind_up, land_blow);
}

void attack(Player& player, CombatMode mode, Attack order) {
    order.power = order.power > 0 ? std::min(order.power, 1.0F) : 0;
    if (player.attack && player.attack->target == order.target && player.mode == mode) {
        order.serial = player.attack->serial;
        player.attack = order;
        return;
    }
    stop_attack(player);
    const Thing* const beast = quarry(player, order.target);
    if (const Thing* const other = perceived(player, order.target); other && !other->is(Role::beast))
        player.send(s2c::TransientText{"You cannot attack " + other->game.name});
    if (player.busy()) player.send(s2c::Notice{ErrorCode::youre_too_busy});
    const bool too_far =
        beast && mode == CombatMode::missile && gap_between(player.self, *beast) > missile_reach;
    if (too_far) player.send(s2c::Notice{ErrorCode::missile_out_of_range});
    if (!beast || too_far || player.mode != mode || player.busy())
        return player.send(s2c::AttackDone{ErrorCode::action_cancelled});
    order.serial = ++player.realm.serial;
    player.attack = order;
    approach(
        player, *beast,
        [&player, serial = order.serial](bool there) {
            if (!player.attack || player.attack->serial != serial) return;
            if (!there) return stop_attack(player);
            continue_attack(player, player.next_blow - player.realm.now, begin_blow);
        },
        mode == CombatMode::melee ? melee_reach : missile_reach);
}

}  // namespace

void set_mode(Player& player, CombatMode mode) {
    stop_attack(player);
    if (mode != CombatMode::peace) close_trade(player);
    player.mode = mode;
    player.stance = stance_for(player, mode);
    player.set(IntProperty::combat_mode, static_cast<int>(mode));
    animate(player.realm, player.self, player.stance, Motion::ready);
}

void suit_stance(Player& player) {
    if (player.mode != CombatMode::peace && stance_for(player, armed_mode(player)) != player.stance)
        set_mode(player, armed_mode(player));
}

void stop_attack(Player& player) {
    if (!std::exchange(player.attack, {})) return;
    player.send(s2c::AttackDone{ErrorCode::action_cancelled});
    if (player.self.physics.movement->movement->motion.forward == low_half(motions::aim))
        animate(player.realm, player.self, player.stance, Motion::ready);
}

Thing* quarry(const Player& player, ObjectId id) {
    Thing* const thing = perceived(player, id);
    return thing && thing->is(Role::beast) && thing->health > 0 ? thing : nullptr;
}

void launch(Player& player, std::uint32_t class_id, const Thing& target, std::function<void(Thing&)> on_hit) {
    using namespace physics_state;
    constexpr float speed = 20, hand_height = 1.2F, flank_height = 0.6F;
    constexpr std::uint32_t in_flight = 52;
    Realm& realm = player.realm;
    Position start = player.self.position();
    const Vec3 way = way_between(start, target.position()) + Vec3{0, 0, flank_height - hand_height};
    start.frame.origin.z() += hand_height;
    start.frame.rotation = from_heading(degrees(std::atan2(way.x(), way.y())));
    // Clear of the hand that threw it.
    if (const auto clear = realm.space.cast(start, way.normalized() * std::min(0.8F, way.norm() / 2)))
        start = clear->end;
    Thing& bolt = realm.make(class_id);
    bolt.game.traits = trait::stuck | trait::ui_hidden;
    bolt.physics.state = report_collisions | missile | align_path | path_clipped | inelastic | lighting_on;
    bolt.physics.placement = in_flight;
    bolt.physics.velocity = pack(Vec3{way.normalized() * speed});
    spawn(realm, bolt, start);
    realm.after(way.norm() / speed, bolt,
                [&player, id = target.id, clear = in_sight(realm, player.self, target),
                 on_hit = std::move(on_hit)](Thing& spent) {
                    destroy(player.realm, spent);
                    if (!clear) return player.print("Your shot hit the environment.");
                    if (Thing* const beast = quarry(player, id)) on_hit(*beast);
                });
}

Motion blow_at(Motion high, AttackHeight height) {
    return Motion{static_cast<std::uint32_t>(high) + std::clamp(static_cast<std::uint32_t>(height), 1U, 3U) -
                  1};
}

void add_combat(Handlers& handlers) {
    handlers.add_all(
        choose_mode,
        [](Player& player, const c2s::MeleeAttack& order) {
            attack(player, CombatMode::melee, {order.target, order.height, order.power});
        },
        [](Player& player, const c2s::MissileAttack& order) {
            attack(player, CombatMode::missile, {order.target, order.height, order.accuracy});
        },
        [](Player& player, const c2s::CancelAttack&) { stop_attack(player); },
        [](Player& player, const c2s::Die&) {
            if (player.active()) die(player, player.self);
        },
        [](Player& player, const c2s::WatchHealth& order) {
            player.watched = order.object;
            if (const Thing* thing = perceived(player, order.object); thing && thing->kind->alive())
                report_health(player.realm, *thing);
        });
}

}  // namespace acdream::serve
