#pragma once

#include "realm.hpp"

namespace acdream::serve {

// combat.cpp
void set_mode(Player& player, CombatMode mode);
/// After a change of weapon.
void suit_stance(Player& player);
void stop_attack(Player& player);
/// Null unless it is a living beast that the player knows of.
[[nodiscard]] Thing* quarry(const Player& player, ObjectId id);
/// Sends a missile on its way. `on_hit` is called if the beast is still there when it arrives.
void launch(Player& player, std::uint32_t class_id, const Thing& target, std::function<void(Thing&)> on_hit);
/// The blow for a height, of three that start at `high`.
[[nodiscard]] Motion blow_at(Motion high, AttackHeight height);
void add_combat(Handlers& handlers);

// health.cpp
void report_health(Realm& realm, const Thing& creature);
/// Returns how much was restored.
int heal(Player& player, int amount);
/// Returns whether it lives on.
bool wound(Player& attacker, Thing& beast, int damage);
void bite(const Thing& beast, Player& victim);
void die(Player& player, const Thing& killer);
/// Every five seconds.
void recover(Player& player);

// beasts.cpp
void provoke(Realm& realm, const Thing& beast, const Player& attacker);
void run_beasts(Realm& realm, float seconds);

// magic.cpp
void expire_enchantments(Player& player);
void add_magic(Handlers& handlers);

}  // namespace acdream::serve
