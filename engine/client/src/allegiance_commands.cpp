#include "typed.hpp"

#include <acdream/net/messages/chat.hpp>
#include <acdream/net/messages/social.hpp>

// Running an allegiance. The server checks the player's authority, and answers in words.

namespace acdream::client {
namespace {

/// An officer's level: 1 to 3, or 0 if the next word is none of them.
std::uint32_t take_level(Typed& typed) {
    const std::string_view word = typed.word();
    return is_among(word, "1 2 3") ? static_cast<std::uint32_t>(word.front() - '0') : 0;
}

CommandResult manage_officers(Typed& typed) {
    const std::string_view verb = typed.word();
    if (verb.empty() || same_word(verb, "list")) return just_send<c2s::ListOfficers>(typed);
    if (same_word(verb, "clear")) return just_send<c2s::ClearOfficers>(typed);
    if (same_word(verb, "remove")) return send_text<c2s::RemoveOfficer>(typed);
    const std::uint32_t level = take_level(typed);
    if (!is_among(verb, "add set") || level == 0) return std::nullopt;
    return send_with_text(typed, typed.rest,
                          [&](std::string name) { return c2s::SetOfficer{std::move(name), level}; });
}

CommandResult manage_officer_titles(Typed& typed) {
    const std::string_view verb = typed.word();
    if (verb.empty() || same_word(verb, "list")) return just_send<c2s::ListOfficerTitles>(typed);
    if (same_word(verb, "clear")) return just_send<c2s::ClearOfficerTitles>(typed);
    const std::uint32_t level = take_level(typed);
    if (!same_word(verb, "set") || level == 0) return std::nullopt;
    return send_with_text(typed, typed.rest,
                          [&](std::string title) { return c2s::SetOfficerTitle{level, std::move(title)}; });
}

CommandResult manage_bans(Typed& typed) {
    const std::string_view verb = typed.word();
    if (same_word(verb, "add")) return send_text<c2s::BanFromAllegiance>(typed);
    if (same_word(verb, "remove")) return send_text<c2s::UnbanFromAllegiance>(typed);
    return same_word(verb, "list") ? just_send<c2s::ListAllegianceBans>(typed) : std::nullopt;
}

template <class Query, class Set, class Clear>
CommandResult manage_text(Typed& typed) {
    const std::string_view verb = typed.word();
    if (verb.empty()) return just_send<Query>(typed);
    return same_word(verb, "set")     ? send_text<Set>(typed)
           : same_word(verb, "clear") ? just_send<Clear>(typed)
                                      : std::nullopt;
}

CommandResult manage_lock(Typed& typed) {
    enum : std::uint8_t { off = 1, on, toggle, check, check_approved, clear_approved };
    const auto order = [&](std::uint32_t command) {
        return typed.game.ledger.send(c2s::AllegianceLockCommand{command});
    };
    const std::string_view verb = typed.word();
    if (verb.empty() || same_word(verb, "check")) return order(check);
    if (is_among(verb, "on off")) return order(same_word(verb, "on") ? on : off);
    if (same_word(verb, "toggle")) return order(toggle);
    if (!same_word(verb, "bypass")) return std::nullopt;
    if (typed.rest.empty()) return order(check_approved);
    return same_word(typed.rest, "clear") ? order(clear_approved) : send_text<c2s::ApproveVassal>(typed);
}

CommandResult manage_mansion(Typed& typed) {
    constexpr std::uint32_t status = 1, open_to_guests = 2, open_storage = 4;
    const std::string_view what = typed.word();
    if (what.empty()) return just_send<c2s::AllegianceHouseCommand, status>(typed);
    const std::uint32_t opening = same_word(what, "guest") ? open_to_guests : open_storage;
    if (!is_among(what, "guest storage") || !is_among(typed.rest, "open close")) return std::nullopt;
    return typed.game.ledger.send(
        c2s::AllegianceHouseCommand{same_word(typed.rest, "open") ? opening : opening + 1});
}

CommandResult manage_chat(Typed& typed) {
    const std::string_view verb = typed.word();
    if (is_among(verb, "on off"))
        return typed.client.set_option(Option::hear_allegiance, same_word(verb, "on"));
    if (same_word(verb, "gag")) return send_text<c2s::GagInAllegiance, true>(typed);
    if (same_word(verb, "ungag")) return send_text<c2s::GagInAllegiance, false>(typed);
    if (!same_word(verb, "kick")) return std::nullopt;
    const std::size_t comma = std::min(typed.rest.find(','), typed.rest.size());
    const std::string reason =
        sendable(typed.game, typed.rest.substr(std::min(comma + 1, typed.rest.size()))).value_or("");
    return send_with_text(typed, typed.rest.substr(0, comma), [&](std::string name) {
        return c2s::BootFromAllegianceChat{std::move(name), reason};
    });
}

CommandResult boot_member(Typed& typed) {
    if (!typed.rest.starts_with('-')) return send_text<c2s::BootFromAllegiance>(typed);
    return same_word(typed.word(), "-account") ? send_text<c2s::BootFromAllegiance, true>(typed)
                                               : std::nullopt;
}

}  // namespace

CommandResult broadcast_command(Typed& typed) {
    return send_with_text(typed, typed.rest, [](std::string line) {
        return c2s::ChannelText{net::Channel::allegiance_broadcast, std::move(line)};
    });
}

CommandResult motd_command(Typed& typed) {
    return manage_text<c2s::QueryMotd, c2s::SetMotd, c2s::ClearMotd>(typed);
}

CommandResult allegiance_command(Typed& typed) {
    constexpr std::pair<std::string_view, CommandResult (*)(Typed&)> verbs[]{
        {"broadcast br", broadcast_command},
        {"hometown ho", just_recall<c2s::RecallToHometown>},
        {"motd", motd_command},
        {"name", manage_text<c2s::QueryAllegianceName, c2s::SetAllegianceName, c2s::ClearAllegianceName>},
        {"info", send_text<c2s::QueryAllegiance>},
        {"boot", boot_member},
        {"ban", manage_bans},
        {"officer", manage_officers},
        {"title", manage_officer_titles},
        {"lock", manage_lock},
        {"house", manage_mansion},
        {"chat ch", manage_chat}};
    const std::string_view verb = typed.word();
    for (const auto& [names, run] : verbs)
        if (is_among(verb, names)) return run(typed);
    return std::nullopt;
}

}  // namespace acdream::client
