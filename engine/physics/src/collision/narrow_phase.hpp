#pragma once

#include "collision/collision_query.hpp"
#include "collision/landblock_collision.hpp"
#include "collision/shapes.hpp"
#include "collision/step_state.hpp"

#include <acdream/base/math.hpp>

// The narrow phase: one `collide` for each kind of shape. It tests the candidate position in `state`, and may
// adjust it.

namespace acdream::physics {

/// Tests against a BSP tree.
[[nodiscard]] CollisionResponse collide(const BspShape& bsp, const CollisionQuery& query, StepState& state);
/// Tests against a cylinder.
[[nodiscard]] CollisionResponse collide(const CylinderShape& cylinder, const CollisionQuery& query,
                                        StepState& state);
/// Tests against a sphere.
[[nodiscard]] CollisionResponse collide(const SphereShape& sphere, const CollisionQuery& query,
                                        StepState& state);
/// Tests against terrain. The sample is taken under the foot's centre.
[[nodiscard]] CollisionResult collide(const TerrainSample& terrain_sample, const CollisionQuery& query,
                                      StepState& state);

/// Tests against a shape of any kind. `shift` moves the shape into the sweep's landblock.
[[nodiscard]] CollisionResponse collide(const CollisionShape& shape, const Vec3& shift,
                                        const CollisionQuery& query, StepState& state);

}  // namespace acdream::physics
