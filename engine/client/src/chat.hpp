#pragma once

#include "game.hpp"

namespace acdream::client {

/// The kind of a question that the client itself asks; the server's start at 1.
inline constexpr std::uint32_t own_question = 0;
/// Its contexts.
inline constexpr std::uint32_t about_dying = 0, about_abandoning = 1;

void ask(Game& game, Confirmation confirmation);
/// Text as it can be sent: ASCII, on one line. Empty, with a line for the player, if it cannot be.
[[nodiscard]] std::string sendable(Game& game, std::string_view text);

}  // namespace acdream::client
