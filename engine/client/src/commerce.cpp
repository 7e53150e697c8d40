#include "errors.hpp"
#include "objects.hpp"
#include "routes.hpp"

#include <acdream/net/messages/items.hpp>

#include <fmt/core.h>

#include <limits>

// Vendors, and trade between players.

namespace acdream::client {
namespace {

void take_stock(Game& game, s2c::VendorStock& stock) {
    if (game.find(stock.vendor) == nullptr) return;
    const auto sane = [](float rate) { return rate > 0 ? std::min(rate, 1e6F) : 0; };
    Vendor& vendor =
        game.state.vendor.emplace(Vendor{.id = ours(stock.vendor),
                                         .buys_types = stock.buys_types,
                                         .least_value = static_cast<std::int32_t>(stock.min_value),
                                         .greatest_value = static_cast<std::int32_t>(stock.max_value),
                                         .pays_rate = sane(stock.buy_rate),
                                         .asks_rate = sane(stock.sell_rate),
                                         .currency = std::move(stock.currency_name)});
    // After a purchase, ACE's own count still includes what was just spent.
    for (const Object* item : game.state.possessions())
        if (stock.currency != 0 && item->weenie_class == stock.currency && item->wielded_at == 0)
            vendor.currency_owned = static_cast<int>(std::min<std::int64_t>(
                std::int64_t{vendor.currency_owned} + item->stack_size, std::numeric_limits<int>::max()));
    vendor.wares.reserve(stock.items.size());
    for (net::VendorItem& item : stock.items) {
        Vendor::Ware& ware = vendor.wares.emplace_back();
        ware.item.id = ours(item.id);
        describe(ware.item, item.game);
        if (item.amount >= 0) ware.supply = item.amount;
    }
    game.changed(Part::vendor);
}

std::optional<ActionId> refuse_unless_dealing(Game& game, std::size_t lots) {
    if (const auto refused = game.ledger.refuse_unless_ready()) return refused;
    if (!game.state.vendor) return game.ledger.refuse("Talk to a vendor first.");
    if (lots == 0) return game.ledger.refuse("Choose something first.");
    return std::nullopt;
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

void route_commerce(Routes& routes) {
    routes.add(take_stock);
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
    routes.add<s2c::TradeFailed>([](Game& game, auto& failure) {
        if (Trade* trade = change_trade(game)) std::erase(trade->offered, ours(failure.item));
        tell_of_error(game, std::to_underlying(failure.error));
    });
}

ActionId Client::buy(std::span<const Lot> lots) {
    constexpr int most_in_a_lot = 1'000'000;
    Game& game = *game_;
    if (const auto refused = refuse_unless_dealing(game, lots.size())) return *refused;
    const Vendor& vendor = *game.state.vendor;
    c2s::Buy request{theirs(vendor.id)};
    for (const Lot& lot : lots) {
        const auto ware =
            std::ranges::find(vendor.wares, lot.item, [](const Vendor::Ware& w) { return w.item.id; });
        if (ware == vendor.wares.end()) return game.ledger.refuse("That is not for sale here.");
        if (const int most = ware->supply.value_or(most_in_a_lot); lot.amount < 1 || lot.amount > most)
            return game.ledger.refuse(fmt::format("Choose an amount from 1 to {}.", most));
        request.items.push_back({lot.amount, theirs(lot.item)});
    }
    game.send(request);
    return game.ledger.begin(Awaits::use);
}

ActionId Client::sell(std::span<const ObjectId> items) {
    Game& game = *game_;
    if (const auto refused = refuse_unless_dealing(game, items.size())) return *refused;
    c2s::Sell request{theirs(game.state.vendor->id)};
    for (const ObjectId id : items) {
        if (!game.state.owns(id)) return game.ledger.refuse("You do not have that.");
        const Object& item = *game.find(id);
        if (!game.state.vendor->pays(item))
            return game.ledger.refuse(fmt::format("{} cannot be sold here.", item.name));
        request.items.push_back({item.stack_size, theirs(id)});
    }
    game.send(request);
    return game.ledger.begin(Awaits::use);
}

void Client::close_vendor() {
    if (std::exchange(game_->state.vendor, std::nullopt)) game_->changed(Part::vendor);
}

void Client::open_trade(ObjectId partner) {
    game_->act(c2s::OpenTrade{theirs(partner)});
}

void Client::offer(ObjectId item) {
    if (const auto& trade = state().trade;
        trade && state().owns(item) && std::ranges::count(trade->offered, item) == 0)
        game_->act(c2s::AddToTrade{theirs(item), static_cast<std::uint32_t>(trade->offered.size())});
}

void Client::accept_trade(bool accept) {
    const auto& trade = state().trade;
    if (!trade) return;
    accept ? game_->act(c2s::AcceptTrade{.partner = theirs(trade->partner),
                                         .initiator = theirs(state().player.id),
                                         .initiator_accepts = true,
                                         .partner_accepts = trade->partner_accepted})
           : game_->act(c2s::DeclineTrade{});
}

void Client::clear_trade() {
    if (state().trade) game_->act(c2s::ResetTrade{});
}

void Client::close_trade() {
    if (change_trade(*game_) == nullptr) return;
    game_->act(c2s::CloseTrade{});
    game_->state.trade.reset();
}

}  // namespace acdream::client
