#include "chat/command_line.hpp"

#include <acdream/net/messages/chat.hpp>
#include <acdream/net/messages/social.hpp>

// Running an allegiance. The server checks the player's authority, and answers in words.

namespace acdream::client {
namespace {

/// An officer's level: 1 to 3, or 0 if the next word is none of them.
std::uint32_t read_level(CommandLine& command) {
    const std::string_view word = command.word();
    return is_among(word, "1 2 3") ? static_cast<std::uint32_t>(word.front() - '0') : 0;
}

CommandResult manage_officers(CommandLine& command) {
    const std::string_view verb = command.word();
    if (verb.empty() || equal_ignoring_case(verb, "list")) return send_message<c2s::ListOfficers>(command);
    if (equal_ignoring_case(verb, "clear")) return send_message<c2s::ClearOfficers>(command);
    if (equal_ignoring_case(verb, "remove")) return send_text<c2s::RemoveOfficer>(command);
    const std::uint32_t level = read_level(command);
    if (!is_among(verb, "add set") || level == 0) return std::nullopt;
    return send_with_text(command, command.rest,
                          [&](std::string name) { return c2s::SetOfficer{std::move(name), level}; });
}

CommandResult manage_officer_titles(CommandLine& command) {
    const std::string_view verb = command.word();
    if (verb.empty() || equal_ignoring_case(verb, "list"))
        return send_message<c2s::ListOfficerTitles>(command);
    if (equal_ignoring_case(verb, "clear")) return send_message<c2s::ClearOfficerTitles>(command);
    const std::uint32_t level = read_level(command);
    if (!equal_ignoring_case(verb, "set") || level == 0) return std::nullopt;
    return send_with_text(command, command.rest,
                          [&](std::string title) { return c2s::SetOfficerTitle{level, std::move(title)}; });
}

CommandResult manage_bans(CommandLine& command) {
    const std::string_view verb = command.word();
    if (equal_ignoring_case(verb, "add")) return send_text<c2s::BanFromAllegiance>(command);
    if (equal_ignoring_case(verb, "remove")) return send_text<c2s::UnbanFromAllegiance>(command);
    return equal_ignoring_case(verb, "list") ? send_message<c2s::ListAllegianceBans>(command) : std::nullopt;
}

template <class Query, class Set, class Clear>
CommandResult manage_text(CommandLine& command) {
    const std::string_view verb = command.word();
    if (verb.empty()) return send_message<Query>(command);
    return equal_ignoring_case(verb, "set")     ? send_text<Set>(command)
           : equal_ignoring_case(verb, "clear") ? send_message<Clear>(command)
                                                : std::nullopt;
}

CommandResult manage_lock(CommandLine& command) {
    enum : std::uint8_t { off = 1, on, toggle, check, check_approved, clear_approved };
    const auto order = [&](std::uint32_t number) {
        return command.context.actions.send(c2s::AllegianceLockCommand{number});
    };
    const std::string_view verb = command.word();
    if (verb.empty() || equal_ignoring_case(verb, "check")) return order(check);
    if (is_among(verb, "on off")) return order(equal_ignoring_case(verb, "on") ? on : off);
    if (equal_ignoring_case(verb, "toggle")) return order(toggle);
    if (!equal_ignoring_case(verb, "bypass")) return std::nullopt;
    if (command.rest.empty()) return order(check_approved);
    return equal_ignoring_case(command.rest, "clear") ? order(clear_approved)
                                                      : send_text<c2s::ApproveVassal>(command);
}

CommandResult manage_mansion(CommandLine& command) {
    constexpr std::uint32_t status = 1, open_to_guests = 2, open_storage = 4;
    const std::string_view what = command.word();
    if (what.empty()) return send_message<c2s::AllegianceHouseCommand, status>(command);
    const std::uint32_t opening = equal_ignoring_case(what, "guest") ? open_to_guests : open_storage;
    if (!is_among(what, "guest storage") || !is_among(command.rest, "open close")) return std::nullopt;
    return command.context.actions.send(
        c2s::AllegianceHouseCommand{equal_ignoring_case(command.rest, "open") ? opening : opening + 1});
}

CommandResult manage_chat(CommandLine& command) {
    const std::string_view verb = command.word();
    if (is_among(verb, "on off"))
        return command.client.set_option(Option::hear_allegiance, equal_ignoring_case(verb, "on"));
    if (equal_ignoring_case(verb, "gag")) return send_text<c2s::GagInAllegiance, true>(command);
    if (equal_ignoring_case(verb, "ungag")) return send_text<c2s::GagInAllegiance, false>(command);
    if (!equal_ignoring_case(verb, "kick")) return std::nullopt;
    const std::size_t comma = std::min(command.rest.find(','), command.rest.size());
    const std::string reason =
        sendable_text(command.context, command.rest.substr(std::min(comma + 1, command.rest.size())))
            .value_or("");
    return send_with_text(command, command.rest.substr(0, comma), [&](std::string name) {
        return c2s::BootFromAllegianceChat{std::move(name), reason};
    });
}

CommandResult boot_member(CommandLine& command) {
    if (!command.rest.starts_with('-')) return send_text<c2s::BootFromAllegiance>(command);
    return equal_ignoring_case(command.word(), "-account") ? send_text<c2s::BootFromAllegiance, true>(command)
                                                           : std::nullopt;
}

}  // namespace

CommandResult broadcast_command(CommandLine& command) {
    return send_with_text(command, command.rest, [](std::string line) {
        return c2s::ChannelText{net::Channel::allegiance_broadcast, std::move(line)};
    });
}

CommandResult motd_command(CommandLine& command) {
    return manage_text<c2s::QueryMotd, c2s::SetMotd, c2s::ClearMotd>(command);
}

CommandResult allegiance_command(CommandLine& command) {
    constexpr std::pair<std::string_view, CommandResult (*)(CommandLine&)> verbs[]{
        {"broadcast br", broadcast_command},
        {"hometown ho", send_recall<c2s::RecallToHometown>},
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
    const std::string_view verb = command.word();
    for (const auto& [names, run] : verbs)
        if (is_among(verb, names)) return run(command);
    return std::nullopt;
}

}  // namespace acdream::client
