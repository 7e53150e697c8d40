#pragma once

#include <acdream/world/assets.hpp>

#include <memory>

namespace acdream::scene {

/// All the land of the map, as it looks from afar: for `Scene::set_horizon`.
struct Horizon;

/// Reads every landblock, on the calling thread. `StreamOptions::horizon` does that on a worker.
[[nodiscard]] std::shared_ptr<const Horizon> load_horizon(const world::Assets& assets);

}  // namespace acdream::scene
