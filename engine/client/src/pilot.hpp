#pragma once

#include "game.hpp"

namespace acdream::client {

/// Gives the player's body its run and jump skills and its burden.
void give_skills(Game& game);
/// Ends all movement, as on entering a portal.
void come_to_rest(Game& game);
/// The server says so in words, by a motion, or both.
void note_death(Game& game);
/// Takes up the keys that are still held.
void resume_keys(Game& game);
/// A motion that the server began for the player.
void take_orders(Game& game, const net::Movement& movement);
/// Follows errands, and reports the position when that is due.
void after_tick(Game& game, float seconds);
/// Moves the player as a captured message to the server says.
void replay_movement(Game& game, net::ByteView message);

}  // namespace acdream::client
