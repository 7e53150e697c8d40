#pragma once

#include "game.hpp"

namespace acdream::client {

/// Shows what a code says. Unless it is mere news, the action under way is blamed for it.
void tell_of_error(Game& game, std::uint32_t code, std::string_view detail = {});

}  // namespace acdream::client
