#include "core/errors.hpp"
#include "core/message_router.hpp"
#include "objects/objects.hpp"

#include <acdream/net/messages/items.hpp>

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace acdream::client {
namespace {

void handle_stock(ClientContext& context, s2c::VendorStock& stock) {
    if (context.find(stock.vendor) == nullptr) return;
    const auto sane = [](float rate) { return rate > 0 ? std::min(rate, 1e6F) : 0; };
    Vendor& vendor =
        context.state.vendor.emplace(Vendor{.id = from_wire(stock.vendor),
                                            .buys_types = stock.buys_types,
                                            .least_value = static_cast<std::int32_t>(stock.min_value),
                                            .greatest_value = static_cast<std::int32_t>(stock.max_value),
                                            .pays_rate = sane(stock.buy_rate),
                                            .asks_rate = sane(stock.sell_rate),
                                            .currency = std::move(stock.currency_name)});
    // After a purchase, ACE's own count still includes what was just spent.
    for (const Object* item : context.state.possessions())
        if (stock.currency != 0 && item->weenie_class == stock.currency && item->wielded_at == 0)
            vendor.currency_owned = static_cast<int>(std::min<std::int64_t>(
                std::int64_t{vendor.currency_owned} + item->stack_size, std::numeric_limits<int>::max()));
    vendor.wares.reserve(stock.items.size());
    for (net::VendorItem& item : stock.items) {
        Vendor::Ware& ware = vendor.wares.emplace_back();
        ware.item.id = from_wire(item.id);
        describe(ware.item, item.game);
        if (item.amount >= 0) ware.supply = item.amount;
    }
    context.changed(Part::vendor);
}

std::optional<ActionId> refuse_unless_at_vendor(ClientContext& context, std::size_t lots) {
    if (const auto refused = context.actions.refuse_unless_ready()) return refused;
    if (!context.state.vendor) return context.actions.refuse("Talk to a vendor first.");
    if (lots == 0) return context.actions.refuse("Choose something first.");
    return std::nullopt;
}

}  // namespace

std::int64_t Vendor::asks(const Object& ware, int amount) const {
    constexpr float note_rate = 1.15F;
    const float rate = ware.is(ItemType::trade_note) ? note_rate : asks_rate;
    const std::int64_t each = ware.value / std::max(ware.stack_size, 1);
    const auto price = [&](std::int64_t count) {
        return std::max<std::int64_t>(1,
                                      std::llround(std::ceil(rate * static_cast<float>(each * count) - 0.1)));
    };
    // Each stack is priced, and rounded, by itself.
    const int stack = std::max(ware.max_stack_size, 1);
    return amount / stack * price(stack) + (amount % stack > 0 ? price(amount % stack) : 0);
}

std::optional<std::int64_t> Vendor::pays(const Object& item) const {
    if (!refusal(item).empty()) return std::nullopt;
    const float rate = item.is(ItemType::trade_note) ? 1 : pays_rate;
    return std::max<std::int64_t>(1, std::llround(std::floor(rate * static_cast<float>(item.value) + 0.1)));
}

std::string Vendor::refusal(const Object& item) const {
    if (item.has(ObjectFlag::retained)) return fmt::format("{} is retained, and cannot be sold.", item.name);
    if ((item.type & buys_types) == 0) return fmt::format("{} cannot be sold here.", item.name);
    if (!item.items.empty()) return fmt::format("Empty the {} first.", item.name);
    const std::int32_t each = item.value / std::max(item.stack_size, 1);
    if (each < 1) return fmt::format("{} has no value, and cannot be sold.", item.name);
    if (greatest_value >= 0 && each > greatest_value && !item.is(ItemType::trade_note))
        return fmt::format("{} is too valuable to sell here.", item.name);
    return each < least_value ? fmt::format("{} is too cheap to sell here.", item.name) : "";
}

void route_vendor(MessageRouter& router) {
    router.add(handle_stock);
}

ActionId Client::buy(std::span<const Lot> lots) {
    constexpr int max_lot = 1'000'000;
    ClientContext& context = *context_;
    if (const auto refused = refuse_unless_at_vendor(context, lots.size())) return *refused;
    const Vendor& vendor = *context.state.vendor;
    c2s::Buy request{to_wire(vendor.id)};
    for (const Lot& lot : lots) {
        const auto ware =
            std::ranges::find(vendor.wares, lot.item, [](const Vendor::Ware& w) { return w.item.id; });
        if (ware == vendor.wares.end()) return context.actions.refuse("That is not for sale here.");
        if (const int limit = ware->supply.value_or(max_lot); lot.amount < 1 || lot.amount > limit)
            return context.actions.refuse(fmt::format("Choose an amount from 1 to {}.", limit));
        request.items.push_back({lot.amount, to_wire(lot.item)});
    }
    context.send(request);
    return context.actions.begin(ActionKind::use);
}

ActionId Client::sell(std::span<const ObjectId> items) {
    ClientContext& context = *context_;
    if (const auto refused = refuse_unless_at_vendor(context, items.size())) return *refused;
    c2s::Sell request{to_wire(context.state.vendor->id)};
    for (const ObjectId id : items) {
        if (!context.state.owns(id)) return context.actions.refuse(not_owned);
        const Object& item = *context.find(id);
        if (std::string why = context.state.vendor->refusal(item); !why.empty())
            return context.actions.refuse(std::move(why));
        request.items.push_back({item.stack_size, to_wire(id)});
    }
    context.send(request);
    return context.actions.begin(ActionKind::use);
}

ActionId Client::close_vendor() {
    if (std::exchange(context_->state.vendor, std::nullopt)) context_->changed(Part::vendor);
    return context_->actions.end_now();
}

}  // namespace acdream::client
