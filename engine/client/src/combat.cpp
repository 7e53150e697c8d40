#include "errors.hpp"
#include "pilot.hpp"
#include "routes.hpp"

#include <fmt/core.h>

#include <bit>

namespace acdream::client {
namespace {

std::string_view damage_name(std::uint32_t type) {
    constexpr std::array<std::string_view, 11> names{"slashing ", "piercing ", "bludgeoning ", "cold ",
                                                     "fire ",     "acid ",     "lightning ",   "health ",
                                                     "stamina ",  "mana ",     "nether "};
    const auto bit = static_cast<std::size_t>(std::countr_zero(type));
    return bit < names.size() ? names[bit] : "";
}

/// What the player is attacking, or else has selected, as a caster would.
const Object* target_of(const State& state) {
    return state.find(state.player.attacking != ObjectId::none ? state.player.attacking : state.selection);
}

void take_blow(Game& game, event::Blow blow) {
    if (const Object* target = target_of(game.state); target != nullptr && target->name == blow.opponent)
        blow.target = target->id;
    const std::string_view who = blow.opponent;
    const std::string harm = fmt::format("{} {}damage{}", blow.damage, damage_name(blow.damage_type),
                                         blow.critical ? ". A critical hit!" : ".");
    std::string line;
    if (blow.by_player) {
        line = blow.evaded ? fmt::format("{} evades your attack.", who)
                           : fmt::format("You hit {} for {}", who, harm);
        game.ledger.prolong(Awaits::attack);
    } else {
        line = blow.evaded ? fmt::format("You evade {}.", who) : fmt::format("{} hits you for {}", who, harm);
    }
    game.emit(std::move(blow));
    game.print(std::move(line), Channel::combat);
}

/// No error means that the attack will repeat. ACE ends every attack as cancelled, a kill too.
void take_attack_done(Game& game, s2c::AttackDone& done) {
    if (done.error == net::ErrorCode::none) return game.ledger.prolong(Awaits::attack);
    if (game.ledger.take_next_step(Awaits::attack)) return;
    if (done.error == net::ErrorCode::action_cancelled) return game.ledger.end(Awaits::attack);
    const std::uint32_t code = std::to_underlying(done.error);
    game.ledger.fail(Awaits::attack, describe_error(code), code);
}

CombatMode mode_for_weapon(const State& state) {
    if (state.wielded(slot::missile) != nullptr) return CombatMode::missile;
    const Object* held = state.wielded(slot::held);
    return held != nullptr && held->is(ItemType::caster) ? CombatMode::magic : CombatMode::melee;
}

}  // namespace

void route_combat(Routes& routes) {
    routes.add(take_attack_done);
    routes.add<s2c::AttackBegun>([](Game& game, auto&) { game.ledger.prolong(Awaits::attack); });
    routes.add<s2c::YouHit>([](Game& game, auto& hit) {
        take_blow(game, {true, std::move(hit.defender), false, hit.critical, hit.damage, hit.damage_type});
    });
    routes.add<s2c::YouWereHit>([](Game& game, auto& hit) {
        take_blow(game, {false, std::move(hit.attacker), false, hit.critical, hit.damage, hit.damage_type});
    });
    routes.add<s2c::YouMissed>(
        [](Game& game, auto& miss) { take_blow(game, {true, std::move(miss.defender), true}); });
    routes.add<s2c::YouEvaded>(
        [](Game& game, auto& miss) { take_blow(game, {false, std::move(miss.attacker), true}); });
    routes.add<s2c::YouKilled>([](Game& game, auto& kill) {
        const Object* target = target_of(game.state);
        const event::Killed killed{target != nullptr && kill.text.contains(target->name) ? target->id
                                                                                         : ObjectId::none};
        game.print(std::move(kill.text), Channel::combat);
        game.emit(killed);
    });
    routes.add<s2c::YouDied>([](Game& game, auto& death) {
        game.print(std::move(death.text), Channel::combat);
        note_death(game);
    });
    routes.add<s2c::PlayerKilled>([](Game& game, auto& death) {
        // Those two have each been told in their own words.
        if (ours(death.victim) != game.state.player.id && ours(death.killer) != game.state.player.id)
            game.print(std::move(death.text), Channel::combat);
    });
}

void Client::set_combat_mode(CombatMode mode) {
    Game& game = *game_;
    if (mode == game.state.player.combat_mode ||
        !game.act(c2s::SetCombatMode{static_cast<net::CombatMode>(mode)}))
        return;
    game.state.player.combat_mode = mode;  // The server says so if it is refused.
    ++game.visit.unanswered_stances;
    game.visit.stance_asked_at = game.state.time;
    game.ledger.end(Awaits::attack);
    game.changed(Part::player);
}

void Client::toggle_combat() {
    set_combat_mode(state().player.combat_mode == CombatMode::peace ? mode_for_weapon(state())
                                                                    : CombatMode::peace);
}

ActionId Client::attack(ObjectId target, AttackHeight height, float power) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_ready(false)) return *refused;
    const Object* victim = game.find(target);
    if (victim == nullptr || !victim->is(ItemType::creature) || victim == game.self())
        return game.ledger.refuse("Select a creature to attack.");
    const CombatMode mode = mode_for_weapon(game.state);
    if (mode == CombatMode::magic)
        return game.ledger.refuse("You cannot fight with that. Cast a spell, or put it away.");
    const Object* bow = game.state.wielded(slot::missile);
    if (bow != nullptr && bow->ammunition_type != 0 && game.state.wielded(slot::ammunition) == nullptr)
        return game.ledger.refuse("You are out of ammunition.");
    set_combat_mode(mode);
    const auto aim =
        static_cast<net::AttackHeight>(std::clamp(height, AttackHeight::high, AttackHeight::low));
    power = power > 0 ? std::min(power, 1.0F) : 0;
    Step request = mode == CombatMode::melee ? step(target, c2s::MeleeAttack{theirs(target), aim, power})
                                             : step(target, c2s::MissileAttack{theirs(target), aim, power});
    // ACE keeps to its old target until that attack has stopped, so the new one waits for that.
    const Pending* old = game.ledger.find(Awaits::attack);
    const bool waits = old != nullptr && !old->awaits_stance &&
                       (game.state.player.attacking != target || !old->steps.empty());
    if (waits) stop_attack();
    game.ledger.end(Awaits::attack);
    game.state.player.attacking = target;
    game.changed(Part::player);
    return waits ? game.ledger.begin(Awaits::attack, 0, {std::move(request)})
                 : game.ledger.start_in_stance(Awaits::attack, std::move(request));
}

void Client::stop_attack() {
    Pending* attack = game_->ledger.find(Awaits::attack);
    if (attack == nullptr) return;
    if (attack->awaits_stance) return game_->ledger.end(Awaits::attack);
    attack->steps.clear();
    game_->act(c2s::CancelAttack{});
}

void Client::recall_to_lifestone() {
    game_->act(c2s::RecallToLifestone{});
}

}  // namespace acdream::client
