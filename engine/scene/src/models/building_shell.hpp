#pragma once

#include <acdream/scene/model.hpp>

namespace acdream::scene {

/// Loads a model as a building's exterior shell. Its untextured faces are seals and seams, which are not
/// drawn.
[[nodiscard]] std::shared_ptr<const Model> load_shell(const world::Assets& assets, dat::ModelId id);

}  // namespace acdream::scene
