#pragma once

#include "support/network.hpp"

#include <acdream/client/client.hpp>
#include <acdream/serve/server.hpp>

namespace acdream::test {

/// Players who run about the town on a practice server, and all that the first of them is sent.
class Crowd {
public:
    struct Heard {
        net::Bytes message;
        bool from_server = true;
    };
    using Tick = std::vector<Heard>;
    static constexpr std::chrono::microseconds tick{1'000'000 / 60};

    /// Plays the whole time through at once. Beyond the first 20, players are twins who follow with other
    /// ids.
    Crowd(const world::Assets& assets, int players, int ticks);

    std::vector<Tick> ticks;
    std::size_t gathered = 0;  ///< The tick by which all have arrived and spread out.
};

}  // namespace acdream::test
