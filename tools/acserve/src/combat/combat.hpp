#pragma once

#include "core/world.hpp"

// Attacks, damage, monsters and magic.

namespace acdream::serve {

// combat.cpp

void set_combat_mode(Player& player, CombatMode mode);
/// Changes the combat stance to suit a new weapon.
void update_stance(Player& player);
void stop_attack(Player& player);
/// Finds a living monster that the player knows of, or null.
[[nodiscard]] WorldObject* find_attack_target(const Player& player, ObjectId id);
/// Launches a missile. `on_hit` is called if the monster is still there when it arrives.
void launch_projectile(Player& player, std::uint32_t class_id, const WorldObject& target,
                       std::function<void(WorldObject&)> on_hit);
/// The attack motion for a height, of the three that start at `high`.
[[nodiscard]] Motion attack_motion(Motion high, AttackHeight height);
void add_combat_handlers(Handlers& handlers);

// damage.cpp

void broadcast_health(ServerWorld& world, const WorldObject& creature);
/// Changes a player's health, and returns by how much.
int heal(Player& player, int amount);
void attack_player(const WorldObject& monster, Player& victim);
void die(Player& player, const WorldObject& killer);
/// Restores some of each vital. It is called every five seconds.
void regenerate(Player& player);
/// Damages a monster, and returns whether it survives.
bool damage_monster(Player& attacker, WorldObject& monster, int damage);

// magic.cpp

void expire_enchantments(Player& player);
void add_magic_handlers(Handlers& handlers);

// monsters.cpp

/// Makes a monster attack a player, unless it has a target.
void aggro(ServerWorld& world, const WorldObject& monster, const Player& attacker);
void update_monsters(ServerWorld& world, float seconds);

}  // namespace acdream::serve
