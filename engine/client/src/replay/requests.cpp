#include "replay/requests.hpp"

#include "character/options.hpp"
#include "replay/recording.hpp"

#include <acdream/net/messages.hpp>

namespace acdream::client {
namespace {

void note_attack(ClientContext& context, net::ObjectId target) {
    context.state.player.attacking = from_wire(target);
    context.changed(Part::player);
}

}  // namespace

void repeat_request(Client& client, ClientContext& context, net::ByteView message) {
    if (!context.in_world()) return;
    on<c2s::LogOff>(message, [&](auto&) { client.log_off(); });
    on<c2s::WatchHealth>(message, [&](auto& order) { client.select(from_wire(order.object)); });
    on<c2s::CloseContainer>(message, [&](auto& order) {
        if (from_wire(order.container) == context.state.open_container) client.close_container();
    });
    on<c2s::CloseTrade>(message, [&](auto&) { client.close_trade(); });
    on<c2s::Answer>(message, [&](auto& answer) {
        client.answer({std::to_underlying(answer.type), answer.context}, answer.yes);
    });
    on<c2s::SetCombatMode>(message, [&](auto& order) {
        const auto mode = std::to_underlying(order.mode);
        if (mode == 1 || mode == 2 || mode == 4 || mode == 8)
            client.set_combat_mode(static_cast<CombatMode>(mode));
    });
    on<c2s::MeleeAttack>(message, [&](auto& attack) { note_attack(context, attack.target); });
    on<c2s::MissileAttack>(message, [&](auto& attack) { note_attack(context, attack.target); });

    on<c2s::SetOptions>(message, [&](auto& order) {
        context.state.player.shortcuts = {};
        apply_options(context, std::move(order.options));
        context.changed(Part::player);
    });
    on<c2s::SetOption>(message, [&](auto& order) {
        if (std::to_underlying(order.option) < Player::option_count)
            client.set_option(static_cast<Option>(order.option), order.on);
    });
    on<c2s::AddShortcut>(message, [&](auto& order) {
        client.set_shortcut(order.shortcut.slot, from_wire(order.shortcut.item));
    });
    on<c2s::RemoveShortcut>(message, [&](auto& order) { client.set_shortcut(order.slot, ObjectId::none); });
    on<c2s::AddToSpellBar>(
        message, [&](auto& order) { client.add_to_spell_bar(order.bar, order.place, order.spell); });
    on<c2s::RemoveFromSpellBar>(message,
                                [&](auto& order) { client.remove_from_spell_bar(order.bar, order.spell); });
}

void repeat_answer(ClientContext& context, net::ByteView message) {
    on<s2c::AttackDone>(message, [&](auto& done) {
        if (done.error != net::ErrorCode::none) note_attack(context, {});
    });
    on<s2c::ItemRefused>(message, [&](auto& refusal) {
        if (refusal.error != net::ErrorCode::none && refusal.error != net::ErrorCode::youre_too_busy)
            context.print(describe_error(std::to_underlying(refusal.error)), Channel::error);
    });
}

}  // namespace acdream::client
