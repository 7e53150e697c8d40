#include "combat.hpp"

#include "items.hpp"
#include "routes.hpp"

#include <acdream/client/targeting.hpp>

#include <bit>

// Combat modes, the power bar and auto-target.

namespace acdream::client {
namespace {

using Attack = CombatState::Attack;

/// An error ends the attack: ACE ends every one as cancelled, a kill too. With no error, it repeats.
void take_attack_done(Game& game, s2c::AttackDone& done) {
    CombatState& combat = game.visit.combat;
    if (done.error == net::ErrorCode::none && game.state.player.has(Option::repeat_attacks))
        return game.ledger.prolong(Awaits::attack);
    combat.attack = Attack::none;
    if (combat.queued) return;
    if (done.error == net::ErrorCode::none || done.error == net::ErrorCode::action_cancelled)
        return game.ledger.end(Awaits::attack);
    const std::uint32_t code = std::to_underlying(done.error);
    game.ledger.fail(Awaits::attack, describe_error(code), code);
}

CombatMode mode_for_weapon(const State& state) {
    if (state.wielded(slot::missile) != nullptr) return CombatMode::missile;
    const Object* held = state.wielded(slot::held);
    return held != nullptr && held->is(ItemType::caster) ? CombatMode::magic : CombatMode::melee;
}

/// Seconds for the power bar to fill: a weapon in each hand is faster.
double full_charge_seconds(const State& state) {
    const Object* left = state.wielded(slot::shield);
    return left != nullptr && left->is(ItemType::melee_weapon) ? 0.8 : 1;
}

void send_cancel(Game& game) {
    if (game.visit.combat.attack != Attack::running) return;
    game.visit.combat.attack = Attack::cancelling;
    game.act(c2s::CancelAttack{});
}

/// ACE delays only between swings, so the wait before the first is the client's.
void charge_attack(Game& game) {
    CombatState& combat = game.visit.combat;
    std::optional<float>& bar = game.state.player.attack_power;
    bar.reset();
    if (game.ledger.find(Awaits::attack) == nullptr) {
        combat.queued.reset();
        combat.attack = Attack::none;
    }
    if (!combat.queued || combat.attack != Attack::none || combat.unanswered_stances > 0) return;
    if (!combat.queued->charge_began) combat.queued->charge_began = game.state.time;
    const auto level = static_cast<float>((game.state.time - *combat.queued->charge_began) /
                                          full_charge_seconds(game.state));
    if (level < combat.queued->power) return void(bar = level);
    game.send_bytes(std::exchange(combat.queued, std::nullopt)->request);
    combat.attack = Attack::running;
    game.ledger.prolong(Awaits::attack);
}

/// With `Option::auto_target`, selects the nearest monster if there is one.
void auto_target(Game& game) {
    if (!game.state.player.has(Option::auto_target)) return;
    if (const auto monsters = targets(game.state, TargetKind::monster); !monsters.empty())
        set_selection(game, monsters.front());
}

void replace_dead_target(Game& game) {
    const State& state = game.state;
    const auto is_alive = [&](ObjectId id) {
        const Object* object = state.find(id);
        return object != nullptr && is_monster(state, *object);
    };
    ObjectId& last = game.visit.combat.selected_monster;
    const CombatMode mode = state.player.combat_mode;
    if (last != ObjectId::none && !is_alive(last) &&
        (mode == CombatMode::melee || mode == CombatMode::missile))
        auto_target(game);
    last = is_alive(state.selection) ? state.selection : ObjectId::none;
}

void finish_stance_change(Game& game) {
    constexpr double timeout = 3;  // Seconds. ACE does not answer if the stance is right already.
    CombatState& combat = game.visit.combat;
    if (game.state.time > combat.stance_asked_at + timeout) combat.unanswered_stances = 0;
    Pending* change = combat.unanswered_stances == 0 ? game.ledger.find(Awaits::stance) : nullptr;
    if (change == nullptr) return;
    if (change->subject == std::to_underlying(game.state.player.combat_mode)) {
        change->failure.clear();
        change->code = 0;
    } else if (change->failure.empty()) {
        return game.ledger.fail(Awaits::stance, "You cannot enter that combat mode now.");
    }
    game.ledger.end(Awaits::stance);
}

}  // namespace

void update_combat(Game& game) {
    finish_stance_change(game);
    charge_attack(game);
    replace_dead_target(game);
}

void cancel_attack(Game& game) {
    CombatState& combat = game.visit.combat;
    if (game.ledger.find(Awaits::attack) == nullptr) return;
    combat.queued.reset();
    game.state.player.attack_power.reset();
    combat.attack == Attack::none ? game.ledger.end(Awaits::attack) : send_cancel(game);
}

bool is_cancelling_attack(const Game& game) {
    return game.visit.combat.attack == Attack::cancelling && !game.visit.combat.queued;
}

std::optional<ActionId> request_stance(Game& game, CombatMode mode) {
    if (mode == game.state.player.combat_mode) return game.ledger.refuse_unless_in_world();
    if (const auto refused =
            game.ledger.send_or_refuse(net::encode(c2s::SetCombatMode{static_cast<net::CombatMode>(mode)})))
        return refused;
    CombatState& combat = game.visit.combat;
    game.state.player.combat_mode = mode;  // The server says so if it is refused.
    ++combat.unanswered_stances;
    combat.stance_asked_at = game.state.time;
    combat.attack = Attack::none;
    combat.queued.reset();
    game.ledger.cancel(Awaits::stance, "Another combat mode was asked for.");
    game.ledger.end(Awaits::attack);
    game.changed(Part::player);
    return std::nullopt;
}

void route_combat(Routes& routes) {
    routes.add(take_attack_done);
    routes.add<s2c::AttackBegun>([](Game& game, auto&) { game.ledger.prolong(Awaits::attack); });
}

ActionId Client::set_combat_mode(CombatMode mode) {
    Game& game = *game_;
    if (!std::has_single_bit(std::to_underlying(mode)) || mode > CombatMode::magic)
        return game.ledger.refuse_argument("combat mode");
    const bool changes = mode != game.state.player.combat_mode;
    if (const auto refused = request_stance(game, mode)) return *refused;
    return changes && !game.replaying ? game.ledger.begin(Awaits::stance, std::to_underlying(mode))
                                      : game.ledger.end_now();
}

ActionId Client::toggle_combat() {
    return set_combat_mode(state().player.combat_mode == CombatMode::peace ? mode_for_weapon(state())
                                                                           : CombatMode::peace);
}

ActionId Client::attack(ObjectId target, AttackHeight height, float power) {
    Game& game = *game_;
    if (height < AttackHeight::high || height > AttackHeight::low)
        return game.ledger.refuse_argument("height");
    if (const auto refused = game.ledger.refuse_unless_ready(false)) return *refused;
    if (target == ObjectId::none) {
        const Object* selected = game.find(game.state.selection);
        if (selected == nullptr || !is_attackable(game.state, *selected) || is_dead(*selected))
            auto_target(game);
        target = game.state.selection;
    }
    const Object* victim = game.find(target);
    if (victim == nullptr || !victim->is(ItemType::creature) || victim == game.self())
        return game.ledger.refuse("Select a creature to attack.");
    const CombatMode mode = mode_for_weapon(game.state);
    if (mode == CombatMode::magic)
        return game.ledger.refuse("You cannot fight with that. Cast a spell, or put it away.");
    const Object* bow = game.state.wielded(slot::missile);
    if (bow != nullptr && bow->ammunition_type != 0 && game.state.wielded(slot::ammunition) == nullptr)
        return game.ledger.refuse("You are out of ammunition.");
    if (const auto refused = request_stance(game, mode)) return *refused;

    const auto aim = static_cast<net::AttackHeight>(height);
    power = power > 0 ? std::min(power, 1.0F) : 0;
    Step request = mode == CombatMode::melee ? step(target, c2s::MeleeAttack{theirs(target), aim, power})
                                             : step(target, c2s::MissileAttack{theirs(target), aim, power});
    CombatState& combat = game.visit.combat;
    if (game.ledger.find(Awaits::attack) == nullptr) {
        combat.attack = Attack::none;
        combat.queued.reset();
    }
    if (combat.attack == Attack::running && game.state.player.attacking == target) {
        game.send_bytes(std::move(request.message));
    } else {
        send_cancel(game);  // ACE keeps to its old target until that attack has stopped.
        combat.queued = {std::move(request.message), power,
                         combat.queued ? combat.queued->charge_began : std::nullopt};
    }
    game.ledger.end(Awaits::attack);
    game.state.player.attacking = target;
    game.changed(Part::player);
    const ActionId id = game.ledger.begin(Awaits::attack);
    charge_attack(game);
    return id;
}

ActionId Client::stop_attack() {
    const bool sends = game_->visit.combat.attack == Attack::running;
    cancel_attack(*game_);
    return game_->ledger.end_now(sends ? ActionResult::sent : ActionResult::done);
}

}  // namespace acdream::client
