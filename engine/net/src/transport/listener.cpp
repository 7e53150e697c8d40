#include <acdream/net/detail/listener.hpp>

#include "transport/guest.hpp"

#include <algorithm>
#include <random>

namespace acdream::net {

using namespace wire;

struct Listener::State {
    std::mt19937 random;
    double start_time;
    Instant start;
    std::chrono::seconds timeout;
    Instant latest = start;
    std::map<Peer, Guest> guests;
    std::deque<ListenerEvent> events;

    Guest* find(Peer peer) {
        const auto found = guests.find(peer);
        return found == guests.end() ? nullptr : &found->second;
    }

    void forget(Peer peer) {
        guests.erase(peer);
        events.push_back({.kind = ListenerEvent::Kind::ended, .peer = peer});
    }

    void take_login(Peer peer, Login login, double server_time) {
        if (const Guest* const guest = find(peer)) {
            if (guest->stage() <= Guest::Stage::accepted) forget(peer);
            return;
        }
        if (guests.size() >= max_connections) return;
        const auto word = [&] { return static_cast<std::uint32_t>(random()); };
        Offer offer{.time = server_time, .cookie = word(), .server_seed = word(), .client_seed = word()};
        offer.cookie = offer.cookie << 32 | word();
        while (std::ranges::any_of(guests,
                                   [&](auto& entry) { return entry.second.client_id() == offer.client_id; }))
            ++offer.client_id;
        Guest& guest = guests.try_emplace(peer, peer, offer, latest, timeout, events).first->second;
        const bool known_version = login.version == client_version;
        if (known_version) guest.send_offer();
        events.push_back({ListenerEvent::Kind::login, peer, std::move(login.credentials), known_version});
    }
};

Listener::Listener(std::uint32_t seed, double server_time, Instant now, std::chrono::seconds timeout)
    : state_{new State{std::mt19937{seed}, server_time, now, timeout}} {}

Listener::~Listener() = default;

void Listener::receive(const PeerDatagram& arrival, Instant now) {
    constexpr std::size_t longest_read = 1024;
    state_->latest = now;
    auto packet = read_packet(arrival.datagram.bytes);
    if (!packet || arrival.datagram.bytes.size() > longest_read) return;
    Guest* const guest = state_->find(arrival.peer);
    if (arrival.datagram.port == ServerPort::second) {
        if (guest && packet->has(flag::cookie)) guest->take_cookie(packet->cookie, now);
    } else if (packet->has(flag::login)) {
        if (packet->key == 0) state_->take_login(arrival.peer, std::move(packet->login), server_time(now));
    } else if (guest && packet->header.id == guest->client_id() && !packet->has(flag::cookie)) {
        guest->receive(std::move(*packet), now);
    }
}

std::optional<ListenerEvent> Listener::next_event() {
    if (state_->events.empty()) return {};
    ListenerEvent event = std::move(state_->events.front());
    state_->events.pop_front();
    return event;
}

void Listener::accept(Peer peer) {
    if (Guest* const guest = state_->find(peer)) guest->accept();
}

void Listener::send(Peer peer, ByteView message) {
    if (Guest* const guest = state_->find(peer)) guest->send(message);
}

void Listener::refuse(Peer peer, ByteView message) {
    send(peer, message);
    if (Guest* const guest = state_->find(peer)) guest->leave(state_->latest);
}

std::vector<PeerDatagram> Listener::update(Instant now) {
    state_->latest = now;
    std::vector<PeerDatagram> out;
    for (auto next = state_->guests.begin(); next != state_->guests.end();) {
        auto& [peer, guest] = *next++;
        guest.update(now, out);
        if (guest.stage() == Guest::Stage::gone) state_->forget(peer);
    }
    return out;
}

double Listener::server_time(Instant now) const {
    return state_->start_time + seconds_of(now - state_->start);
}

}  // namespace acdream::net
