#include "crowd.hpp"

#include <cstring>

namespace acdream::test {
namespace {

constexpr int most_real_players = 20;

std::uint32_t word_at(const net::Bytes& message, std::size_t index) {
    std::uint32_t word = 0;
    if (message.size() >= 4 * (index + 1)) std::memcpy(&word, &message[4 * index], 4);
    return word;
}

/// Those that make and move an object begin with its id.
bool shows_another_player(const net::Bytes& message, client::ObjectId self) {
    constexpr std::array<std::uint32_t, 5> opcodes{0xF745, 0xF748, 0xF74B, 0xF74C, 0xF74E};
    const std::uint32_t id = word_at(message, 1);
    return std::ranges::count(opcodes, word_at(message, 0)) != 0 && id >> 28 == 5 &&
           id != std::to_underlying(self);
}

std::string name_of(int number) {
    return {'P', static_cast<char>('a' + number / 26), static_cast<char>('a' + number % 26)};
}

}  // namespace

Crowd::Crowd(const world::Assets& assets, int players, int measured_ticks) {
    const int real = std::min(players, most_real_players);
    net::Instant now{};
    Network network;
    serve::Server server = serve::Server::open(assets, now).value();
    std::vector<client::Client> clients;
    clients.emplace_back(assets, client::ClientOptions{.filter = [&](net::Bytes& message, bool from_server) {
                             ticks.back().push_back({message, from_server});
                             return true;
                         }});
    ticks.emplace_back();
    for (int i = 0; i < real; ++i) {
        if (i > 0) clients.emplace_back(assets);
        clients.back().connect(network.link(), {name_of(i), "secret"}, name_of(i));
    }

    constexpr std::size_t ticks_to_gather = 900;
    constexpr std::size_t ticks_to_a_whim = 120;
    std::minstd_rand random;
    for (gathered = ticks_to_gather; ticks.size() < gathered + measured_ticks; ticks.emplace_back()) {
        now += tick;
        for (std::size_t i = 0; i < clients.size(); ++i) {
            // The others need not be smooth, and there are many of them.
            if (i == 0 || (i + ticks.size()) % 10 == 0) clients[i].update(now);
            if (i == 0 || (i + ticks.size()) % ticks_to_a_whim != 0) continue;
            clients[i].steer({.forward = {world::Motion::walk_forward},
                              .turn = {world::Motion::turn_right, static_cast<float>(1 + random() % 4) / 4},
                              .run = random() % 2 == 0});
        }
        network.serve(server, now);
    }

    // From the end, so that no twin is copied again.
    constexpr std::size_t ticks_behind = 7;
    for (std::size_t at = ticks.size(); at-- > 0;) {
        for (Heard heard : Tick{ticks[at]}) {
            if (!heard.from_server || !shows_another_player(heard.message, clients[0].state().player.id))
                continue;
            for (std::uint8_t twin = 1; twin < players / real && at + twin * ticks_behind < ticks.size();
                 ++twin) {
                heard.message[6] = twin;
                ticks[at + twin * ticks_behind].push_back(heard);
            }
        }
    }
}

}  // namespace acdream::test
