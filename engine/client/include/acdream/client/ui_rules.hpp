#pragma once

#include <acdream/client/client.hpp>
#include <acdream/client/creation.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

// The rules that any user interface for the game needs: what a drop or a double click does, and what a panel
// lists.

namespace acdream::client {

/// Whether using an item asks for a target first, as a key or a healing kit that the player owns does.
[[nodiscard]] bool asks_for_target(const State& state, const Object& item);

/// Acts on an item that was dropped at `place` in `container`, where `occupant` lies, if anything.
/// It joins an occupant of its kind that has space, goes into one that is a pack, or else takes that place.
ActionId drop_on_slot(Client& client, ObjectId item, ObjectId container, int place, ObjectId occupant,
                      int amount = Client::all);
/// Wields an item that was dropped on the equipment slots `slots`. They matter only where there is a choice:
/// of wrist, of finger, or of the off hand for a melee weapon.
ActionId drop_on_equipment(Client& client, ObjectId item, std::uint32_t slots, int amount = Client::all);

/// Puts a possession in a shortcut slot. An item has one shortcut, so if it has another, the two slots swap.
void assign_shortcut(Client& client, std::size_t slot, ObjectId item);
/// Puts a possession in the first free shortcut slot, unless it has a shortcut already.
void add_shortcut(Client& client, ObjectId item);

/// Clears the selection if it is over two landblocks away, as it is after a portal. Call it every frame.
void clear_distant_selection(Client& client);

/// How far the player is from this level to the next, from 0 to 1. Empty if there is no next level.
/// `table` is the dats', or null if they have none.
[[nodiscard]] std::optional<float> level_progress(const Player& player, const dat::ExperienceTable* table);

/// An enchantment on the player, with its spell. The pointers last until the client's next update.
struct ActiveEnchantment {
    const Enchantment* enchantment = nullptr;
    const dat::Spell* spell = nullptr;
};
/// The enchantments in effect: the strongest of each category, harmful ones first, with no cooldowns or
/// vitae.
[[nodiscard]] std::vector<ActiveEnchantment> active_enchantments(const Client& client);

/// The starting areas that a heritage is offered, as indices into `CharGen::starting_areas`.
/// They are its own, or all if it names none.
[[nodiscard]] std::vector<std::uint32_t> starting_areas_of(const dat::CharGen& choices,
                                                           const dat::Heritage& heritage);

/// The lowest and highest training that a new character can have in a skill.
struct TrainingRange {
    Training min{}, max{};
};
/// The training that a heritage can choose for a skill. One that is free is always trained, and the dats
/// forbid a level by pricing it above all of the heritage's credits.
[[nodiscard]] TrainingRange training_range(const CreationRules& rules, std::uint32_t heritage,
                                           std::uint32_t skill);

}  // namespace acdream::client
