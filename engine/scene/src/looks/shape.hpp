#pragma once

#include "looks/paint.hpp"

#include <acdream/scene/model.hpp>

namespace acdream::scene {

/// Null if it is damaged or never drawn.
[[nodiscard]] std::shared_ptr<const Shape> load_shape(const world::Assets& assets, Id<dat::GfxObj> id,
                                                      const Paint& paint);
[[nodiscard]] Shape make_room_shape(const world::Assets& assets, const dat::EnvCell& cell);

}  // namespace acdream::scene
