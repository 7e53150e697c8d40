#include "errors.hpp"
#include "items.hpp"
#include "routes.hpp"

#include <acdream/net/messages/items.hpp>
#include <acdream/net/messages/retail.hpp>

// Secure trade between two players.

namespace acdream::client {
namespace {

constexpr const char* no_trade = "No trade is open.";

bool is_trading_with(const State& state, ObjectId partner) {
    return state.trade && state.trade->partner == partner;
}

c2s::AddToTrade offer_request(const Trade& trade, ObjectId item) {
    return {theirs(item), static_cast<std::uint32_t>(trade.offered.size())};
}

/// Null if no trade is open, as when news of one comes late. The caller is about to change it.
Trade* change_trade(Game& game) {
    if (!game.state.trade) return nullptr;
    game.changed(Part::trade);
    return &*game.state.trade;
}

void set_acceptance(Game& game, net::ObjectId who, bool accepts) {
    if (Trade* trade = change_trade(game))
        (ours(who) == game.state.player.id ? trade->accepted : trade->partner_accepted) = accepts;
}

void take_trade_item(Game& game, s2c::TradeItemAdded& added) {
    constexpr std::size_t most = 1024;
    Trade* trade = change_trade(game);
    if (trade == nullptr) return;
    std::vector<ObjectId>& side = added.side == net::TradeSide::self ? trade->offered : trade->received;
    std::erase(side, ours(added.item));
    if (side.size() < most) side.push_back(ours(added.item));
    trade->accepted = trade->partner_accepted = false;
}

}  // namespace

void route_trade(Routes& routes) {
    routes.add(take_trade_item);
    routes.add<s2c::TradeOpened>([](Game& game, auto& opened) {
        const bool was_asked = ours(opened.partner) == game.state.player.id;
        game.state.trade = Trade{ours(was_asked ? opened.initiator : opened.partner)};
        game.changed(Part::trade);
    });
    routes.add<s2c::TradeClosed>([](Game& game, auto&) {
        if (change_trade(game)) game.state.trade.reset();
    });
    routes.add<s2c::TradeAccepted>(
        [](Game& game, auto& message) { set_acceptance(game, message.player, true); });
    routes.add<s2c::TradeDeclined>(
        [](Game& game, auto& message) { set_acceptance(game, message.player, false); });
    const auto start_again = [](Game& game, auto&) {
        if (Trade* trade = change_trade(game)) *trade = {trade->partner};
    };
    routes.add<s2c::TradeReset>(start_again);
    routes.add<s2c::TradeAcceptanceCleared>(start_again);  // ACE empties both offers with it.
    routes.add<s2c::TradeItemRemoved>([](Game& game, auto& removed) {
        Trade* trade = change_trade(game);
        if (trade == nullptr) return;
        std::erase(removed.side == net::TradeSide::self ? trade->offered : trade->received,
                   ours(removed.item));
        trade->accepted = trade->partner_accepted = false;
    });
    routes.add<s2c::TradeFailed>([](Game& game, auto& failure) {
        if (Trade* trade = change_trade(game)) std::erase(trade->offered, ours(failure.item));
        tell_of_error(game, std::to_underlying(failure.error));
    });
}

bool is_offered(const State& state, ObjectId item) {
    return state.trade && std::ranges::count(state.trade->offered, item) > 0;
}

ActionId offer_to(Client& client, Game& game, ObjectId partner, ObjectId item) {
    if (is_trading_with(game.state, partner)) return client.offer(item);
    const ActionId opening = client.open_trade(partner);
    if (Pending* action = game.ledger.find(opening)) {
        action->on_end = [&game, item](bool opened) {
            if (opened && game.state.owns(item)) game.act(offer_request(*game.state.trade, item));
        };
    }
    return opening;
}

ActionId Client::open_trade(ObjectId partner) {
    if (state().find(partner) == nullptr) return game_->ledger.refuse(object_gone);
    return game_->ledger.request(
        c2s::OpenTrade{theirs(partner)},
        [partner](const State& now) { return is_trading_with(now, partner); }, Latency::deferred);
}

ActionId Client::offer(ObjectId item) {
    if (!state().trade) return game_->ledger.refuse(no_trade);
    if (!state().owns(item)) return game_->ledger.refuse(not_owned);
    if (is_offered(state(), item)) return game_->ledger.end_now();
    return game_->ledger.request(offer_request(*state().trade, item),
                                 [item](const State& now) { return is_offered(now, item); });
}

/// Not awaited: if the partner has accepted, the trade is made and cleared within one update.
ActionId Client::accept_trade(bool accept) {
    const auto& trade = state().trade;
    if (!trade) return game_->ledger.refuse(no_trade);
    if (!accept) return game_->ledger.send(c2s::DeclineTrade{});
    return game_->ledger.send(c2s::AcceptTrade{.partner = theirs(trade->partner),
                                               .initiator = theirs(state().player.id),
                                               .initiator_accepts = true,
                                               .partner_accepts = trade->partner_accepted});
}

ActionId Client::clear_trade() {
    if (!state().trade) return game_->ledger.refuse(no_trade);
    return game_->ledger.request(c2s::ResetTrade{},
                                 [](const State& now) { return !now.trade || now.trade->offered.empty(); });
}

ActionId Client::close_trade() {
    if (change_trade(*game_) == nullptr) return game_->ledger.end_now();
    game_->state.trade.reset();
    return game_->ledger.end_now(game_->act(c2s::CloseTrade{}) ? ActionResult::sent : ActionResult::done);
}

}  // namespace acdream::client
