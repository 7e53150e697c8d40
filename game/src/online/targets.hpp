#pragma once

#include "settings/bindings.hpp"

#include <acdream/client/state.hpp>

#include <span>

namespace acdream::game {

/// Chooses what the selection keys ask for.
class Targets {
public:
    /// Metres within which the keys find things.
    static constexpr float range = 75;

    /// Call it every frame. Empty if no key asked for anything that is there.
    [[nodiscard]] std::optional<client::ObjectId> choose(const settings::Commands& commands,
                                                         const client::State& state,
                                                         std::span<const client::Event> events);

private:
    client::ObjectId current_{}, previous_{};
    std::string attacker_;
};

}  // namespace acdream::game
