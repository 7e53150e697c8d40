#include "places.hpp"

#include "inventory.hpp"
#include "stage.hpp"

#include <cmath>

namespace acdream::serve {
namespace {

constexpr float buy_rate = 0.8F, sell_rate = 1.2F;

/// A sale or a purchase returns what the vendor says against it, or nothing.
using Objection = std::string_view;

int asking_price(int value) {
    return std::max(1, static_cast<int>(std::ceil(sell_rate * static_cast<float>(value) - 0.1)));
}

int offer_for(int value) {
    return std::max(1, static_cast<int>(std::floor(buy_rate * static_cast<float>(value) + 0.1)));
}

/// An amount of one class, as the sizes of the stacks that it takes.
std::vector<int> stacks_of(const Kind& kind, int amount) {
    std::vector<int> sizes;
    for (; amount > 0; amount -= sizes.back())
        sizes.push_back(std::min(amount, std::max<int>(1, kind.max_stack)));
    return sizes;
}

Objection buy(Player& player, const Thing& vendor, const std::vector<ItemAmount>& lots) {
    constexpr int largest_lot = 1000;
    std::vector<std::pair<std::uint32_t, int>> goods;
    int price = 0, packs = 0, burden = 0;
    for (const ItemAmount& lot : lots) {
        const Thing* const ware = player.realm.find(lot.item);
        if (!ware || ware->game.container != vendor.id || lot.amount < 1) return "That is not for sale.";
        if (lot.amount > largest_lot || goods.size() > largest_lot) return "You cannot carry that much!";
        for (const int size : stacks_of(*ware->kind, lot.amount)) {
            goods.emplace_back(ware->game.class_id, size);
            price += asking_price(ware->kind->value * size);
            packs += ware->is(Role::pack);
            burden += ware->kind->burden * size;
        }
    }
    if (!can_take(player, static_cast<int>(goods.size()) - packs, packs, burden))
        return "You cannot carry that much!";
    if (price > count_of(player, classes::pyreal)) return "You do not have enough money!";
    consume(player, classes::pyreal, price);
    for (const auto& [class_id, size] : goods) grant(player, player.realm.make(class_id, size));
    return {};
}

Objection sell(Player& player, const Thing& vendor, const std::vector<ItemAmount>& lots) {
    std::set<ObjectId> goods;
    for (const ItemAmount& lot : lots) {
        const Thing* const item = owned(player, lot.item);
        if (!item || item->game.value == 0 || item->game.item_type == item_type::money)
            return "That cannot be sold.";
        if (!item->contents.empty()) return "You must empty that first.";
        goods.insert(lot.item);
    }
    int payment = 0;
    for (const ObjectId id : goods) {
        Thing& item = player.realm.things.at(id);
        payment += offer_for(item.game.value);
        surrender(player, item, Parting::sold);
        player.send(s2c::ItemContained{id, vendor.id});
        destroy(player.realm, item);
    }
    for (const int size : stacks_of(*find_kind(classes::pyreal), payment))
        grant(player, player.realm.make(classes::pyreal, size));
    return {};
}

void deal(Player& player, ObjectId vendor_id, const std::vector<ItemAmount>& lots, decltype(buy)* transact) {
    const Thing* const vendor = perceived(player, vendor_id);
    ErrorCode error = ErrorCode::none;
    if (!vendor || !vendor->is(Role::vendor)) error = ErrorCode::no_object;
    if (player.trade) error = ErrorCode::cant_do_that_trade_in_progress;
    if (player.busy()) error = ErrorCode::youre_too_busy;
    const Objection objection = error == ErrorCode::none ? transact(player, *vendor, lots) : "";
    if (!objection.empty()) player.send(s2c::TransientText{std::string{objection}});
    if (error != ErrorCode::none || !objection.empty()) {
        player.send(s2c::ItemRefused{player.id()});
    } else {
        player.send(s2c::PlaySound{player.id(), static_cast<std::uint32_t>(Sound::pick_up)});
        show_stock(player, *vendor);
    }
    player.send(s2c::UseDone{error});
}

}  // namespace

void show_stock(const Player& player, const Thing& vendor) {
    s2c::VendorStock stock{
        vendor.id, 0x7FFFFFFF & ~std::uint32_t{item_type::money}, 0, 100'000, true, buy_rate, sell_rate};
    for (const ObjectId id : vendor.contents)
        stock.items.push_back({-1, id, player.realm.things.at(id).game});
    player.send(stock);
}

void add_shopping(Handlers& handlers) {
    handlers.add_all(
        [](Player& player, const c2s::Buy& order) { deal(player, order.vendor, order.items, buy); },
        [](Player& player, const c2s::Sell& order) { deal(player, order.vendor, order.items, sell); });
}

}  // namespace acdream::serve
