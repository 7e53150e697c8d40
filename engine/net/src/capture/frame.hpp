#pragma once

#include <acdream/net/link.hpp>

#include <array>
#include <optional>

// UDP inside the link and IP headers that a capture holds.

namespace acdream::net::wire {

struct Endpoint {
    std::array<std::uint8_t, 16> address{};  ///< An IPv4 address fills the first four bytes.
    std::uint16_t port = 0;
    auto operator<=>(const Endpoint&) const = default;
};

struct UdpFrame {
    Endpoint from, to;
    ByteView payload;
    std::size_t size = 0;  ///< Of the payload as it was sent. The frame may hold less.
};

inline constexpr std::uint32_t raw_ip_link_type = 101;

/// Formats an endpoint as `192.0.2.1:9000` or `[2001:db8:0:0:0:0:0:1]:9000`.
[[nodiscard]] std::string to_string(const Endpoint& endpoint);
/// Whether `read_frame` supports a `LINKTYPE_` number.
[[nodiscard]] bool knows_link_type(std::uint32_t link_type);
/// Finds the UDP datagram in an IPv4 or IPv6 frame of a supported link type. IP fragments give nothing.
[[nodiscard]] std::optional<UdpFrame> read_frame(std::uint32_t link_type, ByteView frame);
/// Builds a raw IPv4 frame.
[[nodiscard]] Bytes ipv4_frame(const Endpoint& from, const Endpoint& to, ByteView payload);
/// Builds a raw IPv4 frame from 127.0.0.1 to itself.
[[nodiscard]] Bytes loopback_frame(std::uint16_t from_port, std::uint16_t to_port, ByteView payload);

}  // namespace acdream::net::wire
