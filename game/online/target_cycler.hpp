#pragma once

#include "settings/bindings.hpp"

#include <acdream/client/state.hpp>

namespace acdream::game {

/// Chooses the object that the selection keys ask for.
class TargetCycler {
public:
    /// The object that this frame's keys select, if any. Call it every frame.
    [[nodiscard]] std::optional<client::ObjectId> choose(const settings::Commands& commands,
                                                         const client::State& state);

private:
    client::ObjectId current_{}, previous_{};
};

}  // namespace acdream::game
