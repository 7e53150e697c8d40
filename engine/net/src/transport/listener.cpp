#include <acdream/net/detail/listener.hpp>

#include "transport/server_session.hpp"

#include <algorithm>
#include <random>

namespace acdream::net {

using namespace wire;

struct Listener::Impl {
    std::mt19937 random;
    double start_time;
    Instant start;
    std::chrono::seconds timeout;
    Instant latest = start;
    std::map<Peer, ServerSession> sessions;
    std::deque<ListenerEvent> events;

    ServerSession* find(Peer peer) {
        const auto found = sessions.find(peer);
        return found == sessions.end() ? nullptr : &found->second;
    }

    void remove_session(Peer peer) {
        sessions.erase(peer);
        events.push_back({.kind = ListenerEvent::Kind::ended, .peer = peer});
    }

    void handle_login(Peer peer, Login login, double server_time) {
        if (const ServerSession* const session = find(peer)) {
            if (session->state() <= ServerSession::State::accepted) remove_session(peer);
            return;
        }
        if (sessions.size() >= max_connections) return;
        const auto word = [&] { return static_cast<std::uint32_t>(random()); };
        ConnectRequest request{
            .time = server_time, .cookie = word(), .server_seed = word(), .client_seed = word()};
        request.cookie = request.cookie << 32 | word();
        while (std::ranges::any_of(
            sessions, [&](auto& entry) { return entry.second.client_id() == request.client_id; }))
            ++request.client_id;
        ServerSession& session =
            sessions.try_emplace(peer, peer, request, latest, timeout, events).first->second;
        const bool known_version = login.version == client_version;
        if (known_version) session.send_connect_request();
        events.push_back({ListenerEvent::Kind::login, peer, std::move(login.credentials), known_version});
    }
};

Listener::Listener(std::uint32_t seed, double server_time, Instant now, std::chrono::seconds timeout)
    : impl_{new Impl{std::mt19937{seed}, server_time, now, timeout}} {}

Listener::~Listener() = default;

void Listener::receive(const PeerDatagram& arrival, Instant now) {
    constexpr std::size_t max_datagram = 1024;
    impl_->latest = now;
    auto packet = read_packet(arrival.datagram.bytes);
    if (!packet || arrival.datagram.bytes.size() > max_datagram) return;
    ServerSession* const session = impl_->find(arrival.peer);
    if (arrival.datagram.port == ServerPort::second) {
        if (session && packet->has(flag::connect_response))
            session->handle_connect_response(packet->connect_response, now);
    } else if (packet->has(flag::login)) {
        if (packet->key == 0) impl_->handle_login(arrival.peer, std::move(packet->login), server_time(now));
    } else if (session && packet->header.id == session->client_id() && !packet->has(flag::connect_response)) {
        session->receive(std::move(*packet), now);
    }
}

std::optional<ListenerEvent> Listener::next_event() {
    if (impl_->events.empty()) return {};
    ListenerEvent event = std::move(impl_->events.front());
    impl_->events.pop_front();
    return event;
}

void Listener::accept(Peer peer) {
    if (ServerSession* const session = impl_->find(peer)) session->accept();
}

void Listener::send(Peer peer, ByteView message) {
    if (ServerSession* const session = impl_->find(peer)) session->send(message);
}

void Listener::refuse(Peer peer, ByteView message) {
    send(peer, message);
    if (ServerSession* const session = impl_->find(peer)) session->leave(impl_->latest);
}

std::vector<PeerDatagram> Listener::update(Instant now) {
    impl_->latest = now;
    std::vector<PeerDatagram> out;
    for (auto next = impl_->sessions.begin(); next != impl_->sessions.end();) {
        auto& [peer, session] = *next++;
        session.update(now, out);
        if (session.state() == ServerSession::State::gone) impl_->remove_session(peer);
    }
    return out;
}

double Listener::server_time(Instant now) const {
    return impl_->start_time + seconds_of(now - impl_->start);
}

}  // namespace acdream::net
