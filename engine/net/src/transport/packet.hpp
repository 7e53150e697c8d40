#pragma once

#include <acdream/net/connection.hpp>

#include <array>

namespace acdream::net::wire {

inline constexpr std::size_t header_size = 20;
inline constexpr std::size_t fragment_header_size = 16;
inline constexpr std::size_t max_fragment_data = 448;
/// What is sent after a header at most. More than this is accepted.
inline constexpr std::size_t max_body = fragment_header_size + max_fragment_data;
/// The most sequences that a retransmit request of ours names, as in retail.
inline constexpr std::size_t max_retransmit_ids = 114;
inline constexpr std::uint32_t first_sequence = 2;
inline constexpr std::string_view client_version = "1802";

/// Header flags. Those from `server_switch` on announce optional headers, which follow in this order.
namespace flag {
inline constexpr std::uint32_t retransmission = 1, encrypted_checksum = 2, fragments = 4;
inline constexpr std::uint32_t server_switch = 0x100, logon_server = 0x200, referral = 0x800;
inline constexpr std::uint32_t request_retransmit = 0x1000, reject_retransmit = 0x2000, ack = 0x4000;
inline constexpr std::uint32_t disconnect = 0x8000, login = 0x10000, world_login = 0x20000;
inline constexpr std::uint32_t connect_request = 0x40000, connect_response = 0x80000;
inline constexpr std::uint32_t net_error = 0x100000, net_error_disconnect = 0x200000, keep_alive = 0x400000;
/// GDLE's refusal of a login. Retail and ACE do not use this bit.
inline constexpr std::uint32_t login_error = 0x800000;
inline constexpr std::uint32_t time = 0x1000000, echo = 0x2000000, echo_reply = 0x4000000, flow = 0x8000000;
}  // namespace flag

/// The 20 bytes that begin every packet. ACE: `PacketHeader`.
struct Header {
    std::uint32_t sequence = 0, flags = 0, checksum = 0;
    std::uint16_t id = 0, time = 0, size = 0, iteration = 0;
};

/// One piece of a message, of up to `max_fragment_data` bytes. ACE: `PacketFragment`.
struct Fragment {
    std::uint32_t message = 0, id = 0;
    std::uint16_t count = 1, index = 0, queue = 0;
    Bytes data;
};

/// The client's first packet. ACE: `LoginRequest`.
struct Login {
    std::string version{client_version};
    Credentials credentials;
};

/// The server's answer to a login or a world login, with the cookie and both ISAAC seeds.
struct ConnectRequest {
    double time = 0;
    std::uint64_t cookie = 0;
    std::uint32_t client_id = 0, server_seed = 0, client_seed = 0, unused = 0;
};

/// An IPv4 `sockaddr_in`. The port and the address are in network byte order.
struct SocketAddress {
    std::uint16_t family = 2;
    std::array<std::uint8_t, 2> port_bytes{};
    std::array<std::uint8_t, 4> address{};
    std::array<std::uint8_t, 8> unused{};

    [[nodiscard]] std::uint16_t port() const { return port_bytes[0] << 8 | port_bytes[1]; }
};

/// Sends the client to another server, where it presents the cookie in a world login.
struct Referral {
    std::uint64_t cookie = 0;
    SocketAddress server;
    std::uint16_t server_id = 0;  ///< The id in the headers that the other server sends.
    std::array<std::uint8_t, 6> unused{};
};

/// Makes the sender the client's world server or its logon server.
struct ServerSwitch {
    enum class Type : std::uint32_t { world, logon };
    std::uint32_t stamp = 0;  ///< A switch counts only if this is newer than the last of its type.
    Type type = Type::world;
};

/// A connection error, as the hash of a name in a string table.
struct NetError {
    std::uint32_t string_id = 0, table_id = 8;
};

/// A CICMD command. The default is the no-op that keeps a router's mapping for the second port open.
struct KeepAlive {
    std::uint32_t command = 1, parameter = 0;
};

/// The server's answer to an echo request. ACE: `EchoResponse`.
struct EchoReply {
    float client_time = 0;
    /// Retail: the seconds that the request was held. ACE: the server's clock less the client's.
    float ahead = 0;
};

/// What the sender received during one of its peer's half-second intervals.
struct FlowReport {
    std::uint32_t bytes = 0;
    std::uint16_t interval = 0;
};

/// A datagram. Each member from `server_switch` to `fragments` counts only if its flag is set.
struct Packet {
    Header header;
    ServerSwitch server_switch;
    SocketAddress logon_server;  ///< Where to send the login instead.
    Referral referral;
    std::vector<std::uint32_t> request_retransmit;  ///< Sequences to be resent.
    std::vector<std::uint32_t> reject_retransmit;   ///< Sequences that cannot be.
    std::uint32_t ack = 0;
    Login login;
    std::uint64_t world_login = 0;  ///< The referral's cookie.
    ConnectRequest connect_request;
    std::uint64_t connect_response = 0;  ///< The connect request's cookie.
    NetError net_error, net_error_disconnect;
    KeepAlive keep_alive;
    std::uint32_t login_error = 0;
    double time = 0;
    float echo = 0;
    EchoReply echo_reply;
    FlowReport flow;
    std::vector<Fragment> fragments;
    /// Once read, the key that makes its checksum right: 0 for an intact one that is not encrypted.
    std::uint32_t key = 0;

    [[nodiscard]] bool has(std::uint32_t any_of) const { return (header.flags & any_of) != 0; }
    /// Whether it takes a sequence of its own. Bare acks, retransmit requests and GDLE's echo replies repeat
    /// the last one used, and the handshake has none.
    [[nodiscard]] bool numbered() const {
        return header.sequence >= first_sequence &&
               (has(flag::encrypted_checksum) ||
                !has(flag::ack | flag::request_retransmit | flag::echo_reply));
    }
};

/// The 32-bit sum that packet checksums are made of. ACE: `Hash32`.
[[nodiscard]] std::uint32_t hash(ByteView bytes);
/// Parses a datagram's header. Returns nothing unless its size agrees with the datagram's.
[[nodiscard]] std::optional<Header> read_header(ByteView datagram);
/// Parses a datagram, and recovers its checksum key. Returns nothing if it is malformed.
[[nodiscard]] std::optional<Packet> read_packet(ByteView datagram);
/// Serializes a packet, and fills in its size and checksum.
[[nodiscard]] Bytes write_packet(const Packet& packet);

}  // namespace acdream::net::wire
