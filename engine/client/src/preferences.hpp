#pragma once

#include "game.hpp"

namespace acdream::client {

/// Options, spell bars and shortcuts, as the server has kept them.
void take_options(Game& game, net::PlayerOptions options);
/// Points the shortcuts of a stack that has been merged away at the stack that it joined.
void repoint_shortcuts(Game& game, ObjectId from, ObjectId to);

}  // namespace acdream::client
