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
/// In a replay, until the capture shows that it holds the client's own reports.
[[nodiscard]] bool follows_echoes(const Game& game);
/// Puts the player of a replay where it was, without breaking its stride if that is near.
void put_player(Game& game, const Position& position);
/// Moves the player as a captured message to the server says.
void replay_movement(Game& game, net::ByteView message);

}  // namespace acdream::client
