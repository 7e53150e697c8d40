#include "transport/streams.hpp"

namespace acdream::net::wire {

Bytes SendWindow::add(Packet packet, Instant now) {
    packet.header.sequence = ++last_;
    packet.key = packet.has(flag::encrypted_checksum) ? keys_.next() : 0;
    cache_.push_back({std::move(packet), now});
    return write_packet(cache_.back().packet);
}

std::optional<Bytes> SendWindow::retransmit(std::uint32_t sequence, Instant now) {
    if (sequence > last_ || last_ - sequence >= cache_.size()) return {};
    CachedPacket& cached = cache_[cache_.size() - 1 - (last_ - sequence)];
    cached.packet.header.flags |= flag::retransmission;
    cached.time = now;
    return write_packet(cached.packet);
}

void SendWindow::drop_before(std::uint32_t sequence) {
    while (!cache_.empty() && cache_.front().packet.header.sequence < sequence) cache_.pop_front();
}

void SendWindow::drop_older(Instant than) {
    while (!cache_.empty() && cache_.front().time < than) cache_.pop_front();
}

bool ReceiveWindow::hold(Packet&& packet) {
    const std::uint32_t sequence = packet.header.sequence;
    return sequence > last_ && early_.try_emplace(sequence, std::move(packet)).second;
}

std::optional<Packet> ReceiveWindow::pop() {
    auto node = early_.extract(last_ + 1);
    if (!node) return {};
    if (node.mapped().numbered()) ++last_;
    return std::move(node.mapped());
}

std::vector<std::uint32_t> ReceiveWindow::missing(std::uint32_t newest) const {
    std::vector<std::uint32_t> sequences;
    for (std::uint32_t sequence = last_ + 1; sequence <= newest && sequences.size() < max_retransmit_ids;
         ++sequence)
        if (!early_.contains(sequence)) sequences.push_back(sequence);
    return sequences;
}

bool try_to_fit(Packet& packet, Fragment& fragment) {
    std::size_t size = fragment_header_size + fragment.data.size();
    for (const Fragment& other : packet.fragments) size += fragment_header_size + other.data.size();
    if (size > max_body) return false;
    packet.header.flags |= flag::encrypted_checksum | flag::fragments;
    packet.fragments.push_back(std::move(fragment));
    return true;
}

}  // namespace acdream::net::wire
