#include "pursuits.hpp"

#include "company.hpp"
#include "inventory.hpp"
#include "places.hpp"

#include <chrono>

// The town's one house for sale: buying it, its rent, and losing it.

namespace acdream::serve {
namespace {

constexpr std::uint32_t rent_period = 30 * 24 * 3600;

std::vector<HousePayment> price_list(bool paid) {
    return {{400, paid ? 400 : 0, classes::pyreal, "Pyreal", "Pyreals"},
            {1, paid ? 1 : 0, classes::pelt, "Pelt", "Pelts"}};
}

HousePayment rent_of(const Estate& estate) {
    return {100, estate.rent_paid, classes::pyreal, "Pyreal", "Pyreals"};
}

std::vector<Thing*> tendered(const Player& player, const std::vector<ObjectId>& ids,
                             const HousePayment& cost) {
    std::vector<Thing*> items;
    for (const ObjectId id : std::set(ids.begin(), ids.end()))
        if (Thing* item = owned(player, id);
            item && item->game.class_id == cost.class_id && !is_offered(player, *item))
            items.push_back(item);
    return items;
}

/// Returns how much it took, which is no more than is owed.
int collect(Player& player, const std::vector<ObjectId>& ids, const HousePayment& cost) {
    int taken = 0;
    for (Thing* item : tendered(player, ids, cost)) {
        const int part = std::min(item->amount(), cost.needed - cost.paid - taken);
        if (part > 0) consume(player, *item, part);
        taken += part;
    }
    return taken;
}

bool lives_there(const Player& player) {
    const Player* const owner = player.realm.character(player.realm.estate.owner);
    return owner && owner->account == player.account;
}

void show_house(const Player& player) {
    const Estate& estate = player.realm.estate;
    constexpr ErrorCode no_house{2};
    if (!lives_there(player)) return player.send(s2c::HouseStatus{no_house});
    const Position door = doorstep();
    player.send(s2c::OwnedHouse{estate.bought,
                                estate.period_start,
                                HouseType::cottage,
                                false,
                                price_list(true),
                                {rent_of(estate)},
                                {door.cell, pack(door.frame)}});
}

void set_owner(Realm& realm, const Player* owner) {
    Thing& crystal = realm.things.at(realm.estate.crystal);
    realm.estate = {crystal.id, owner ? owner->id() : ObjectId{}, ++realm.serial};
    crystal.game.name =
        owner ? fmt::format("{}'s {}", owner->name(), crystal.kind->name) : crystal.kind->name;
    realm.broadcast(crystal,
                    crystal.stamped(s2c::ObjectString{
                        .object = crystal.id, .key = StringProperty::name, .value = crystal.game.name}));
}

/// As on ACE, nothing is said of a new period.
void await_rent(Realm& realm) {
    realm.after(rent_period, [&realm, deed = realm.estate.deed] {
        Estate& estate = realm.estate;
        if (estate.deed != deed) return;
        if (estate.rent_paid == rent_of(estate).needed) {
            estate.rent_paid = 0;
            estate.period_start += rent_period;
            return await_rent(realm);
        }
        const Player& evicted = *realm.character(estate.owner);
        set_owner(realm, nullptr);
        evicted.print("Your house has reverted, as its rent was not paid.");
        show_house(evicted);
    });
}

/// ACE says nothing if the house has an owner or the payment falls short.
void buy_house(Player& player, const c2s::BuyHouse& order) {
    Realm& realm = player.realm;
    if (lives_there(player)) return player.print("You already own a house!");
    if (order.crystal != realm.estate.crystal || realm.estate.owner) return;
    for (const HousePayment& cost : price_list(false)) {
        int amount = 0;
        for (const Thing* item : tendered(player, order.payment, cost)) amount += item->amount();
        if (amount < cost.needed) return;
    }
    for (const HousePayment& cost : price_list(false)) collect(player, order.payment, cost);
    player.print("Congratulations!  You now own this dwelling.");
    set_owner(realm, &player);
    const auto today = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    realm.estate.bought = realm.estate.period_start =
        static_cast<std::uint32_t>(today.time_since_epoch().count());
    await_rent(realm);
    realm.after(3, [&player] {
        show_house(player);
        show_offer(player);
    });
}

void pay_rent(Player& player, const c2s::PayRent& order) {
    Estate& estate = player.realm.estate;
    const HousePayment rent = rent_of(estate);
    if (order.crystal != estate.crystal) return;
    if (rent.paid == rent.needed)
        return player.print("The maintenance has already been paid for this period.");
    const int taken = collect(player, order.payment, rent);
    if (taken == 0) return;
    estate.rent_paid += taken;
    show_offer(player);
    show_house(player);
    player.print(estate.rent_paid == rent.needed ? "Maintenance paid." : "Maintenance partially paid.");
}

void abandon_house(Player& player, const c2s::AbandonHouse& /*order*/) {
    if (!has_house(player)) return;
    if (player.realm.estate.owner != player.id())
        return player.send(s2c::Notice{ErrorCode::only_house_owner_can_use_command});
    set_owner(player.realm, nullptr);
    player.print("You abandon your house!");
    show_house(player);
}

void list_vacancies(Player& player, const c2s::ListAvailableHouses& order) {
    const bool vacant = order.type == HouseType::cottage && !player.realm.estate.owner;
    player.send(
        s2c::AvailableHouses{order.type, std::vector(vacant ? 1 : 0, doorstep().cell), vacant ? 1 : 0});
}

}  // namespace

bool has_house(const Player& player) {
    if (!lives_there(player)) player.send(s2c::Notice{ErrorCode::you_must_own_house_to_use_command});
    return lives_there(player);
}

void show_offer(const Player& player) {
    constexpr std::uint32_t active = 1;
    const Estate& estate = player.realm.estate;
    const Player* const owner = player.realm.character(estate.owner);
    player.send(s2c::HouseOffer{estate.crystal,
                                1,
                                estate.owner,
                                active,
                                -1,
                                -1,
                                -1,
                                -1,
                                false,
                                HouseType::cottage,
                                owner ? owner->name() : "",
                                price_list(owner != nullptr),
                                {rent_of(estate)}});
}

void add_estate(Handlers& handlers) {
    handlers.add_all(
        buy_house, pay_rent, abandon_house, list_vacancies,
        [](Player& player, const c2s::QueryHouse&) { show_house(player); },
        [](Player& player, const c2s::RecallToHouse&) {
            if (has_house(player)) recall(player, doorstep(), " is recalling home.");
        });
}

}  // namespace acdream::serve
