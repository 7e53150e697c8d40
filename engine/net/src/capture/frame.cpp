#include "capture/frame.hpp"

#include <pcap/dlt.h>

#include <algorithm>

namespace acdream::net::wire {
namespace {

constexpr std::uint8_t udp_protocol = 17;
constexpr std::size_t ipv4_header = 20, ipv6_header = 40, udp_header = 8;

struct LinkLayer {
    int type;
    std::size_t size;
    std::optional<std::size_t> ether_type_at;
};

constexpr std::array<LinkLayer, 8> link_layers{{{DLT_EN10MB, 14, 12},
                                                {DLT_LINUX_SLL, 16, 14},
                                                {DLT_LINUX_SLL2, 20, 0},
                                                {DLT_NULL, 4},
                                                {DLT_LOOP, 4},
                                                {DLT_RAW, 0},
                                                {DLT_IPV4, 0},
                                                {DLT_IPV6, 0}}};

std::uint16_t big_endian(ByteView bytes, std::size_t at) {
    return static_cast<std::uint16_t>(bytes[at] << 8 | bytes[at + 1]);
}

void put_big_endian(Bytes& bytes, std::size_t at, std::size_t value) {
    bytes[at] = static_cast<std::uint8_t>(value >> 8);
    bytes[at + 1] = static_cast<std::uint8_t>(value);
}

/// Empty unless the frame holds IP.
ByteView after_link_layer(const LinkLayer& layer, ByteView frame) {
    constexpr std::uint16_t ipv4 = 0x0800, ipv6 = 0x86DD, vlan = 0x8100;
    if (frame.size() < layer.size) return {};
    ByteView rest = frame.subspan(layer.size);
    std::uint16_t type = layer.ether_type_at ? big_endian(frame, *layer.ether_type_at) : ipv4;
    for (; type == vlan && rest.size() >= 4; rest = rest.subspan(4)) type = big_endian(rest, 2);
    return type == ipv4 || type == ipv6 ? rest : ByteView{};
}

}  // namespace

bool knows_link_type(int link_type) {
    return std::ranges::find(link_layers, link_type, &LinkLayer::type) != link_layers.end();
}

std::optional<UdpFrame> read_frame(int link_type, ByteView frame) {
    const ByteView ip = after_link_layer(*std::ranges::find(link_layers, link_type, &LinkLayer::type), frame);
    if (ip.size() < ipv4_header) return {};
    const bool six = ip[0] >> 4 == 6;
    const std::size_t ip_header = six ? ipv6_header : std::size_t{ip[0] & 15U} * 4;
    if (ip_header < ipv4_header || ip.size() < ip_header + udp_header || ip[six ? 6 : 9] != udp_protocol)
        return {};
    constexpr std::uint16_t fragment_bits = 0x3FFF;
    if (!six && (ip[0] >> 4 != 4 || (big_endian(ip, 6) & fragment_bits) != 0)) return {};

    // Some recorders leave the IP length 0, and frames may be padded: only the UDP length counts.
    const ByteView udp = ip.subspan(ip_header);
    const std::size_t length = big_endian(udp, 4);
    if (length < udp_header || length > udp.size()) return {};
    UdpFrame result{
        {.port = big_endian(udp, 0)}, {.port = big_endian(udp, 2)}, udp.first(length).subspan(udp_header)};
    std::ranges::copy(six ? ip.subspan(8, 16) : ip.subspan(12, 4), result.from.address.begin());
    std::ranges::copy(six ? ip.subspan(24, 16) : ip.subspan(16, 4), result.to.address.begin());
    return result;
}

Bytes loopback_frame(std::uint16_t from_port, std::uint16_t to_port, ByteView payload) {
    constexpr std::array<std::uint8_t, ipv4_header> ip{0x45, 0, 0,   0, 0, 0, 0,   0, 64, udp_protocol,
                                                       0,    0, 127, 0, 0, 1, 127, 0, 0,  1};
    Bytes frame(ipv4_header + udp_header + payload.size());
    std::ranges::copy(ip, frame.begin());
    put_big_endian(frame, 2, frame.size());
    std::size_t sum = 0;
    for (std::size_t at = 0; at < ipv4_header; at += 2) sum += big_endian(frame, at);
    put_big_endian(frame, 10, ~(sum % 0xFFFF));
    put_big_endian(frame, ipv4_header, from_port);
    put_big_endian(frame, ipv4_header + 2, to_port);
    put_big_endian(frame, ipv4_header + 4, udp_header + payload.size());
    std::ranges::copy(payload, frame.begin() + ipv4_header + udp_header);
    return frame;
}

}  // namespace acdream::net::wire
