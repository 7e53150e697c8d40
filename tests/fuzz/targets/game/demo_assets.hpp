#pragma once

#include "targets.hpp"

#include <acdream/world/assets.hpp>

namespace acdream::fuzz {

/// Opened once, so that its caches last from one input to the next.
inline const world::Assets& demo_assets(const FuzzContext& context) {
    static const auto assets = world::Assets::open(context.demo_world, {.workers = 1}).value();
    return assets;
}

}  // namespace acdream::fuzz
