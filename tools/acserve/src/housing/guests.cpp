#include "housing/housing.hpp"

// The house's guest list. As on ACE, a change is told in words, and the list is sent only when asked for.

namespace acdream::serve {
namespace {

/// Finds a character who may be on the guest list. Otherwise tells the host why not, and returns null.
const Player* find_guest(const Player& host, const std::string& name) {
    if (!has_house(host)) return nullptr;
    const Player* const guest = host.world.find_player(name);
    if (!guest) return host.print(name + " not found"), nullptr;
    if (guest->account == host.account) return host.print("You already have access to your house."), nullptr;
    return guest;
}

void handle_add_guest(Player& player, const c2s::AddGuest& request) {
    const Player* const guest = find_guest(player, request.name);
    if (!guest) return;
    if (!player.world.house.guests.try_emplace(guest->id(), false).second)
        return player.print(guest->name() + " is already on your guest list.");
    player.print(guest->name() + " has been added to your guest list.");
    guest->print(player.name() + " has added you to their house guest list.");
}

void handle_remove_guest(Player& player, const c2s::RemoveGuest& request) {
    if (const Player* const guest = find_guest(player, request.name))
        player.print(guest->name() + (player.world.house.guests.erase(guest->id()) > 0
                                          ? " removed from your guest list."
                                          : " is not on your guest list."));
}

void handle_set_guest_storage(Player& player, const c2s::SetGuestStorage& request) {
    const Player* const guest = find_guest(player, request.name);
    if (!guest) return;
    auto& guests = player.world.house.guests;
    if (request.allowed || guests.contains(guest->id())) guests[guest->id()] = request.allowed;
    player.print(fmt::format("{} {} access to your house storage.", guest->name(),
                             request.allowed ? "now has" : "no longer has"));
}

template <class Request, bool Allowed>
void set_all_storage(Player& player, const Request& /*request*/) {
    if (!has_house(player)) return;
    for (auto& [guest, storage] : player.world.house.guests) storage = Allowed;
    player.print(Allowed ? "All your guests may use your storage."
                         : "None of your guests may use your storage.");
}

void handle_remove_all_guests(Player& player, const c2s::RemoveAllGuests& /*request*/) {
    if (!has_house(player)) return;
    player.world.house.guests.clear();
    player.print("You have removed all the guests from your house.");
}

void handle_set_house_open(Player& player, const c2s::SetHouseOpen& request) {
    if (!has_house(player)) return;
    player.world.house.open = request.open;
    player.print(fmt::format("Your house is now {} to the public.", request.open ? "open" : "closed"));
}

void handle_list_guests(Player& player, const c2s::ListGuests& /*request*/) {
    if (!has_house(player)) return;
    s2c::HouseGuests list{.access = player.world.house.open ? 1U : 0U};
    for (const auto& [guest, storage] : player.world.house.guests)
        list.guests.add(guest, {storage, player.world.find_player(guest)->name()});
    player.send(list);
}

}  // namespace

void add_guest_handlers(Handlers& handlers) {
    handlers.add_all(handle_add_guest, handle_remove_guest, handle_set_guest_storage,
                     handle_remove_all_guests, handle_set_house_open, handle_list_guests,
                     set_all_storage<c2s::AllowAllStorage, true>,
                     set_all_storage<c2s::ForbidAllStorage, false>);
}

}  // namespace acdream::serve
