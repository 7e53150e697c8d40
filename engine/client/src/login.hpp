#pragma once

#include "game.hpp"

#include <acdream/net/messages/login.hpp>

namespace acdream::client {

/// Goes offline if the connection has ended, or a stage has taken too long.
void check_connection(Game& game);
/// The player has entered the world or a portal.
void begin_arriving(Game& game);
/// Tells the server that the place has loaded, if the player is arriving and has been put there.
void finish_arriving(Game& game);

[[nodiscard]] c2s::CreateCharacter request_for(const NewCharacter& character, const CreationRules& rules);

}  // namespace acdream::client
