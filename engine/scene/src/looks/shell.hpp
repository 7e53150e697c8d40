#pragma once

#include <acdream/scene/model.hpp>

namespace acdream::scene {

/// A model as a building's outside. Its faces of one colour are seals and seams, which are not drawn.
[[nodiscard]] std::shared_ptr<const Model> load_shell(const world::Assets& assets, dat::ModelId id);

}  // namespace acdream::scene
