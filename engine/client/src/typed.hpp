#pragma once

#include "chat.hpp"
#include "pilot.hpp"
#include "text.hpp"

// What slash commands are made of.

namespace acdream::client {

/// The action that a slash command began. Empty if it was not used as its usage says.
using CommandResult = std::optional<ActionId>;

struct Typed {
    Client& client;
    Game& game;
    std::string_view rest;

    /// Takes the next word.
    std::string_view word() {
        const std::string_view first = rest.substr(0, rest.find_first_of(" \t"));
        rest = trimmed(rest.substr(first.size()));
        return first;
    }
    [[nodiscard]] std::string text() const { return std::string{rest}; }
};

/// `names` are parted by spaces.
[[nodiscard]] inline bool is_among(std::string_view word, std::string_view names) {
    for (std::size_t end = 0; !names.empty(); names = trimmed(names.substr(end))) {
        end = std::min(names.find(' '), names.size());
        if (same_word(word, names.substr(0, end))) return true;
    }
    return false;
}

/// Sends the message that `make` builds from some text. Empty text is wrong usage.
CommandResult send_with_text(Typed& typed, std::string_view text, const auto& make) {
    if (trimmed(text).empty()) return std::nullopt;
    auto plain = sendable(typed.game, text);
    return plain ? typed.game.ledger.send(make(std::move(*plain)))
                 : typed.game.ledger.refuse(plain.error().message);
}

/// Sends a message that begins with a name or a text: the rest of the line.
template <class Message, auto... Others>
CommandResult send_text(Typed& typed) {
    return send_with_text(typed, typed.rest,
                          [](std::string text) { return Message{std::move(text), Others...}; });
}

/// Sends a message for a command that takes no more words.
template <class Message, auto... Fields>
CommandResult just_send(Typed& typed) {
    return typed.rest.empty() ? CommandResult{typed.game.ledger.send(Message{Fields...})} : std::nullopt;
}

/// Sends a recall request for a command that takes no more words.
template <class Message>
CommandResult just_recall(Typed& typed) {
    return typed.rest.empty() ? CommandResult{recall<Message>(typed.game)} : std::nullopt;
}

/// Ends a command that only shows a line.
inline CommandResult show(Typed& typed, std::string line) {
    typed.game.print(std::move(line));
    return typed.game.ledger.end_now();
}

// channels.cpp
CommandResult join_channel_command(Typed& typed, bool on);
CommandResult list_members_command(Typed& typed);

// allegiance_commands.cpp
CommandResult allegiance_command(Typed& typed);
CommandResult broadcast_command(Typed& typed);
CommandResult motd_command(Typed& typed);

// pursuits/squelches.cpp
CommandResult squelch_command(Typed& typed, bool on);
CommandResult filter_command(Typed& typed, bool on);
CommandResult list_topics(Typed& typed);

// pursuits/house_commands.cpp
CommandResult house_command(Typed& typed);
CommandResult list_houses(Typed& typed);

}  // namespace acdream::client
