#include "company.hpp"

#include "inventory.hpp"
#include "stage.hpp"

#include <algorithm>

namespace acdream::serve {
namespace {

/// The player and the partner; nobody if there is no trade.
std::vector<Player*> traders(Player& player) {
    if (!player.trade) return {};
    return {&player, player.realm.character(player.trade->partner)};
}

ErrorCode check_partner(const Player& player, const Player* partner) {
    if (!partner || partner == &player || !partner->active() || !player.active())
        return ErrorCode::trade_max_distance_exceeded;
    if (partner->chose(option_bit::ignore_trade_requests)) return ErrorCode::trade_ignoring_requests;
    if (player.trade || partner->trade) return ErrorCode::trade_already_trading;
    if (player.mode != CombatMode::peace || partner->mode != CombatMode::peace)
        return ErrorCode::trade_non_combat_mode;
    return ErrorCode::none;
}

void open_trade(Player& player, const c2s::OpenTrade& order) {
    Player* const partner = player.realm.online(order.partner);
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

void offer(Player& player, const c2s::AddToTrade& order) {
    if (!player.trade) return;
    const Thing* const item = owned(player, order.item);
    if (!item || is_offered(player, *item)) return player.send(s2c::TradeFailed{order.item});
    Player& partner = *traders(player).back();
    player.trade->accepted = partner.trade->accepted = false;
    player.trade->offered.push_back(item->id);
    player.send(s2c::TradeItemAdded{item->id, TradeSide::self});
    partner.send(s2c::CreateObject{*item});
    player.realm.after(0, [&partner, &player, id = item->id] {
        if (player.trade && std::ranges::count(player.trade->offered, id) > 0)
            partner.send(s2c::TradeItemAdded{id, TradeSide::partner});
    });
}

void reset_trade(Player& player, const c2s::ResetTrade& /*order*/) {
    for (Player* side : traders(player)) {
        side->trade = Trade{side->trade->partner};
        side->send(s2c::TradeReset{player.id()});
    }
}

bool can_deliver(const Player& from, const Player& to) {
    int items = 0, packs = 0, burden = 0;
    for (const ObjectId id : from.trade->offered) {
        const Thing* const item = owned(from, id);
        if (!item) return false;
        ++(item->is(Role::pack) ? packs : items);
        burden += load_of(from.realm, *item);
    }
    return can_take(to, items, packs, burden);
}

void accept_trade(Player& player, const c2s::AcceptTrade& /*order*/) {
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
            surrender(*side, player.realm.things.at(id), Parting::traded);
            grant(*traders(*side).back(), player.realm.things.at(id));
        }
    for (Player* side : traders(player)) {
        side->trade = Trade{side->trade->partner};
        side->send(s2c::Notice{ErrorCode::trade_complete});
        side->send(s2c::TradeReset{side->id()});
    }
}

void decline_trade(Player& player, const c2s::DeclineTrade& /*order*/) {
    for (const Player* side : traders(player)) {
        player.trade->accepted = false;
        side->send(s2c::TradeDeclined{player.id()});
    }
}

}  // namespace

bool is_offered(const Player& player, const Thing& item) {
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

void add_trade(Handlers& handlers) {
    handlers.add_all(open_trade, offer, reset_trade, accept_trade, decline_trade,
                     [](Player& player, const c2s::CloseTrade&) { close_trade(player); });
}

}  // namespace acdream::serve
