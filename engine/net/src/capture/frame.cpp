#include "capture/frame.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace acdream::net::wire {
namespace {

constexpr std::uint8_t udp_protocol = 17;
constexpr std::size_t ipv4_header = 20, ipv6_header = 40, udp_header = 8;

struct LinkLayer {
    std::uint32_t type;
    std::size_t size;
    std::optional<std::size_t> ether_type_at;
};

constexpr std::array<LinkLayer, 10> link_layers{{
    {1, 14, 12},    // Ethernet.
    {113, 16, 14},  // Linux "any".
    {276, 20, 0},   // Linux "any", version 2.
    {0, 4},         // Loopback on BSD, macOS and Windows.
    {108, 4},       // Loopback on OpenBSD.
    {raw_ip_link_type, 0},
    {12, 0},   // Raw IP in old files.
    {14, 0},   // Raw IP in old files from OpenBSD.
    {228, 0},  // IPv4.
    {229, 0},  // IPv6.
}};

std::uint16_t big_endian(ByteView bytes, std::size_t at) {
    return static_cast<std::uint16_t>(bytes[at] << 8 | bytes[at + 1]);
}

void put_big_endian(Bytes& bytes, std::size_t at, std::size_t value) {
    bytes[at] = static_cast<std::uint8_t>(value >> 8);
    bytes[at + 1] = static_cast<std::uint8_t>(value);
}

/// Returns the IP packet in a frame, or nothing if it holds none.
ByteView after_link_layer(const LinkLayer& layer, ByteView frame) {
    constexpr std::uint16_t ipv4 = 0x0800, ipv6 = 0x86DD, vlan = 0x8100, outer_vlan = 0x88A8, pppoe = 0x8864;
    constexpr std::size_t pppoe_header = 8;
    if (frame.size() < layer.size) return {};
    ByteView rest = frame.subspan(layer.size);
    std::uint16_t type = layer.ether_type_at ? big_endian(frame, *layer.ether_type_at) : ipv4;
    for (; (type == vlan || type == outer_vlan) && rest.size() >= 4; rest = rest.subspan(4))
        type = big_endian(rest, 2);
    if (type == pppoe && rest.size() >= pppoe_header) return rest.subspan(pppoe_header);
    return type == ipv4 || type == ipv6 ? rest : ByteView{};
}

}  // namespace

std::string to_string(const Endpoint& endpoint) {
    const auto& bytes = endpoint.address;
    if (std::all_of(bytes.begin() + 4, bytes.end(), [](std::uint8_t byte) { return byte == 0; }))
        return fmt::format("{}.{}.{}.{}:{}", bytes[0], bytes[1], bytes[2], bytes[3], endpoint.port);
    std::string groups;
    for (std::size_t at = 0; at < bytes.size(); at += 2)
        groups += fmt::format("{}{:x}", at == 0 ? "" : ":", big_endian(bytes, at));
    return fmt::format("[{}]:{}", groups, endpoint.port);
}

bool knows_link_type(std::uint32_t link_type) {
    return std::ranges::find(link_layers, link_type, &LinkLayer::type) != link_layers.end();
}

std::optional<UdpFrame> read_frame(std::uint32_t link_type, ByteView frame) {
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
    if (length < udp_header) return {};
    UdpFrame result{{.port = big_endian(udp, 0)},
                    {.port = big_endian(udp, 2)},
                    udp.first(std::min(length, udp.size())).subspan(udp_header),
                    length - udp_header};
    std::ranges::copy(six ? ip.subspan(8, 16) : ip.subspan(12, 4), result.from.address.begin());
    std::ranges::copy(six ? ip.subspan(24, 16) : ip.subspan(16, 4), result.to.address.begin());
    return result;
}

Bytes loopback_frame(std::uint16_t from_port, std::uint16_t to_port, ByteView payload) {
    return ipv4_frame({{127, 0, 0, 1}, from_port}, {{127, 0, 0, 1}, to_port}, payload);
}

Bytes ipv4_frame(const Endpoint& from, const Endpoint& to, ByteView payload) {
    constexpr std::array<std::uint8_t, 10> ip{0x45, 0, 0, 0, 0, 0, 0, 0, 64, udp_protocol};
    Bytes frame(ipv4_header + udp_header + payload.size());
    std::ranges::copy(ip, frame.begin());
    std::copy_n(from.address.begin(), 4, frame.begin() + 12);
    std::copy_n(to.address.begin(), 4, frame.begin() + 16);
    put_big_endian(frame, 2, frame.size());
    std::size_t sum = 0;
    for (std::size_t at = 0; at < ipv4_header; at += 2) sum += big_endian(frame, at);
    put_big_endian(frame, 10, ~(sum % 0xFFFF));
    put_big_endian(frame, ipv4_header, from.port);
    put_big_endian(frame, ipv4_header + 2, to.port);
    put_big_endian(frame, ipv4_header + 4, udp_header + payload.size());
    std::ranges::copy(payload, frame.begin() + ipv4_header + udp_header);
    return frame;
}

}  // namespace acdream::net::wire
