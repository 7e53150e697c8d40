#include "chat.hpp"
#include "errors.hpp"
#include "items.hpp"
#include "routes.hpp"

#include <acdream/net/messages/items.hpp>

#include <fmt/core.h>

// Using objects, alone or on each other.

namespace acdream::client {
namespace {

void take_use_done(Game& game, s2c::UseDone& done) {
    ItemState& items = game.visit.items;
    if (items.replaced_uses > 0) return void(--items.replaced_uses);
    const std::uint32_t code = std::to_underlying(done.error);
    const Pending* action = game.ledger.find(Awaits::use);
    if (done.error == net::ErrorCode::youre_too_busy && game.ledger.retry(Awaits::use)) return;
    if (action == nullptr) return tell_of_error(game, code);
    if (code != 0) return game.ledger.fail(Awaits::use, describe_error(code), code);
    // ACE answers the use of a locked container with only a sound.
    const Object* locked = game.find(items.locked_container);
    if (locked != nullptr && !locked->has(ObjectFlag::openable) && game.state.open_container != locked->id &&
        action->failure.empty())
        return game.ledger.fail(Awaits::use, fmt::format("The {} is locked.", locked->name));
    game.ledger.end(Awaits::use);
}

/// Begins a use. With a `question`, nothing is sent until the player has answered yes.
ActionId start_use(Game& game, Step request, std::string question) {
    const ActionId id = game.ledger.begin(Awaits::use, 0, {std::move(request)});
    std::optional<std::uint32_t> asked;
    if (question.empty()) {
        game.ledger.take_next_step(Awaits::use);
    } else {
        asked = ask_player(game, std::move(question), [&game](Client&, bool yes) {
            yes ? void(game.ledger.take_next_step(Awaits::use))
                : game.ledger.cancel(Awaits::use, "You declined.");
        });
    }
    game.ledger.find(id)->on_end = [&game, asked](bool) {
        game.visit.items.locked_container = {};
        if (asked) withdraw_question(game, *asked);
    };
    return id;
}

std::string question_before_use(const Object& object) {
    if (object.has(ObjectFlag::pk_altar))
        return "This altar will make you a player killer, whom other player killers can attack. Use it?";
    if (object.has(ObjectFlag::npk_altar))
        return "This altar will make you a non-player killer, who cannot attack other players. Use it?";
    return {};
}

bool is_empty_mana_stone(const Object& item) {
    constexpr std::uint32_t magical = 1;
    return item.is(ItemType::mana_stone) && (item.icon_effects & magical) == 0;
}

}  // namespace

std::optional<ActionId> refuse_or_replace_walk(Game& game) {
    ItemState& items = game.visit.items;
    if (!game.state.busy) items.replaced_uses = items.replaced_moves = 0;
    if (game.in_world() && game.visit.pilot.control == Pilot::Control::server_move) {
        for (const auto& [kind, replaced] :
             {std::pair{Awaits::use, &items.replaced_uses}, {Awaits::item, &items.replaced_moves}}) {
            const Pending* action = game.ledger.find(kind);
            if (action == nullptr || action->request.empty() || !action->steps.empty()) continue;
            game.ledger.cancel(kind, "You turned to something else.");
            ++*replaced;
        }
    }
    return game.ledger.refuse_unless_ready();
}

void route_use(Routes& routes) {
    routes.add(take_use_done);
}

ActionId Client::activate(ObjectId object) {
    const Object* target = state().find(object);
    if (target == nullptr) return use(object);
    if (target->has(ObjectFlag::player) && object != state().player.id) return open_trade(object);
    if (target->is(ItemType::game_board) && !state().owns(object)) return join_chess(object);
    if (target->has(ObjectFlag::stuck) || target->is(ItemType::creature)) return use(object);
    if (!state().owns(object) || target->wielder != ObjectId::none) return pick_up(object);
    if (target->fits != 0) return wield(object);
    if (!target->needs_target() || target->is(ItemType::salvage_tool)) return use(object);
    const bool has_target = state().selection != ObjectId::none && state().selection != object;
    if (!has_target && !target->has(ObjectFlag::healing_kit))
        return game_->ledger.refuse(fmt::format("Select what to use {} on.", target->name));
    return use_on(object, has_target ? state().selection : state().player.id);
}

ActionId Client::use(ObjectId object) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_ready(false)) return *refused;
    const Object* target = game.find(object);
    if (target == nullptr) return game.ledger.refuse(object_gone);
    std::string question = question_before_use(*target);
    const bool walks = target->position && question.empty();
    if (const auto refused = walks ? refuse_or_replace_walk(game) : game.ledger.refuse_unless_ready())
        return *refused;
    if (target->is(ItemType::salvage_tool) && game.state.owns(object)) {
        // The server hears of an Ust only with the items to salvage.
        game.state.salvage_tool = object;
        game.changed(Part::salvage_tool);
        return game.ledger.end_now();
    }
    if (target->position && target->is(ItemType::container) && !target->has(ObjectFlag::openable))
        game.visit.items.locked_container = object;
    return start_use(game, step({}, c2s::Use{theirs(object)}), std::move(question));
}

ActionId Client::use_on(ObjectId tool, ObjectId target) {
    Game& game = *game_;
    if (const auto refused = game.ledger.refuse_unless_ready(false)) return *refused;
    const Object *source = game.find(tool), *object = game.find(target);
    if (source == nullptr || object == nullptr) return game.ledger.refuse(object_gone);
    std::string question;
    if (is_empty_mana_stone(*source) && !object->is(ItemType::creature)) {
        if (object->has(ObjectFlag::retained))
            return game.ledger.refuse(
                fmt::format("The {} is retained, and cannot be drained.", object->name));
        question = fmt::format("Draining its mana will destroy the {}. Drain it?", full_name(*object));
    }
    const bool walks = object->position && target != game.state.player.id && question.empty();
    if (const auto refused = walks ? refuse_or_replace_walk(game) : game.ledger.refuse_unless_ready())
        return *refused;
    return start_use(game, step({}, c2s::UseOn{theirs(tool), theirs(target)}), std::move(question));
}

}  // namespace acdream::client
