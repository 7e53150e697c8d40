#pragma once

#include "transport/fragments.hpp"
#include "transport/streams.hpp"

#include <acdream/net/detail/listener.hpp>

#include <algorithm>
#include <utility>

namespace acdream::test {

/// A mock of GDLE's transport, with the quirks that its source shows. It takes the login `ann:secret`.
class GdleServer {
    using Packet = net::wire::Packet;
    using Instant = net::Instant;

public:
    void receive(const net::PeerDatagram& arrival, Instant now) {
        namespace flag = net::wire::flag;
        const auto packet = net::wire::read_packet(arrival.datagram.bytes);  // No checksum is checked.
        if (!packet) return;
        if (packet->header.id == 0 && packet->header.flags == flag::login)
            return log_in(arrival.peer, packet->login.credentials, now);
        if (!session_ || packet->header.id != logins) return;
        const std::uint32_t sequence = packet->header.sequence;
        session_->newest = std::max(session_->newest, sequence);
        if (is_speeding(packet->header.time, now)) return kick("speed hack");
        if (packet->has(flag::disconnect)) return kick("disconnect");
        if (packet->has(flag::request_retransmit)) return resend(packet->request_retransmit);
        // Even a bare ack is filed under the sequence that it repeats.
        if (sequence > session_->processed) session_->early.try_emplace(sequence, *packet);
    }

    std::vector<net::PeerDatagram> update(Instant now) {
        if (session_) process_inbound(now);
        if (session_) send_outbound(now);
        if (session_ && now - session_->last_activity >= std::chrono::seconds{30}) kick("timeout");
        return std::exchange(outgoing_, {});
    }

    void send(ByteView message) {
        if (!session_) return;
        for (auto& fragment : net::wire::split(++session_->last_message, message, 9))
            session_->unsent.push_back(std::move(fragment));
    }

    std::vector<Bytes> greeting;  ///< Sent at once after a login, with no wait for the connect response.
    bool full = false;
    std::vector<Bytes> heard;
    std::string kicked_for;
    std::uint16_t logins = 0;

private:
    struct Session {
        net::wire::Isaac keys;
        Instant last_activity, ack_due, request_due, time_due;
        std::uint32_t last_sent = 1, last_message = 1, newest = 0, processed = 1, flushed = 0;
        std::map<std::uint32_t, Packet> cache, early;
        std::vector<net::wire::Fragment> unsent;
        net::wire::Assembler assembler{1};
        std::uint16_t base_interval = 0;
        Instant base_time;
    };

    /// Everything leaves from the first port.
    void post(Packet packet) {
        packet.header.id = 11;
        packet.header.iteration = 1;
        outgoing_.push_back({peer_, {net::ServerPort::first, net::wire::write_packet(packet)}});
    }

    void post_numbered(Packet packet) {
        packet.header.flags |= net::wire::flag::encrypted_checksum;
        packet.header.sequence = ++session_->last_sent;
        packet.key = session_->keys.next();
        post(packet);
        if (packet.has(net::wire::flag::time)) packet.key = ~packet.key;  // Its key is not kept.
        session_->cache[packet.header.sequence] = packet;
    }

    void kick(std::string why) {
        kicked_for = std::move(why);
        session_.reset();
    }

    void log_in(net::Peer peer, const net::Credentials& credentials, Instant now) {
        namespace flag = net::wire::flag;
        if (credentials.emulator != net::Emulator::gdle) return;
        peer_ = peer;
        if (credentials.account != "ann" || credentials.password != "secret" || full)
            return post({.header = {.flags = flag::login_error}, .login_error = full ? 5U : 0U});
        const std::uint32_t seed = 0x10000000U + ++logins;
        session_.emplace(Session{net::wire::Isaac{seed}, now, now + std::chrono::seconds{3},
                                 now + std::chrono::seconds{1}});
        heard.clear();
        post(
            {.header = {.flags = flag::connect_request},
             .connect_request = {net::wire::seconds_of(now.time_since_epoch()), 42, logins, seed, ~seed, 2}});
        for (const Bytes& message : greeting) send(message);
    }

    /// Compares the half-seconds in the headers with the clock, from a base that moves now and then.
    bool is_speeding(std::uint16_t interval, Instant now) {
        const auto passed = static_cast<std::int16_t>(interval - session_->base_interval);
        if (session_->base_interval != 0 && passed >= 0 && passed <= 120)
            return passed > 30 &&
                   passed > 1.2 * static_cast<int>(2 * net::wire::seconds_of(now - session_->base_time));
        session_->base_interval = interval;
        session_->base_time = now;
        return false;
    }

    void resend(const std::vector<std::uint32_t>& sequences) {
        Packet rejection{.header = {.flags = net::wire::flag::reject_retransmit}};
        for (const std::uint32_t sequence : sequences) {
            if (sequence < 2 || sequence > session_->last_sent) return kick("a sequence out of range");
            const auto kept = session_->cache.find(sequence);
            if (kept == session_->cache.end()) {
                rejection.reject_retransmit.push_back(sequence);
                continue;
            }
            kept->second.header.flags |= net::wire::flag::retransmission;
            post(kept->second);
        }
        if (!rejection.reject_retransmit.empty()) post(rejection);
        if (!sequences.empty()) session_->flushed = std::ranges::min(sequences);
    }

    void process_inbound(Instant now) {
        namespace flag = net::wire::flag;
        Session& session = *session_;
        while (auto node = session.early.extract(session.processed + 1)) {
            Packet& packet = node.mapped();
            ++session.processed;
            session.last_activity = now;
            if (packet.has(flag::ack)) session.flushed = packet.ack;
            if (packet.has(flag::echo))
                post({.header = {session.last_sent, flag::echo_reply},
                      .echo_reply = {packet.echo, packet.echo}});
            for (auto& fragment : packet.fragments) session.assembler.add(std::move(fragment));
            while (auto whole = session.assembler.pop()) heard.push_back(std::move(whole->bytes));
        }
        if (session.processed + 3 <= session.newest &&
            net::wire::is_due(session.request_due, now, std::chrono::seconds{1})) {
            Packet request{.header = {.flags = flag::request_retransmit}};
            for (std::uint32_t sequence = session.processed + 1; sequence < session.newest; ++sequence)
                if (!session.early.contains(sequence)) request.request_retransmit.push_back(sequence);
            post(request);
        }
        session.cache.erase(session.cache.begin(), session.cache.upper_bound(session.flushed));
    }

    void send_outbound(Instant now) {
        namespace flag = net::wire::flag;
        Session& session = *session_;
        if (net::wire::is_due(session.ack_due, now, std::chrono::seconds{3}))
            post({.header = {session.last_sent, flag::ack}, .ack = session.processed});
        if (net::wire::is_due(session.time_due, now, std::chrono::seconds{3}))
            post_numbered(
                {.header = {.flags = flag::time}, .time = net::wire::seconds_of(now.time_since_epoch())});
        for (auto next = session.unsent.begin(); next != session.unsent.end();) {
            Packet packet;
            while (next != session.unsent.end() && net::wire::try_to_fit(packet, *next)) ++next;
            post_numbered(std::move(packet));
        }
        session.unsent.clear();
    }

    net::Peer peer_;
    std::optional<Session> session_;
    std::vector<net::PeerDatagram> outgoing_;
};

}  // namespace acdream::test
