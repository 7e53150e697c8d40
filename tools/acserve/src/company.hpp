#pragma once

#include "realm.hpp"

// What players do with one another.

namespace acdream::serve {

// chat.cpp
/// The chat rooms of a player with this monarch. Every player is in the same society.
[[nodiscard]] s2c::Rooms rooms_for(ObjectId monarch);
void add_chat(Handlers& handlers);

// trade.cpp
/// Whether an item, something in it or the pack that holds it is on offer.
[[nodiscard]] bool is_offered(const Player& player, const Thing& item);
void close_trade(Player& player);
void add_trade(Handlers& handlers);

// fellowship.cpp
void leave_party(Player& player, bool disband);
void report_to_party(const Player& player);
void share_experience(Player& player, int experience);
void add_fellowship(Handlers& handlers);

// allegiance.cpp
[[nodiscard]] ObjectId monarch_of(Realm& realm, const Player& player);
void add_allegiance(Handlers& handlers);

// friends.cpp
/// On coming or going: gives the player its list, and tells those who have it on theirs.
void greet_friends(Player& player);
void add_friends(Handlers& handlers);

}  // namespace acdream::serve
