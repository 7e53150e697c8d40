#pragma once

#include "realm.hpp"

// The world's fixtures and people, and getting about.

namespace acdream::serve {

// errand.cpp
void populate(Realm& realm);
void restock(Realm& realm, Thing& chest);
void leave_loot(Realm& realm, Thing& corpse, const Kind& beast);
[[nodiscard]] Position destination_of(const Thing& portal);
/// Of the house that is for sale.
[[nodiscard]] Position doorstep();
void talk_to_guide(Player& player, Thing& guide);
[[nodiscard]] bool wants(const Thing& person, const Thing& item);
void finish_errand(Player& player, Thing& guide);
void tell(const Player& listener, const Thing& speaker, const std::string& text);

// travel.cpp
void teleport(Player& player, const Position& destination);
/// After a gesture, unless the player moves away. Those nearby are told the player's name and `news`.
void recall(Player& player, const Position& destination, const char* news);
void add_travel(Handlers& handlers);

// uses.cpp
void close_container(Player& player);
void add_uses(Handlers& handlers);

// vendor.cpp
void show_stock(const Player& player, const Thing& vendor);
void add_shopping(Handlers& handlers);

// appraisal.cpp
void add_appraisal(Handlers& handlers);

}  // namespace acdream::serve
