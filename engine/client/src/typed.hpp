#pragma once

#include "chat.hpp"
#include "text.hpp"

// What slash commands are made of. Each returns false if it was not used as its usage says.

namespace acdream::client {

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

/// For a message that begins with a name or a text.
template <class Message, auto... Others>
bool send_text(Typed& typed) {
    if (std::string text = sendable(typed.game, typed.rest); !text.empty())
        typed.game.act(Message{std::move(text), Others...});
    return !typed.rest.empty();
}

template <class Message, auto... Fields>
bool just_send(Typed& typed) {
    if (typed.rest.empty()) typed.game.act(Message{Fields...});
    return typed.rest.empty();
}

// allegiance_commands.cpp
bool allegiance_command(Typed& typed);
bool broadcast_command(Typed& typed);
bool motd_command(Typed& typed);

// pursuits/squelches.cpp
bool squelch_command(Typed& typed, bool on);
bool filter_command(Typed& typed, bool on);
bool list_topics(Typed& typed);

// pursuits/house_commands.cpp
bool house_command(Typed& typed);
bool list_houses(Typed& typed);

}  // namespace acdream::client
