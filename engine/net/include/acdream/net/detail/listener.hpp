#pragma once

#include <acdream/net/connection.hpp>

namespace acdream::net {

/// A client's IPv4 address and port. A listener has at most one connection with each.
struct Peer {
    std::uint32_t address = 0;
    std::uint16_t port = 0;
    auto operator<=>(const Peer&) const = default;
};

/// A datagram, with the client that sent it or is to receive it.
struct PeerDatagram {
    Peer peer;
    Datagram datagram;
};

/// A login, message or disconnection that a Listener reports.
struct ListenerEvent {
    enum class Kind : std::uint8_t {
        login,      ///< Answer with `accept` or `refuse`. Until then a connect response is ignored.
        connected,  ///< The handshake is done.
        message,
        speeding,  ///< The client's clock keeps drifting.
        ended,     ///< The last event of every login.
    };
    Kind kind = Kind::login;
    Peer peer;
    Credentials credentials;    ///< With `login`.
    bool known_version = true;  ///< With `login`. If not, no keys were sent, and it can only be refused.
    Bytes message;
};

/// A server's side of the transport, for many clients. It has ACE's rules and quirks, so that a client
/// which would stall there stalls here. Like `Connection` it is fed datagrams and a clock.
class Listener {
public:
    static constexpr std::size_t max_connections = 256;
    static constexpr std::size_t max_held_bytes = std::size_t{4} << 20;  ///< Of each client's messages.
    static constexpr std::chrono::seconds default_timeout{60};

    /// Starts with no clients. `seed` gives the cookies and keys. `server_time` is the server's clock at
    /// `now`, in seconds. A client that is silent for `timeout` is dropped.
    Listener(std::uint32_t seed, double server_time, Instant now,
             std::chrono::seconds timeout = default_timeout);
    ~Listener();

    /// Processes a datagram from a client.
    void receive(const PeerDatagram& arrival, Instant now);
    /// Removes and returns the oldest event, if there is one.
    [[nodiscard]] std::optional<ListenerEvent> next_event();

    /// Lets a login finish its handshake. It does nothing for a peer that has gone.
    void accept(Peer peer);
    /// Queues a message. It does nothing for a peer that has gone.
    void send(Peer peer, ByteView message);
    /// Sends a last message, then ignores the peer, whose session ends two seconds later.
    void refuse(Peer peer, ByteView message);

    /// Runs the timers, and returns what is to be sent.
    [[nodiscard]] std::vector<PeerDatagram> update(Instant now);
    /// The server's clock in seconds.
    [[nodiscard]] double server_time(Instant now) const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// A server's two UDP sockets, on 127.0.0.1 and nowhere else.
class LoopbackPorts {
public:
    /// Binds `port` and the next. Port 0 picks a free pair.
    [[nodiscard]] static Result<LoopbackPorts> open(std::uint16_t port);
    LoopbackPorts(LoopbackPorts&&) noexcept;
    ~LoopbackPorts();

    /// The first of the two ports.
    [[nodiscard]] std::uint16_t port() const;
    /// Sends a datagram. A failure counts as packet loss.
    void send(const PeerDatagram& departure);
    /// Waits up to `timeout` for datagrams, and returns those that have arrived.
    [[nodiscard]] std::vector<PeerDatagram> receive(std::chrono::milliseconds timeout);

private:
    struct Sockets;
    explicit LoopbackPorts(std::unique_ptr<Sockets> sockets);

    std::unique_ptr<Sockets> sockets_;
};

}  // namespace acdream::net
