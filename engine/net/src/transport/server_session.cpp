#include "transport/server_session.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::net::wire {
namespace {

constexpr std::uint16_t server_id = 11;
constexpr std::uint16_t interface_queue = 9;
/// In keys and in sequences.
constexpr std::size_t widest_gap = 256;
constexpr auto login_patience = 15s;
constexpr auto resend_memory = 120s;

}  // namespace

ServerSession::ServerSession(Peer peer, const ConnectRequest& request, Instant now,
                             std::chrono::seconds timeout, std::deque<ListenerEvent>& events)
    : peer_{peer}, request_{request}, timeout_{timeout}, events_{&events}, start_{now},
      deadline_{now + login_patience}, ack_due_{now + 2s}, asking_due_{now}, sent_{request.server_seed},
      keys_{request.client_seed} {}

void ServerSession::send_connect_request() {
    Packet packet = blank(flag::connect_request, start_);
    packet.connect_request = request_;
    outgoing_.push_back(write_packet(packet));
}

void ServerSession::accept() {
    if (state_ == State::unchecked) state_ = State::accepted;
}

void ServerSession::take_connect_response(std::uint64_t cookie, Instant now) {
    if (state_ != State::accepted || cookie != request_.cookie) return;
    state_ = State::connected;
    port_ = ServerPort::second;
    time_due_ = now;
    tell(ListenerEvent::Kind::connected);
}

void ServerSession::leave(Instant now) {
    if (state_ >= State::leaving) return;
    state_ = State::leaving;
    deadline_ = now + 2s;
}

bool ServerSession::sound(const Packet& packet) {
    if (!packet.has(flag::encrypted_checksum)) return packet.key == 0;
    const auto found = keys_.use(packet.key, widest_gap - std::min(widest_gap, keys_.skipped()));
    return found && !found->used_before;
}

void ServerSession::receive(Packet packet, Instant now) {
    if (state_ == State::unchecked || !sound(packet)) return;
    if (packet.has(flag::request_retransmit) && !packet.has(flag::encrypted_checksum))
        return resend(packet.request_retransmit, now);
    if (state_ >= State::leaving) return;
    if (packet.has(flag::disconnect | flag::net_error_disconnect)) return leave(now);
    deadline_ = now + timeout_;

    const std::uint32_t sequence = packet.header.sequence;
    const std::uint32_t expected = received_.last() + 1;
    if (sequence > expected + 1 + widest_gap) return leave(now);
    if (sequence == 0 || (sequence + 1 == expected && packet.header.flags == flag::ack))
        return take_in_order(std::move(packet), now);
    // A bare ack that is early takes the place of the datagram whose number it repeats.
    received_.hold(std::move(packet));
    if (sequence >= expected + 2) ask_for_missing(sequence - 1, now);
    while (auto next = received_.pop()) take_in_order(std::move(*next), now);
    if (assembler_.held_bytes() > Listener::max_held_bytes) leave(now);
}

void ServerSession::resend(const std::vector<std::uint32_t>& wanted, Instant now) {
    Packet refusal = blank(flag::reject_retransmit, now);
    for (const std::uint32_t sequence : wanted) {
        if (auto bytes = sent_.resend(sequence, now))
            outgoing_.push_back(std::move(*bytes));
        else
            refusal.reject_retransmit.push_back(sequence);
    }
    if (!refusal.reject_retransmit.empty()) outgoing_.push_back(sent_.number(std::move(refusal), now));
}

void ServerSession::ask_for_missing(std::uint32_t newest, Instant now) {
    if (!is_due(asking_due_, now, 1s)) return;
    Packet request = blank(flag::request_retransmit, now);
    request.request_retransmit = received_.missing(newest);
    outgoing_.push_back(write_packet(request));
}

void ServerSession::take_in_order(Packet packet, Instant now) {
    if (packet.has(flag::echo)) {
        Packet reply = blank(flag::encrypted_checksum | flag::echo_reply, now);
        reply.echo_reply = {packet.echo, static_cast<float>(reply.time - packet.echo)};
        outgoing_.push_back(sent_.number(std::move(reply), now));
        check_clock(packet.echo, now);
    }
    if (packet.has(flag::ack)) sent_.forget_before(packet.ack);
    for (Fragment& fragment : packet.fragments) assembler_.add(std::move(fragment));
    while (auto whole = assembler_.pop()) tell(ListenerEvent::Kind::message, std::move(whole->bytes));
}

void ServerSession::check_clock(float client_time, Instant now) {
    constexpr double allowed_drift = 2, least_growth = 0.01;
    constexpr int allowed_growths = 9;
    const double gap = seconds_of(now - start_) - client_time;
    if (!first_clock_gap_) first_clock_gap_ = gap;
    const double drift = std::abs(gap - *first_clock_gap_);
    const bool grows = drift > allowed_drift && drift > drift_ + least_growth;
    drift_ = grows ? drift : 0;
    drift_growths_ = grows ? drift_growths_ + 1 : 0;
    if (drift_growths_ <= allowed_growths) return;
    first_clock_gap_.reset();
    tell(ListenerEvent::Kind::speeding);
}

void ServerSession::send(ByteView message) {
    if (state_ >= State::leaving) return;
    for (Fragment& fragment : split(next_message_++, message, interface_queue))
        unsent_.push_back(std::move(fragment));
}

/// Small fragments fill the spare room of earlier datagrams, so messages complete out of order.
void ServerSession::send_messages(Instant now) {
    constexpr std::size_t look_back = 8;
    std::vector<Packet> packets;
    for (Fragment& fragment : unsent_) {
        std::size_t at = packets.size() - std::min(packets.size(), look_back);
        while (at < packets.size() && !try_to_fit(packets[at], fragment)) ++at;
        if (at == packets.size()) std::ignore = try_to_fit(packets.emplace_back(blank(0, now)), fragment);
    }
    unsent_.clear();
    for (Packet& packet : packets) outgoing_.push_back(sent_.number(std::move(packet), now));
}

void ServerSession::update(Instant now, std::vector<PeerDatagram>& out) {
    if (state_ == State::connected && is_due(time_due_, now, 20s))
        outgoing_.push_back(sent_.number(blank(flag::encrypted_checksum | flag::time, now), now));
    send_messages(now);
    if (is_due(ack_due_, now, 2s)) outgoing_.push_back(write_packet(blank(flag::ack, now)));
    sent_.forget_older(now - resend_memory);
    for (Bytes& bytes : outgoing_) out.push_back({peer_, {port_, std::move(bytes)}});
    outgoing_.clear();
    if (now >= deadline_) state_ = State::gone;
}

void ServerSession::tell(ListenerEvent::Kind kind, Bytes message) {
    events_->push_back({.kind = kind, .peer = peer_, .message = std::move(message)});
}

Packet ServerSession::blank(std::uint32_t flags, Instant now) const {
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
