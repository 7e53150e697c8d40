#include "pursuits.hpp"
#include "typed.hpp"

#include <acdream/net/messages/housing.hpp>

#include <fmt/core.h>

namespace acdream::client {
namespace {

CommandResult ask_for_guests(Typed& typed) {
    typed.game.visit.prints_guests = typed.game.state.house && typed.rest.empty();
    return just_send<c2s::ListGuests>(typed);
}

CommandResult change_guests(Typed& typed, std::string_view verb) {
    if (same_word(verb, "add")) return send_text<c2s::AddGuest>(typed);
    if (same_word(verb, "remove")) return send_text<c2s::RemoveGuest>(typed);
    if (same_word(verb, "add_allegiance")) return just_send<c2s::SetAllegianceGuests, true>(typed);
    if (same_word(verb, "remove_allegiance")) return just_send<c2s::SetAllegianceGuests, false>(typed);
    return same_word(verb, "remove_all") ? just_send<c2s::RemoveAllGuests>(typed) : std::nullopt;
}

CommandResult change_storage(Typed& typed, std::string_view verb) {
    const bool everyone = same_word(typed.rest, "-all");
    if (same_word(verb, "add"))
        return everyone ? typed.game.ledger.send(c2s::AllowAllStorage{})
                        : send_text<c2s::SetGuestStorage, true>(typed);
    if (same_word(verb, "remove"))
        return everyone ? typed.game.ledger.send(c2s::ForbidAllStorage{})
                        : send_text<c2s::SetGuestStorage, false>(typed);
    if (same_word(verb, "add_allegiance")) return just_send<c2s::SetAllegianceStorage, true>(typed);
    if (same_word(verb, "remove_allegiance")) return just_send<c2s::SetAllegianceStorage, false>(typed);
    return same_word(verb, "remove_all") ? just_send<c2s::ForbidAllStorage>(typed) : std::nullopt;
}

/// The server does not send the list when it changes.
CommandResult manage_access(Typed& typed, CommandResult (*change)(Typed&, std::string_view)) {
    const std::string_view verb = typed.word();
    if (is_among(verb, "list show")) return ask_for_guests(typed);
    const CommandResult changed = change(typed, verb);
    if (changed && typed.game.state.house) typed.game.act(c2s::ListGuests{});
    return changed;
}

CommandResult show_hooks(Typed& typed) {
    if (!is_among(typed.rest, "on off")) return std::nullopt;
    return typed.game.ledger.send(c2s::ShowHooks{same_word(typed.rest, "on")});
}

}  // namespace

void print_guests(Game& game, const House& house) {
    game.print(fmt::format("Your house is {}, and has {}", house.open ? "open to everyone" : "closed",
                           house.guests.empty() ? "no guests." : "these guests:"));
    for (const Guest& guest : house.guests)
        game.print(
            fmt::format("  {}{}", guest.name, guest.right == GuestRight::storage ? ", with storage" : ""));
    if (house.allegiance != GuestRight::none)
        game.print(fmt::format("Your allegiance may visit{}.",
                               house.allegiance == GuestRight::storage ? ", and use the storage" : ""));
}

CommandResult list_houses(Typed& typed) {
    using enum net::HouseType;
    for (const auto& [name, type] :
         {std::pair{"cottage", cottage}, {"villa", villa}, {"mansion", mansion}, {"apartment", apartment}})
        if (same_word(typed.rest, name)) return typed.game.ledger.send(c2s::ListAvailableHouses{type});
    return std::nullopt;
}

CommandResult house_command(Typed& typed) {
    const std::string_view verb = typed.word();
    if (is_among(verb, "recall re")) return just_recall<c2s::RecallToHouse>(typed);
    if (is_among(verb, "mansion_recall alleg_recall ma")) return just_recall<c2s::RecallToMansion>(typed);
    if (same_word(verb, "guest")) return manage_access(typed, change_guests);
    if (same_word(verb, "storage")) return manage_access(typed, change_storage);
    if (same_word(verb, "hooks")) return show_hooks(typed);
    if (same_word(verb, "available")) return list_houses(typed);
    if (is_among(verb, "boot remove"))
        return same_word(typed.rest, "-all") ? typed.game.ledger.send(c2s::BootAllGuests{})
                                             : send_text<c2s::BootGuest>(typed);
    if (is_among(verb, "boot_all remove_all")) return just_send<c2s::BootAllGuests>(typed);
    if (is_among(verb, "open close")) return typed.client.open_house(same_word(verb, "open"));
    if (!same_word(verb, "abandon")) return std::nullopt;
    if (!typed.game.state.house) return typed.game.ledger.refuse("You own no house.");
    ask_player(typed.game, "Do you really want to abandon your house? All that is in it will be lost.",
               [](Client& client, bool yes) {
                   if (yes) client.abandon_house();
               });
    return typed.game.ledger.end_now();
}

}  // namespace acdream::client
