#pragma once

#include "transport/packet.hpp"

namespace acdream::net::wire {

/// Why a server ended a login or a connection, as a sentence for the player.
struct ErrorReason {
    Ending ending = Ending::refused;
    std::string text;
};

/// Describes the `login_error`, `net_error` or `net_error_disconnect` header of a packet that has one.
[[nodiscard]] ErrorReason describe_error(const Packet& packet);

}  // namespace acdream::net::wire
