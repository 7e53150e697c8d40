#pragma once

#include "realm.hpp"

// Making characters, and their coming and going.

namespace acdream::serve {

[[nodiscard]] std::expected<Player*, CreationResult> create_character(Realm& realm,
                                                                      const c2s::CreateCharacter& order);
/// An adventurer who can try everything.
[[nodiscard]] std::expected<Player*, CreationResult> ready_made_character(Realm& realm,
                                                                          const std::string& name);

void enter_world(Player& player, Outbox& outbox);
/// The character is out of the world six seconds later.
void log_off(Player& player);
/// Ends whatever it is doing, as dying, teleporting and logging off do.
void drop_everything(Player& player);

void add_preferences(Handlers& handlers);

}  // namespace acdream::serve
