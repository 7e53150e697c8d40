#pragma once

#include "game.hpp"

namespace acdream::client {

/// The player's body. Null unless the player is free to move.
[[nodiscard]] physics::Body* steerable_body(Game& game);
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
/// Sends a recall request. The action ends when the teleport begins.
template <class Message>
ActionId recall(Game& game) {
    return game.ledger.request(
        Message{},
        [&game, before = game.visit.teleports](const State&) { return game.visit.teleports != before; },
        Latency::deferred);
}
/// In a replay, until the capture shows that it holds the client's own reports.
[[nodiscard]] bool follows_echoes(const Game& game);
/// Puts the player of a replay where it was, without breaking its stride if that is near.
void put_player(Game& game, const Position& position);
/// Moves the player as a captured message to the server says.
void replay_movement(Game& game, net::ByteView message);

}  // namespace acdream::client
