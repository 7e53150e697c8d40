#include "capture/connections.hpp"

#include <algorithm>

namespace acdream::net::wire {
namespace {

constexpr std::size_t max_channels = 1024;

/// Whether a datagram uses up its sequence. Bare acks and retransmit requests repeat the last one.
bool takes_sequence(const Header& header) {
    return header.sequence >= first_sequence &&
           (header.flags & (flag::encrypted_checksum | flag::fragments)) != 0;
}

bool is_same_handshake(const ConnectRequest& a, const ConnectRequest& b) {
    return a.cookie == b.cookie && a.server_seed == b.server_seed && a.client_seed == b.client_seed;
}

}  // namespace

ConnectionTracker::Channel* ConnectionTracker::find(const Endpoint& client, const Endpoint& server) {
    const auto found = clients_.find(client);
    if (found == clients_.end()) return nullptr;
    for (const int offset : {0, 1}) {
        for (Channel& channel : found->second.channels)
            if (channel.server.address == server.address && channel.server.port + offset == server.port &&
                (offset == 0 || channel.port_is_first))
                return &channel;
    }
    return nullptr;
}

bool ConnectionTracker::knows(const Endpoint& client, const Endpoint& server) {
    return find(client, server) != nullptr;
}

ConnectionTracker::Channel& ConnectionTracker::open(const Endpoint& client, const Endpoint& server,
                                                    bool port_is_first) {
    Channel* channel = find(client, server);
    if (channel != nullptr && (channel->port_is_first || !port_is_first)) return *channel;
    if (channel == nullptr && port_is_first) {
        // The server may have been heard first, from its second port.
        channel = find(client, {server.address, static_cast<std::uint16_t>(server.port + 1)});
        if (channel != nullptr && channel->port_is_first) channel = nullptr;
    }
    if (channel == nullptr) {
        if (channels_ == max_channels) evict_least_recent();
        ClientChannels& owner = clients_[client];
        if (owner.connection == 0) owner.connection = ++connections_;
        channel = &owner.channels.emplace_back();
        channel->connection = owner.connection;
        channel->last_time = time_;
        restart_streams(*channel);
        ++channels_;
    }
    channel->server = server;
    channel->server_name = to_string(server);
    channel->port_is_first = port_is_first;
    return *channel;
}

ConnectionTracker::Channel& ConnectionTracker::channel_for(const RawDatagram& raw, bool from_server) {
    const std::uint32_t flags = raw.header.flags;
    if (from_server) return open(raw.to, raw.from, (flags & flag::connect_request) != 0);
    Endpoint server = raw.to;
    const Channel* known = find(raw.from, server);
    if ((flags & (flag::connect_response | flag::keep_alive)) != 0 &&
        (known == nullptr || !known->port_is_first))
        --server.port;
    return open(raw.from, server, true);
}

void ConnectionTracker::add_channel(const RawDatagram& raw, bool from_server) {
    channel_for(raw, from_server);
}

void ConnectionTracker::evict_least_recent() {
    auto owner = clients_.begin();
    auto oldest = owner->second.channels.begin();
    for (auto client = clients_.begin(); client != clients_.end(); ++client) {
        const auto found = std::ranges::min_element(client->second.channels, {}, &Channel::last_time);
        if (found->last_time < oldest->last_time) owner = client, oldest = found;
    }
    restart_streams(*oldest);
    owner->second.channels.erase(oldest);
    if (owner->second.channels.empty()) clients_.erase(owner);
    --channels_;
}

void ConnectionTracker::restart_streams(Channel& channel) {
    for (Stream* stream : {&channel.down, &channel.up}) {
        summary_.missing_datagrams += stream->gaps.missing();
        *stream = Stream{.number = ++streams_};
    }
}

void ConnectionTracker::track_handshake(Channel& channel, const RawDatagram& raw, bool from_server) {
    const Packet& packet = *raw.packet;
    if (!from_server) {
        if (!packet.has(flag::login | flag::world_login)) return;
        channel.referred = packet.has(flag::world_login);
        // A login that is repeated before any traffic is a retry.
        channel.login_pending = channel.down.gaps.highest() >= first_sequence;
        return;
    }
    if (!packet.has(flag::connect_request)) return;
    // A restarted server may hand out the same cookie and seeds. Without the client's side, only time shows
    // that.
    constexpr double max_retry_seconds = 60;
    const ConnectRequest& request = packet.connect_request;
    if (channel.handshake && is_same_handshake(*channel.handshake, request) && !channel.login_pending &&
        time_ < channel.handshake_time + max_retry_seconds)
        return;

    std::size_t& current = clients_.at(raw.to).connection;
    if (!channel.referred) current = ++connections_;
    channel.connection = current;
    channel.handshake = request;
    channel.handshake_time = time_;
    channel.login_pending = false;
    restart_streams(channel);
    channel.down.keys = std::make_unique<KeyWindow>(request.server_seed);
    channel.up.keys = std::make_unique<KeyWindow>(request.client_seed);
    for (Stream* stream : {&channel.down, &channel.up}) stream->gaps.see(first_sequence - 1);
}

void ConnectionTracker::verify_checksum(const Packet& packet, Stream& stream, CapturedDatagram& datagram) {
    constexpr std::size_t max_search = 1 << 20;
    if (!packet.has(flag::encrypted_checksum)) {
        datagram.sound = packet.key == 0;
        return;
    }
    datagram.sound.reset();
    if (!stream.keys) return;
    auto found = stream.keys->use(packet.key);
    // After a long pause in the recording, the key is at most as far ahead as the sequence is.
    const std::size_t jump = packet.header.sequence - std::min(packet.header.sequence, stream.gaps.highest());
    if (!found && jump > KeyWindow::max_distance && jump <= std::min(max_search, key_search_budget_)) {
        key_search_budget_ -= jump;
        found = stream.keys->resynchronize(packet.key, jump);
    }
    datagram.sound = found.has_value();
    if (found) datagram.key_index = found->index;
}

void ConnectionTracker::add(RawDatagram raw, bool from_server) {
    reassembler_.advance(time_ = raw.time);
    const Header& header = raw.header;
    Channel& channel = channel_for(raw, from_server);
    channel.last_time = time_;
    Stream& stream = from_server ? channel.down : channel.up;
    if (raw.cut) {
        ++summary_.cut_datagrams;
        if (takes_sequence(header)) stream.gaps.see(header.sequence);
        return;
    }

    CapturedDatagram datagram{time_, from_server, header.sequence, header.flags, header_size + header.size,
                              false};
    if (raw.packet) verify_checksum(*raw.packet, stream, datagram);
    Packet* const packet = raw.packet && datagram.sound != false ? &*raw.packet : nullptr;
    ++summary_.datagrams;
    summary_.damaged_datagrams += packet == nullptr;
    if (packet != nullptr) {
        track_handshake(channel, raw, from_server);
        if (packet->has(flag::login)) datagram.account = packet->login.credentials.account;
        if (from_server && packet->has(flag::connect_request))
            datagram.server_time = packet->connect_request.time;
        if (from_server && packet->has(flag::time)) datagram.server_time = packet->time;
    }
    datagram.connection = channel.connection;
    datagram.server = channel.server_name;
    if (visitor_.datagram) visitor_.datagram(datagram);
    if (packet == nullptr) return;

    const bool is_new = packet->numbered() && stream.gaps.see(header.sequence);
    for (Fragment& fragment : packet->fragments) {
        if (from_server) channel.retail = !is_emulator_id(fragment.id);
        reassembler_.add({stream.number, channel.connection, from_server, !is_new}, std::move(fragment));
    }
    // Retail declines to resend a datagram that held nothing. ACE declines one that it has forgotten.
    for (const std::uint32_t sequence : packet->reject_retransmit)
        if ((channel.retail || !from_server) && sequence <= stream.gaps.highest()) stream.gaps.see(sequence);
    if (from_server && packet->has(flag::referral)) {
        Endpoint server{.port = packet->referral.server.port()};
        std::ranges::copy(packet->referral.server.address, server.address.begin());
        open(raw.to, server, true).referred = true;
    }
}

void ConnectionTracker::finish() {
    reassembler_.finish();
    for (auto& [endpoint, client] : clients_)
        for (Channel& channel : client.channels) restart_streams(channel);
}

}  // namespace acdream::net::wire
