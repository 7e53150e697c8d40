#include "character/character.hpp"
#include "items/inventory.hpp"
#include "items/items.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

/// The player and the partner; nobody if there is no trade.
std::vector<Player*> traders(Player& player) {
    if (!player.trade) return {};
    return {&player, player.world.find_player(player.trade->partner)};
}

ErrorCode check_partner(const Player& player, const Player* partner) {
    if (!partner || partner == &player || !partner->active() || !player.active())
        return ErrorCode::trade_max_distance_exceeded;
    if (partner->has_option(option_bit::ignore_trade_requests)) return ErrorCode::trade_ignoring_requests;
    if (player.trade || partner->trade) return ErrorCode::trade_already_trading;
    if (player.mode != CombatMode::peace || partner->mode != CombatMode::peace)
        return ErrorCode::trade_non_combat_mode;
    return ErrorCode::none;
}

void handle_open_trade(Player& player, const c2s::OpenTrade& request) {
    Player* const partner = player.world.find_online(request.partner);
    if (const ErrorCode error = check_partner(player, partner); error != ErrorCode::none)
        return player.send(s2c::Notice{error});
    approach(player, partner->self, [&player, partner](bool there) {
        if (const ErrorCode error = check_partner(player, there ? partner : nullptr);
            error != ErrorCode::none)
            return player.send(s2c::Notice{error});
        player.trade = Trade{partner->id()};
        partner->trade = Trade{player.id()};
        player.send(s2c::TradeOpened{player.id(), partner->id()});
        partner->send(s2c::TradeOpened{player.id(), player.id()});
    });
}

void handle_add_to_trade(Player& player, const c2s::AddToTrade& request) {
    if (!player.trade) return;
    const WorldObject* const item = find_owned(player, request.item);
    if (!item || is_offered(player, *item)) return player.send(s2c::TradeFailed{request.item});
    Player& partner = *traders(player).back();
    player.trade->accepted = partner.trade->accepted = false;
    player.trade->offered.push_back(item->id);
    player.send(s2c::TradeItemAdded{item->id, TradeSide::self});
    partner.send(s2c::CreateObject{*item});
    player.world.schedule(0, [&partner, &player, id = item->id] {
        if (player.trade && std::ranges::count(player.trade->offered, id) > 0)
            partner.send(s2c::TradeItemAdded{id, TradeSide::partner});
    });
}

void handle_reset_trade(Player& player, const c2s::ResetTrade& /*request*/) {
    for (Player* side : traders(player)) {
        side->trade = Trade{side->trade->partner};
        side->send(s2c::TradeReset{player.id()});
    }
}

bool can_deliver(const Player& from, const Player& to) {
    int items = 0, packs = 0, burden = 0;
    for (const ObjectId id : from.trade->offered) {
        const WorldObject* const item = find_owned(from, id);
        if (!item) return false;
        ++(item->is(WeenieType::pack) ? packs : items);
        burden += burden_carried(from.world, *item);
    }
    return can_carry(to, items, packs, burden);
}

void handle_accept_trade(Player& player, const c2s::AcceptTrade& /*request*/) {
    if (!player.trade) return;
    Player& partner = *traders(player).back();
    player.trade->accepted = true;
    for (const Player* side : traders(player)) side->send(s2c::TradeAccepted{player.id()});
    player.send(s2c::TransientText{"You have accepted the offer"});
    partner.send(s2c::TransientText{player.name() + " has accepted the offer"});
    if (!partner.trade->accepted) return;
    if (!can_deliver(player, partner) || !can_deliver(partner, player)) {
        for (Player* side : traders(player)) {
            side->trade = Trade{side->trade->partner};
            side->send(s2c::TransientText{"The items cannot all be carried."});
            side->send(s2c::TradeAcceptanceCleared{});
        }
        return;
    }
    for (Player* side : traders(player))
        for (const ObjectId id : side->trade->offered) {
            remove_from_player(*side, player.world.objects.at(id), RemovalReason::traded);
            give_to_player(*traders(*side).back(), player.world.objects.at(id));
        }
    for (Player* side : traders(player)) {
        side->trade = Trade{side->trade->partner};
        side->send(s2c::Notice{ErrorCode::trade_complete});
        side->send(s2c::TradeReset{side->id()});
    }
}

void handle_decline_trade(Player& player, const c2s::DeclineTrade& /*request*/) {
    for (const Player* side : traders(player)) {
        player.trade->accepted = false;
        side->send(s2c::TradeDeclined{player.id()});
    }
}

}  // namespace

bool is_offered(const Player& player, const WorldObject& item) {
    return player.trade && std::ranges::any_of(player.trade->offered, [&](ObjectId id) {
               return id == item.id || id == item.game.container || std::ranges::count(item.contents, id) > 0;
           });
}

void close_trade(Player& player) {
    constexpr std::uint32_t ordinary_end = 1;
    for (Player* side : traders(player)) {
        side->trade.reset();
        side->send(s2c::TradeClosed{ordinary_end});
        side->send(s2c::Notice{ErrorCode::trade_closed});
    }
}

void add_trade_handlers(Handlers& handlers) {
    handlers.add_all(handle_open_trade, handle_add_to_trade, handle_reset_trade, handle_accept_trade,
                     handle_decline_trade,
                     [](Player& player, const c2s::CloseTrade&) { close_trade(player); });
}

}  // namespace acdream::serve
