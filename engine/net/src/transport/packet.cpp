#include "transport/packet.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace acdream::net::wire {
namespace {

static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Header) == header_size && sizeof(ConnectRequest) == 32 && sizeof(EchoReply) == 8);
static_assert(sizeof(SocketAddress) == 16 && sizeof(Referral) == 32 && sizeof(ServerSwitch) == 8);

/// Authentication types. GDLE takes the first, with `account:password` as the account.
constexpr std::uint32_t account_login = 1, password_login = 2;

constexpr std::size_t text_padding(std::size_t length) {
    return (4 - (2 + length) % 4) % 4;
}

/// Moves what follows the account's first colon into the password, so that no reader shows it.
void split_password(Credentials& credentials) {
    credentials.emulator = Emulator::gdle;
    const std::size_t colon = credentials.account.find(':');
    if (colon == std::string::npos) return;
    credentials.password = credentials.account.substr(colon + 1);
    credentials.account.resize(colon);
}

/// The retail client lowers the whole field, so GDLE's passwords were all registered in lower case.
std::string joined_with_password(const Credentials& credentials) {
    std::string joined = credentials.account + ':' + credentials.password;
    for (char& letter : joined)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return joined;
}

/// Reads a packet's fields. Past the end it gives zeros, and `ok` is false.
struct PacketReader {
    ByteView rest;
    bool ok = true;

    ByteView take(std::size_t count) {
        if (count > rest.size()) ok = false, count = rest.size();
        const ByteView taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    }
    template <class Value>
    Value get() {
        std::array<std::uint8_t, sizeof(Value)> bytes{};
        std::ranges::copy(take(sizeof(Value)), bytes.begin());
        return std::bit_cast<Value>(bytes);
    }
    std::string text() {
        const ByteView letters = take(get<std::uint16_t>());
        take(text_padding(letters.size()));
        return {letters.begin(), letters.end()};
    }
    template <class Value>
    void operator()(Value& value) {
        value = get<Value>();
    }
    void operator()(std::vector<std::uint32_t>& list) {
        for (auto left = get<std::uint32_t>(); left > 0 && ok; --left) list.push_back(get<std::uint32_t>());
    }
    void operator()(Login& login) {
        login.version = text();
        take(4);
        const auto type = get<std::uint32_t>();
        const bool has_password = type == password_login;
        take(8);
        login.credentials.account = text();
        if (type == account_login) split_password(login.credentials);
        text();
        if (const std::uint32_t length = has_password ? get<std::uint32_t>() : 0; length > 0) {
            const ByteView password = take(length - take(length > 256 ? 2 : 1).size());
            login.credentials.password.assign(password.begin(), password.end());
        }
        take(rest.size());
    }
};

struct PacketWriter {
    Bytes bytes;

    void append(const void* data, std::size_t count) {
        skip(count);
        std::copy_n(static_cast<const std::uint8_t*>(data), count, bytes.end() - std::ptrdiff_t(count));
    }
    void text(const std::string& letters) {
        (*this)(static_cast<std::uint16_t>(letters.size()));
        append(letters.data(), letters.size());
        skip(text_padding(letters.size()));
    }
    template <class Value>
    void operator()(const Value& value) {
        append(&value, sizeof value);
    }
    void operator()(const std::vector<std::uint32_t>& list) {
        (*this)(static_cast<std::uint32_t>(list.size()));
        append(list.data(), list.size() * 4);
    }
    void operator()(const Login& login) {
        const std::string& password = login.credentials.password;
        PacketWriter ticket;
        const bool is_gdle = login.credentials.emulator == Emulator::gdle;
        ticket(is_gdle ? account_login : password_login);
        ticket.skip(8);
        ticket.text(is_gdle ? joined_with_password(login.credentials) : login.credentials.account);
        ticket.text("");
        ticket(static_cast<std::uint32_t>(is_gdle ? 0 : password.size() + 1));
        if (!is_gdle) {
            ticket(static_cast<std::uint8_t>(password.size()));
            ticket.append(password.data(), password.size());
        }
        text(login.version);
        (*this)(static_cast<std::uint32_t>(ticket.bytes.size()));
        append(ticket.bytes.data(), ticket.bytes.size());
    }
    void skip(std::size_t count) { bytes.resize(bytes.size() + count); }
};

