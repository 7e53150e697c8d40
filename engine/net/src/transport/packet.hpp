#pragma once

#include <acdream/net/connection.hpp>

namespace acdream::net::wire {

inline constexpr std::size_t header_size = 20;
inline constexpr std::size_t fragment_header_size = 16;
inline constexpr std::size_t max_fragment_data = 448;
/// What is sent after a header at most. More than this is accepted.
inline constexpr std::size_t max_body = fragment_header_size + max_fragment_data;
inline constexpr std::size_t max_wanted = max_body / 4 - 1;
inline constexpr std::uint32_t first_sequence = 2;
inline constexpr std::string_view client_version = "1802";

namespace flag {
inline constexpr std::uint32_t resent = 1, keyed = 2, fragments = 4, server_switch = 0x100, wanted = 0x1000,
                               forgotten = 0x2000, ack = 0x4000, disconnect = 0x8000, login = 0x10000,
                               world_login = 0x20000, offer = 0x40000, cookie = 0x80000, error = 0x100000,
                               fatal_error = 0x200000, keep_alive = 0x400000, time = 0x1000000,
                               echo = 0x2000000, echo_reply = 0x4000000, flow = 0x8000000;
}

struct Header {
    std::uint32_t sequence = 0, flags = 0, checksum = 0;
    std::uint16_t id = 0, time = 0, size = 0, iteration = 0;
};

struct Fragment {
    std::uint32_t message = 0, id = 0;
    std::uint16_t count = 1, index = 0, queue = 0;
    Bytes data;
};

struct Login {
    std::string version{client_version};
    Credentials credentials;
};

/// The server's answer to a login: the connect request.
struct Offer {
    double time = 0;
    std::uint64_t cookie = 0;
    std::uint32_t client_id = 0, server_seed = 0, client_seed = 0, unused = 0;
};

struct EchoReply {
    float client_time = 0;
    float ahead = 0;  ///< The server's clock less the client's.
};

/// A datagram. Each member from `wanted` to `fragments` counts only if the flag of its name is set.
struct Packet {
    Header header;
    std::vector<std::uint32_t> wanted;     ///< Sequences to be resent.
    std::vector<std::uint32_t> forgotten;  ///< Sequences that cannot be.
    std::uint32_t ack = 0;
    Login login;
    Offer offer;
    std::uint64_t cookie = 0;  ///< The connect response.
    double time = 0;
    float echo = 0;
    EchoReply echo_reply;
    std::vector<Fragment> fragments;
    /// Once read, the key that makes its checksum right: 0 for a sound unkeyed one.
    std::uint32_t key = 0;

    [[nodiscard]] bool has(std::uint32_t any_of) const { return (header.flags & any_of) != 0; }
    /// Bare acks and requests to resend repeat the last sequence used, and the handshake has none.
    [[nodiscard]] bool numbered() const {
        return header.sequence >= first_sequence && (has(flag::keyed) || !has(flag::ack | flag::wanted));
    }
};

[[nodiscard]] std::uint32_t hash(ByteView bytes);
/// Nothing unless the header's size agrees with the datagram's.
[[nodiscard]] std::optional<Header> read_header(ByteView datagram);
[[nodiscard]] std::optional<Packet> read_packet(ByteView datagram);
/// Works out the size and the checksum.
[[nodiscard]] Bytes write_packet(const Packet& packet);

}  // namespace acdream::net::wire
