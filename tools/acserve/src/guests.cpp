#include "pursuits.hpp"

// The house's guest list. As on ACE, a change is told in words, and the list is sent only when asked for.

namespace acdream::serve {
namespace {

/// Null, with the reason, if that name cannot be on the list.
const Player* visitor_named(const Player& host, const std::string& name) {
    if (!has_house(host)) return nullptr;
    const Player* const visitor = host.realm.character(name);
    if (!visitor) return host.print(name + " not found"), nullptr;
    if (visitor->account == host.account)
        return host.print("You already have access to your house."), nullptr;
    return visitor;
}

void add_guest(Player& player, const c2s::AddGuest& order) {
    const Player* const guest = visitor_named(player, order.name);
    if (!guest) return;
    if (!player.realm.estate.guests.try_emplace(guest->id(), false).second)
        return player.print(guest->name() + " is already on your guest list.");
    player.print(guest->name() + " has been added to your guest list.");
    guest->print(player.name() + " has added you to their house guest list.");
}

void remove_guest(Player& player, const c2s::RemoveGuest& order) {
    if (const Player* const guest = visitor_named(player, order.name))
        player.print(guest->name() + (player.realm.estate.guests.erase(guest->id()) > 0
                                          ? " removed from your guest list."
                                          : " is not on your guest list."));
}

void set_storage(Player& player, const c2s::SetGuestStorage& order) {
    const Player* const guest = visitor_named(player, order.name);
    if (!guest) return;
    auto& guests = player.realm.estate.guests;
    if (order.allowed || guests.contains(guest->id())) guests[guest->id()] = order.allowed;
    player.print(fmt::format("{} {} access to your house storage.", guest->name(),
                             order.allowed ? "now has" : "no longer has"));
}

template <class Order, bool Allowed>
void set_all_storage(Player& player, const Order& /*order*/) {
    if (!has_house(player)) return;
    for (auto& [guest, storage] : player.realm.estate.guests) storage = Allowed;
    player.print(Allowed ? "All your guests may use your storage."
                         : "None of your guests may use your storage.");
}

void remove_all_guests(Player& player, const c2s::RemoveAllGuests& /*order*/) {
    if (!has_house(player)) return;
    player.realm.estate.guests.clear();
    player.print("You have removed all the guests from your house.");
}

void set_house_open(Player& player, const c2s::SetHouseOpen& order) {
    if (!has_house(player)) return;
    player.realm.estate.open = order.open;
    player.print(fmt::format("Your house is now {} to the public.", order.open ? "open" : "closed"));
}

void list_guests(Player& player, const c2s::ListGuests& /*order*/) {
    if (!has_house(player)) return;
    s2c::HouseGuests list{.access = player.realm.estate.open ? 1U : 0U};
    for (const auto& [guest, storage] : player.realm.estate.guests)
        list.guests.add(guest, {storage, player.realm.character(guest)->name()});
    player.send(list);
}

}  // namespace

void add_guests(Handlers& handlers) {
    handlers.add_all(add_guest, remove_guest, set_storage, remove_all_guests, set_house_open, list_guests,
                     set_all_storage<c2s::AllowAllStorage, true>,
                     set_all_storage<c2s::ForbidAllStorage, false>);
}

}  // namespace acdream::serve
