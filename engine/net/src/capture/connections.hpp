#pragma once

#include "capture/frame.hpp"
#include "capture/gaps.hpp"
#include "capture/reassembly.hpp"
#include "transport/isaac.hpp"

namespace acdream::net::wire {

/// A UDP datagram whose length agrees with its AC header.
struct RawDatagram {
    double time = 0;
    Endpoint from, to;
    Header header;
    std::optional<Packet> packet;  ///< Empty if it is cut or malformed.
    bool cut = false;
};

/// Follows each client's handshakes and referrals, checks its datagrams, and passes on their fragments.
class ConnectionTracker {
public:
    ConnectionTracker(const CaptureVisitor& visitor, CaptureSummary& summary)
        : visitor_{visitor}, summary_{summary}, reassembler_{visitor, summary} {}

    /// Whether `client` is known to talk to `server`, on either of its ports.
    [[nodiscard]] bool knows(const Endpoint& client, const Endpoint& server);
    /// Records that a client talks to a server. The datagram, which passed between them, shows which port is
    /// the server's first.
    void add_channel(const RawDatagram& raw, bool from_server);
    /// Processes the next datagram of the file.
    void add(RawDatagram raw, bool from_server);
    void finish();

private:
    /// One direction of one handshake.
    struct Stream {
        std::size_t number = 0;
        std::unique_ptr<KeyWindow> keys;
        SequenceGaps gaps;
    };
    /// One client's traffic with one server.
    struct Channel {
        Endpoint server;
        std::string server_name;
        bool port_is_first = false;  ///< Otherwise `server` may be the server's second port.
        std::size_t connection = 0;
        Stream down, up;
        std::optional<ConnectRequest> handshake;
        double handshake_time = 0, last_time = 0;
        bool referred = false;       ///< The next handshake continues the client's connection.
        bool login_pending = false;  ///< The client has asked for a new handshake.
        bool retail = false;
    };
    struct ClientChannels {
        std::size_t connection = 0;
        std::vector<Channel> channels;
    };

    [[nodiscard]] Channel* find(const Endpoint& client, const Endpoint& server);
    Channel& open(const Endpoint& client, const Endpoint& server, bool port_is_first);
    Channel& channel_for(const RawDatagram& raw, bool from_server);
    void evict_least_recent();
    void restart_streams(Channel& channel);
    void verify_checksum(const Packet& packet, Stream& stream, CapturedDatagram& datagram);
    void track_handshake(Channel& channel, const RawDatagram& raw, bool from_server);

    const CaptureVisitor& visitor_;
    CaptureSummary& summary_;
    Reassembler reassembler_;
    std::map<Endpoint, ClientChannels> clients_;
    std::size_t channels_ = 0, connections_ = 0, streams_ = 0;
    std::size_t key_search_budget_ = 1 << 26;  ///< Bounds the time that false sequences can cost.
    double time_ = 0;
};

}  // namespace acdream::net::wire
