#pragma once

#include "core/world.hpp"

// Chat, server commands and squelches.

namespace acdream::serve {

// chat.cpp

/// The chat rooms of a player with this monarch. Every player is in the same society.
[[nodiscard]] s2c::Rooms rooms_for(ObjectId monarch);
void add_chat_handlers(Handlers& handlers);
void send_tell(const Player& listener, const WorldObject& speaker, const std::string& text);

// commands.cpp

/// Runs a server command, given without its `@`.
void run_command(Player& player, const std::string& line);

// squelches.cpp

[[nodiscard]] bool squelches(const Player& listener, const Player& speaker, ChatType type);
/// Sends the squelch list, unless it is empty.
void send_squelches_at_login(const Player& player);
void add_squelch_handlers(Handlers& handlers);

}  // namespace acdream::serve
