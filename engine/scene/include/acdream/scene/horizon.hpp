#pragma once

#include <acdream/world/assets.hpp>

#include <memory>

namespace acdream::scene {

/// The whole map's terrain at low detail, for `Scene::set_horizon`.
struct Horizon;

/// Builds the horizon from every landblock, on the calling thread. `StreamOptions::horizon` does that on the
/// thread pool.
[[nodiscard]] std::shared_ptr<const Horizon> load_horizon(const world::Assets& assets);

}  // namespace acdream::scene
