#pragma once

#include "realm.hpp"

// What holds what.

namespace acdream::serve {

/// The outermost thing that holds or wears an item, or the item itself.
[[nodiscard]] Thing& holder_of(Realm& realm, Thing& item);
/// Null unless the player carries or wears it.
[[nodiscard]] Thing* owned(const Player& player, ObjectId id);
/// Null unless it is owned, lies in the container being viewed, or is in the world and known.
[[nodiscard]] Thing* perceived(const Player& player, ObjectId id);
[[nodiscard]] Thing* worn_at(const Player& player, std::uint32_t locations);
/// All that a thing holds, at any depth, and wears.
[[nodiscard]] std::vector<Thing*> possessions(Realm& realm, const Thing& holder);
[[nodiscard]] int count_of(const Player& player, std::uint32_t class_id);
[[nodiscard]] int load_of(Realm& realm, const Thing& holder);
[[nodiscard]] int free_slots(Realm& realm, const Thing& container, bool for_packs);
/// Whether the main pack has slots for so many more items, and the player can lift them.
[[nodiscard]] bool can_take(const Player& player, int items, int packs, int burden);
[[nodiscard]] bool can_take(const Player& player, const Thing& item);
[[nodiscard]] std::vector<ContainedItem> list_contents(Realm& realm, const Thing& container);
/// "Pelt", or "3 Pelts".
[[nodiscard]] std::string counted_name(const Thing& item);

// These three tell nobody.
s2c::ItemContained put_in(Realm& realm, Thing& container, Thing& item, std::uint32_t place = 0);
void take_out(Realm& realm, Thing& item);
void put_on(Realm& realm, Thing& wearer, Thing& item, std::uint32_t location);

// These tell the player as ACE does.
void report_load(const Player& player);
void report_link(const Player& player, Thing& item, InstanceProperty link, ObjectId to);
void resize(const Player& player, Thing& stack, int amount);
/// Describes the contents of a container, and of the packs in it.
void show_contents(const Player& player, const Thing& container);
/// An item that is new to the player.
void grant(Player& player, Thing& item);
/// Takes an item from wherever it is: the world, a container or the player's body.
void detach(Player& player, Thing& item);
/// ACE tells of each in its own way; of a sale, only by the vendor's getting the item.
enum class Parting : std::uint8_t { used_up, given, sold, traded };
/// Parts the player from an item, which lives on.
void surrender(Player& player, Thing& item, Parting how);
void consume(Player& player, Thing& item, int amount);
void consume(Player& player, std::uint32_t class_id, int amount);
void wear(Player& player, Thing& item, std::uint32_t location);

void add_item_moves(Handlers& handlers);

}  // namespace acdream::serve
