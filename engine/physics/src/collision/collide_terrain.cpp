#include "collision/collision_query.hpp"
#include "collision/geometry.hpp"
#include "collision/landblock_collision.hpp"
#include "collision/narrow_phase.hpp"
#include "collision/step_state.hpp"

#include <acdream/base/math.hpp>
#include <acdream/physics/traits.hpp>

namespace acdream::physics {

/// Terrain is tested against the lowest point of the foot alone, in nearly the same way for every query.
CollisionResult collide(const TerrainSample& terrain_sample, const CollisionQuery& query, StepState& state) {
    const Vec3& normal = terrain_sample.ground.normal;
    Vec3& center = state.foot.center;
    const float clearance = (center.z() - state.foot.radius - terrain_sample.ground.height) * normal.z() +
                            terrain_sample.water_depth;
    if (clearance > tolerance) return CollisionResult::ok;
    const bool is_below = clearance < -tolerance;
    if (is_below && query.kind == QueryKind::check_walkable) return CollisionResult::collided;

    // A walker gets no contact from too steep a slope. Its step down then finds the slope, and it slides
    // along it.
    const bool is_settling = query.kind == QueryKind::settle;
    if (!is_settling && state.support == Support::walkable && normal.z() < walkable_z) {
        state.ignored_a_touch = true;
        return CollisionResult::ok;
    }

    state.contact = {Plane::through({center.x(), center.y(), terrain_sample.ground.height}, normal),
                     terrain_sample.water_depth > 0};
    if (!is_settling && state.support == Support::air) state.normal = normal;
    if (!is_below) return CollisionResult::ok;

    const float lift = -clearance / normal.z();
    if (is_settling && !state.lower_walk_interp(state.walk_interp - lift / query.height, default_overshoot)) {
        return CollisionResult::collided;
    }
    center.z() += lift;
    return CollisionResult::adjusted;
}

}  // namespace acdream::physics
