#pragma once

#include "collision/collision_world.hpp"

#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/base/result.hpp>
#include <acdream/physics/queries.hpp>

#include <vector>

namespace acdream::physics {

/// Implements `World::cast`.
[[nodiscard]] Result<CastResult> cast(CollisionWorld& collision_world, const Position& from,
                                      const Vec3& displacement, const CastOptions& options);
/// Implements `World::outline`.
[[nodiscard]] std::vector<DebugLine> outline(CollisionWorld& collision_world, const Position& around,
                                             float radius);

}  // namespace acdream::physics
