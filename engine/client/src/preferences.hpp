#pragma once

#include "game.hpp"

namespace acdream::client {

/// Options, spell bars and shortcuts, as the server has kept them.
void take_options(Game& game, net::PlayerOptions options);

}  // namespace acdream::client
