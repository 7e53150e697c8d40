#pragma once

#include "support/network.hpp"
#include "transport/packet.hpp"

#include <cstring>

namespace acdream::test {

using namespace std::chrono_literals;
namespace wire = net::wire;
namespace flag = net::wire::flag;

/// A message that begins with its number, and whose other bytes depend on it.
inline Bytes numbered_message(std::uint32_t number, std::size_t size = 12) {
    Bytes message(size);
    for (std::size_t i = 0; i < size; ++i) message[i] = static_cast<std::uint8_t>(number * 7 + i);
    std::memcpy(message.data(), &number, 4);
    return message;
}

/// A listener that takes the password "secret", and keeps what it hears.
struct TestServer {
    static inline const Bytes boot{0xDC, 0xF7, 0, 0, 2, 0, 'n', 'o'};
    static constexpr double start_time = 1e8;

    explicit TestServer(net::Instant now = {}, std::uint32_t seed = 1) : listener{seed, start_time, now} {}

    void receive(const net::PeerDatagram& arrival, net::Instant now) { listener.receive(arrival, now); }
    std::vector<net::PeerDatagram> update(net::Instant now) {
        using enum net::ListenerEvent::Kind;
        while (auto event = listener.next_event()) {
            peer = event->peer;
            ++counts[event->kind];
            if (event->kind == message) heard.push_back(std::move(event->message));
            if (event->kind != login) continue;
            if (event->known_version && event->credentials.emulator == net::Emulator::ace &&
                event->credentials.password == "secret")
                listener.accept(peer);
            else
                listener.refuse(peer, boot);
        }
        return listener.update(now);
    }

    net::Listener listener;
    net::Peer peer;
    std::vector<Bytes> heard;
    std::map<net::ListenerEvent::Kind, int> counts;
};

/// One client and one server on a simulated network and clock.
struct ClientAndServer {
    explicit ClientAndServer(const Faults& faults = {}, std::uint32_t seed = 1,
                             const std::string& password = "secret")
        : network{faults, seed}, server{now, seed}, client{{"tester", password}, now} {}

    void step() {
        now += 20ms;
        client.exchange(*link, now);
        while (auto message = client.next_message()) heard.push_back(std::move(*message));
        network.serve(server, now);
    }
    bool run_until(const std::function<bool()>& done, std::chrono::seconds limit = 90s) {
        for (const auto end = now + limit; now < end && !done();) step();
        return done();
    }
    void run(std::chrono::seconds time) {
        run_until([] { return false; }, time);
    }
    bool log_in() {
        run_until([&] { return client.state() != net::Connection::State::connecting; });
        return client.state() == net::Connection::State::connected;
    }

    net::Instant now;
    Network network;
    std::unique_ptr<net::Link> link = network.link();
    TestServer server;
    net::Connection client;
    std::vector<Bytes> heard;
};

}  // namespace acdream::test
