#pragma once

#include "core/context.hpp"
#include "replay/recording.hpp"

#include <unordered_set>

namespace acdream::client {

/// Creates placeholders for the objects that were described before a capture began, when it first names them.
class Placeholders {
public:
    Placeholders(ClientContext& context, const RecordedConnection& recorded);

    /// Creates the placeholder that a message needs. Call it before the message is handled.
    void prepare_for(net::ByteView message);

private:
    /// Creates an object, unless it is known or has been deleted.
    void create(net::ObjectDescription description);

    ClientContext& context_;
    std::unordered_set<std::uint32_t> described_;
};

/// Gives a player whose setup the dats lack the plain human one, if the message describes such a player.
void replace_missing_player_model(const world::Assets& assets, net::Bytes& message);

}  // namespace acdream::client
