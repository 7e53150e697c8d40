#pragma once

#include "game.hpp"

namespace acdream::client {

/// Puts a question of the client's own in `State::confirmations`, and returns its context.
std::uint32_t ask_player(Game& game, std::string question, std::function<void(Client&, bool)> on_answer);
/// Removes a question of the client's own, unanswered.
void withdraw_question(Game& game, std::uint32_t context);
/// Converts text to what can be sent: ASCII, on one line. Fails, with a sentence for the player, if it is
/// empty, too long or has a character with no ASCII spelling.
[[nodiscard]] Result<std::string> sendable(Game& game, std::string_view text);

}  // namespace acdream::client
