#pragma once

#include <acdream/net/link.hpp>

#include <array>
#include <optional>

// UDP inside the link and IP headers that a capture holds.

namespace acdream::net::wire {

struct Endpoint {
    std::array<std::uint8_t, 16> address{};
    std::uint16_t port = 0;
    auto operator<=>(const Endpoint&) const = default;
};

struct UdpFrame {
    Endpoint from, to;
    ByteView payload;
};

/// For one of libpcap's `DLT_` numbers.
[[nodiscard]] bool knows_link_type(int link_type);
/// Nothing for any frame but a whole UDP datagram over IPv4 or IPv6.
[[nodiscard]] std::optional<UdpFrame> read_frame(int link_type, ByteView frame);
/// A raw IPv4 frame from 127.0.0.1 to itself.
[[nodiscard]] Bytes loopback_frame(std::uint16_t from_port, std::uint16_t to_port, ByteView payload);

}  // namespace acdream::net::wire
