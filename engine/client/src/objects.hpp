#pragma once

#include "game.hpp"

namespace acdream::client {

/// Fills in what an object is to the game, but not where it is.
void describe(Object& object, net::GameDescription& description);
[[nodiscard]] Properties properties_of(net::Properties& properties);
/// Forgets an object, and what it holds.
void remove_object(Game& game, ObjectId id);

/// Takes an object out of any container or slot.
void take_out(Game& game, ObjectId id);
/// Gives a new object the contents that came before it.
void shelve(Game& game, Object& object);
/// With no `place`, one that is listed there already stays where it is.
void put_in(Game& game, ObjectId id, ObjectId container, std::optional<std::size_t> place, bool as_pack);
void set_contents(Game& game, ObjectId container, std::vector<net::ContainedItem> contents);
void close_container(Game& game);
[[nodiscard]] bool takes_pack_slot(const Object& item);

}  // namespace acdream::client
