#pragma once

#include "core/context.hpp"

namespace acdream::client {

/// Puts a question of the client's own in `State::confirmations`, and returns its context.
std::uint32_t ask_player(ClientContext& context, std::string question,
                         std::function<void(Client&, bool)> on_answer);
/// Removes a question of the client's own, unanswered.
void withdraw_question(ClientContext& context, std::uint32_t number);
/// Converts text to what can be sent: ASCII, on one line. Fails, with a sentence for the player, if it is
/// empty, too long or has a character with no ASCII spelling.
[[nodiscard]] Result<std::string> sendable_text(ClientContext& context, std::string_view text);
/// Converts a player's name to what can be sent, in place. Returns a refusal if it cannot be a name.
[[nodiscard]] std::optional<ActionId> refuse_unless_named(ClientContext& context, std::string& name);

}  // namespace acdream::client
