#pragma once

#include "game.hpp"

namespace acdream::client {

/// Closes what the player has walked away from, and forgets what has long been out of sight. The server
/// forgets it too, without a word, and describes it again when it comes back into sight.
void drop_what_is_left_behind(Game& game);

}  // namespace acdream::client
