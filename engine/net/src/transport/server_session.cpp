#include "transport/server_session.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::net::wire {
namespace {

constexpr std::uint16_t server_id = 11;
constexpr std::uint16_t interface_queue = 9;
/// The largest gap that ACE tolerates, in ISAAC keys and in sequences.
constexpr std::size_t max_gap = 256;
constexpr auto login_timeout = 15s;
constexpr auto retransmit_cache_time = 120s;

}  // namespace

ServerSession::ServerSession(Peer peer, const ConnectRequest& request, Instant now,
                             std::chrono::seconds timeout, std::deque<ListenerEvent>& events)
    : peer_{peer}, request_{request}, timeout_{timeout}, events_{&events}, start_{now},
      deadline_{now + login_timeout}, ack_due_{now + 2s}, retransmit_due_{now}, sent_{request.server_seed},
      keys_{request.client_seed} {}

void ServerSession::send_connect_request() {
    Packet packet = make_packet(flag::connect_request, start_);
    packet.connect_request = request_;
    outgoing_.push_back(write_packet(packet));
}

void ServerSession::accept() {
    if (state_ == State::unchecked) state_ = State::accepted;
}

void ServerSession::handle_connect_response(std::uint64_t cookie, Instant now) {
    if (state_ != State::accepted || cookie != request_.cookie) return;
    state_ = State::connected;
    port_ = ServerPort::second;
    time_due_ = now;
    push_event(ListenerEvent::Kind::connected);
}

void ServerSession::leave(Instant now) {
    if (state_ >= State::leaving) return;
    state_ = State::leaving;
    deadline_ = now + 2s;
}

bool ServerSession::verify_checksum(const Packet& packet) {
    if (!packet.has(flag::encrypted_checksum)) return packet.key == 0;
    const auto found = keys_.use(packet.key, max_gap - std::min(max_gap, keys_.skipped()));
    return found && !found->used_before;
}

void ServerSession::receive(Packet packet, Instant now) {
    if (state_ == State::unchecked || !verify_checksum(packet)) return;
    if (packet.has(flag::request_retransmit) && !packet.has(flag::encrypted_checksum))
        return retransmit(packet.request_retransmit, now);
    if (state_ >= State::leaving) return;
    if (packet.has(flag::disconnect | flag::net_error_disconnect)) return leave(now);
    deadline_ = now + timeout_;

    const std::uint32_t sequence = packet.header.sequence;
    const std::uint32_t expected = received_.last() + 1;
    if (sequence > expected + 1 + max_gap) return leave(now);
    if (sequence == 0 || (sequence + 1 == expected && packet.header.flags == flag::ack))
        return handle_in_order(std::move(packet), now);
    // A bare ack that is early takes the place of the datagram whose number it repeats.
    received_.hold(std::move(packet));
    if (sequence >= expected + 2) request_retransmit(sequence - 1, now);
    while (auto next = received_.pop()) handle_in_order(std::move(*next), now);
    if (assembler_.held_bytes() > Listener::max_held_bytes) leave(now);
}

void ServerSession::retransmit(const std::vector<std::uint32_t>& sequences, Instant now) {
    Packet rejection = make_packet(flag::reject_retransmit, now);
    for (const std::uint32_t sequence : sequences) {
        if (auto bytes = sent_.retransmit(sequence, now))
            outgoing_.push_back(std::move(*bytes));
        else
            rejection.reject_retransmit.push_back(sequence);
    }
    if (!rejection.reject_retransmit.empty()) outgoing_.push_back(sent_.add(std::move(rejection), now));
}

void ServerSession::request_retransmit(std::uint32_t newest, Instant now) {
    if (!is_due(retransmit_due_, now, 1s)) return;
    Packet request = make_packet(flag::request_retransmit, now);
    request.request_retransmit = received_.missing(newest);
    outgoing_.push_back(write_packet(request));
}

void ServerSession::handle_in_order(Packet packet, Instant now) {
    if (packet.has(flag::echo)) {
        Packet reply = make_packet(flag::encrypted_checksum | flag::echo_reply, now);
        reply.echo_reply = {packet.echo, static_cast<float>(reply.time - packet.echo)};
        outgoing_.push_back(sent_.add(std::move(reply), now));
        check_clock(packet.echo, now);
    }
    if (packet.has(flag::ack)) sent_.drop_before(packet.ack);
    for (Fragment& fragment : packet.fragments) assembler_.add(std::move(fragment));
    while (auto whole = assembler_.pop()) push_event(ListenerEvent::Kind::message, std::move(whole->bytes));
}

void ServerSession::check_clock(float client_time, Instant now) {
    constexpr double allowed_drift = 2, min_growth = 0.01;
    constexpr int allowed_growths = 9;
    const double gap = seconds_of(now - start_) - client_time;
    if (!first_clock_gap_) first_clock_gap_ = gap;
    const double drift = std::abs(gap - *first_clock_gap_);
    const bool grows = drift > allowed_drift && drift > drift_ + min_growth;
    drift_ = grows ? drift : 0;
    drift_growths_ = grows ? drift_growths_ + 1 : 0;
    if (drift_growths_ <= allowed_growths) return;
    first_clock_gap_.reset();
    push_event(ListenerEvent::Kind::speeding);
}

void ServerSession::send(ByteView message) {
    if (state_ >= State::leaving) return;
    for (Fragment& fragment : split(next_message_++, message, interface_queue))
        unsent_.push_back(std::move(fragment));
}

/// Packs the queued fragments into packets. Small ones fill the spare room of earlier packets, so messages
/// complete out of order.
void ServerSession::send_messages(Instant now) {
    constexpr std::size_t look_back = 8;
    std::vector<Packet> packets;
    for (Fragment& fragment : unsent_) {
        std::size_t at = packets.size() - std::min(packets.size(), look_back);
        while (at < packets.size() && !try_to_fit(packets[at], fragment)) ++at;
        if (at == packets.size())
            std::ignore = try_to_fit(packets.emplace_back(make_packet(0, now)), fragment);
    }
    unsent_.clear();
    for (Packet& packet : packets) outgoing_.push_back(sent_.add(std::move(packet), now));
}

void ServerSession::update(Instant now, std::vector<PeerDatagram>& out) {
    if (state_ == State::connected && is_due(time_due_, now, 20s))
        outgoing_.push_back(sent_.add(make_packet(flag::encrypted_checksum | flag::time, now), now));
    send_messages(now);
    if (is_due(ack_due_, now, 2s)) outgoing_.push_back(write_packet(make_packet(flag::ack, now)));
    sent_.drop_older(now - retransmit_cache_time);
    for (Bytes& bytes : outgoing_) out.push_back({peer_, {port_, std::move(bytes)}});
    outgoing_.clear();
    if (now >= deadline_) state_ = State::gone;
}

void ServerSession::push_event(ListenerEvent::Kind kind, Bytes message) {
    events_->push_back({.kind = kind, .peer = peer_, .message = std::move(message)});
}

Packet ServerSession::make_packet(std::uint32_t flags, Instant now) const {
    const double time = request_.time + seconds_of(now - start_);
    return {.header = {.sequence = sent_.last() < first_sequence ? 0 : sent_.last(),
                       .flags = flags,
                       .id = server_id,
                       .time = static_cast<std::uint16_t>(static_cast<std::uint64_t>(time)),
                       .iteration = 1},
            .ack = received_.last(),
            .time = time};
}

}  // namespace acdream::net::wire
