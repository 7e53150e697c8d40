#pragma once

#include "settings/bindings.hpp"

#include <acdream/client/state.hpp>

namespace acdream::game {

/// Chooses the object that the selection keys ask for.
class Targets {
public:
    /// Call it every frame. Empty if no key asked for anything that is there.
    [[nodiscard]] std::optional<client::ObjectId> choose(const settings::Commands& commands,
                                                         const client::State& state);

private:
    client::ObjectId current_{}, previous_{};
};

}  // namespace acdream::game