void optional_headers(auto& io, auto& packet) {
    if (packet.has(flag::server_switch)) io(packet.server_switch);
    if (packet.has(flag::logon_server)) io(packet.logon_server);
    if (packet.has(flag::referral)) io(packet.referral);
    if (packet.has(flag::request_retransmit)) io(packet.request_retransmit);
    if (packet.has(flag::reject_retransmit)) io(packet.reject_retransmit);
    if (packet.has(flag::ack)) io(packet.ack);
    if (packet.has(flag::login)) io(packet.login);
    if (packet.has(flag::world_login)) io(packet.world_login);
    if (packet.has(flag::connect_request)) io(packet.connect_request);
    if (packet.has(flag::connect_response)) io(packet.connect_response);
    if (packet.has(flag::net_error)) io(packet.net_error);
    if (packet.has(flag::net_error_disconnect)) io(packet.net_error_disconnect);
    if (packet.has(flag::keep_alive)) io(packet.keep_alive);
    if (packet.has(flag::login_error)) io(packet.login_error);
    if (packet.has(flag::time)) io(packet.time);
    if (packet.has(flag::echo)) io(packet.echo);
    if (packet.has(flag::echo_reply)) io(packet.echo_reply);
    if (packet.has(flag::flow)) {
        io(packet.flow.bytes);
        io(packet.flow.interval);
    }
}

void fragment_header(auto& io, auto& fragment, std::uint16_t& size) {
    io(fragment.message);
    io(fragment.id);
    io(fragment.count);
    io(size);
    io(fragment.index);
    io(fragment.queue);
}

std::uint32_t header_hash(Header header) {
    header.checksum = 0xBADD70DD;
    return hash(std::bit_cast<std::array<std::uint8_t, header_size>>(header));
}

std::uint32_t fragment_hash(ByteView whole) {
    return hash(whole.first(fragment_header_size)) + hash(whole.subspan(fragment_header_size));
}

}  // namespace

std::uint32_t hash(ByteView bytes) {
    auto sum = static_cast<std::uint32_t>(bytes.size() << 16);
    std::size_t at = 0;
    for (std::uint32_t word = 0; at + 4 <= bytes.size(); at += 4, sum += word)
        std::memcpy(&word, &bytes[at], 4);
    for (std::size_t odd = 0; odd < bytes.size() % 4; ++odd)
        sum += std::uint32_t{bytes[at + odd]} << (24 - 8 * odd);
    return sum;
}

std::optional<Header> read_header(ByteView datagram) {
    PacketReader reader{datagram};
    const auto header = reader.get<Header>();
    if (!reader.ok || header.size != reader.rest.size()) return {};
    return header;
}

std::optional<Packet> read_packet(ByteView datagram) {
    const auto header = read_header(datagram);
    if (!header) return {};
    Packet packet{.header = *header};
    const ByteView body = datagram.subspan(header_size);
    PacketReader reader{body};
    optional_headers(reader, packet);
    std::uint32_t payload = hash(body.first(body.size() - reader.rest.size()));
    while (reader.ok && packet.has(flag::fragments) && !reader.rest.empty()) {
        const ByteView start = reader.rest;
        Fragment& fragment = packet.fragments.emplace_back();
        std::uint16_t size = 0;
        fragment_header(reader, fragment, size);
        if (size < fragment_header_size || size > start.size()) return {};
        const ByteView data = reader.take(size - fragment_header_size);
        fragment.data.assign(data.begin(), data.end());
        payload += fragment_hash(start.first(size));
    }
    if (!reader.ok) return {};
    packet.key = (header->checksum - header_hash(*header)) ^ payload;
    return packet;
}

Bytes write_packet(const Packet& packet) {
    PacketWriter writer;
    writer.bytes.reserve(header_size + max_body);
    writer.skip(header_size);
    optional_headers(writer, packet);
    std::uint32_t payload = hash(ByteView{writer.bytes}.subspan(header_size));
    for (const Fragment& fragment : packet.fragments) {
        auto size = static_cast<std::uint16_t>(fragment_header_size + fragment.data.size());
        fragment_header(writer, fragment, size);
        writer.append(fragment.data.data(), fragment.data.size());
        payload += fragment_hash(ByteView{writer.bytes}.last(size));
    }
    Header header = packet.header;
    header.size = static_cast<std::uint16_t>(writer.bytes.size() - header_size);
    header.checksum = header_hash(header) + (payload ^ packet.key);
    std::ranges::copy(std::bit_cast<std::array<std::uint8_t, header_size>>(header), writer.bytes.begin());
    return std::move(writer.bytes);
}

}  // namespace acdream::net::wire
