#pragma once

#include "core/world.hpp"

// The house and its guests.

namespace acdream::serve {

// guests.cpp

void add_guest_handlers(Handlers& handlers);

// house.cpp

void send_house_profile(const Player& player);
void add_house_handlers(Handlers& handlers);
/// Whether a character of the player's account owns the house. If not, the player is sent the error.
[[nodiscard]] bool has_house(const Player& player);

}  // namespace acdream::serve
