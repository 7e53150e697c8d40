#pragma once

#include "game.hpp"

namespace acdream::client {

/// Does what the recorded client did to its own state on sending a message, which no answer will tell of.
void repeat_request(Client& client, Game& game, net::ByteView message);
/// Does what it did on an answer because it was waiting for one.
void repeat_answer(Game& game, net::ByteView message);

}  // namespace acdream::client
