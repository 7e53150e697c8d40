#pragma once

#include <acdream/base/bytes.hpp>
#include <acdream/base/result.hpp>

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace acdream::net {

using acdream::Bytes;
using acdream::ByteView;

/// A time on the steady clock. On a live connection this must be the real clock: a server logs off a player
/// whose clock drifts.
using Instant = std::chrono::steady_clock::time_point;

/// The port that ACE and GDLE publish unless told otherwise.
inline constexpr std::uint16_t default_port = 9000;

/// One of a server's two UDP ports: the one that it publishes, or the next.
enum class ServerPort : std::uint8_t { first, second };

/// One UDP payload between a client and a server.
struct Datagram {
    ServerPort port = ServerPort::first;  ///< Where it goes to, or where it came from.
    Bytes bytes;
};

/// A client's datagram socket to one server. Nothing here blocks, and datagrams may be lost, duplicated or
/// reordered.
class Link {
public:
    virtual ~Link() = default;

    /// Sends a datagram. A failure counts as packet loss.
    virtual void send(const Datagram& datagram, Instant now) = 0;
    /// Returns the datagrams that have arrived since the last call. An error, such as an unknown host, is
    /// final.
    [[nodiscard]] virtual Result<std::vector<Datagram>> receive(Instant now) = 0;
};

/// Opens a UDP socket to `host`, which is a name or an address. A name is looked up in the background, and a
/// failure shows in `receive`. Destroying the link waits for a look-up that is still going on.
[[nodiscard]] Result<std::unique_ptr<Link>> open_udp(const std::string& host, std::uint16_t port);

}  // namespace acdream::net
