#pragma once

#include "game.hpp"
#include "replay/recording.hpp"

#include <unordered_set>

namespace acdream::client {

/// Makes up the objects that were described before a capture began, as it comes to speak of them.
class StandIns {
public:
    StandIns(Game& game, const Take& take);

    /// Call it before a message from the server is acted on.
    void prepare_for(net::ByteView message);

private:
    /// Unless it is known, or has been described and has gone.
    void make_up(net::ObjectDescription description);

    Game& game_;
    std::unordered_set<std::uint32_t> described_;
};

/// Gives a player whose setup the dats lack the plain human one, if the message describes such a player.
void replace_missing_player_model(const world::Assets& assets, net::Bytes& message);

}  // namespace acdream::client
