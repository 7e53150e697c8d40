#pragma once

#include "realm.hpp"

// What players do between fights.

namespace acdream::serve {

// crafts.cpp
/// Applies a bag of salvage, and ends the use: before the question is answered, if the player wants one.
[[nodiscard]] ErrorCode tinker(Player& player, Thing& bag, Thing& target);
void add_crafts(Handlers& handlers);

// books.cpp
void open_book(const Player& player, Thing& book);
void add_books(Handlers& handlers);

// journal.cpp
/// On entering the world.
void show_journal(const Player& player);
void award_title(Player& player, std::uint32_t title, bool shown = false);
void advance_errand_contract(Player& player, bool done);
void take_cull_contract(Player& player, Thing& paper);
void count_kill(Player& player, const Thing& beast);
void add_journal(Handlers& handlers);

// squelches.cpp
[[nodiscard]] bool squelches(const Player& listener, const Player& speaker, ChatType type);
/// On entering the world.
void show_squelches(const Player& player);
void add_squelches(Handlers& handlers);

// estate.cpp
void show_offer(const Player& player);
void add_estate(Handlers& handlers);

// guests.cpp
/// False, with a notice, unless a character of the player's account owns the house.
[[nodiscard]] bool has_house(const Player& player);
void add_guests(Handlers& handlers);

}  // namespace acdream::serve
