#include "collision/collision_query.hpp"
#include "collision/geometry.hpp"
#include "collision/narrow_phase.hpp"
#include "collision/shapes.hpp"
#include "collision/step_state.hpp"

#include <acdream/base/math.hpp>
#include <acdream/physics/traits.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

// The narrow phase for cylinders and spheres. Horizontally, both take the head to be as wide as the foot.

namespace acdream::physics {
namespace {

/// Returns how near the foot's centre may come to a cylinder's axis or a sphere's centre.
float contact_distance(const auto& shape, const StepState& state) {
    return shape.radius + state.foot.radius - tolerance;
}

bool overlaps(const CylinderShape& cylinder, const Sphere& sphere, const StepState& state) {
    const Vec3 offset = sphere.center - cylinder.origin;
    const float half_height = cylinder.height / 2;
    return offset.head<2>().squaredNorm() <= squared(contact_distance(cylinder, state)) &&
           std::abs(offset.z() - half_height) <= half_height + sphere.radius - tolerance;
}

bool overlaps(const SphereShape& obstacle, const Sphere& sphere, const StepState& state) {
    return (sphere.center - obstacle.origin).squaredNorm() <= squared(contact_distance(obstacle, state));
}

/// Returns the collision normal for a sphere that started at `from`.
std::optional<Vec3> normal_towards(const CylinderShape& cylinder, const Vec3& from, const StepState& state) {
    const Vec3 outward = flattened(from - cylinder.origin);
    if (outward.squaredNorm() > squared(contact_distance(cylinder, state))) return direction_of(outward);
    return Vec3{0, 0, state.step().z() <= 0 ? 1.0F : -1.0F};
}

std::optional<Vec3> normal_towards(const SphereShape& obstacle, const Vec3& from,
                                   const StepState& /*state*/) {
    return direction_of(from - obstacle.origin);
}

/// Returns how far the foot must rise to clear the shape's highest point.
float height_to_top(const CylinderShape& cylinder, const StepState& state) {
    return cylinder.origin.z() + cylinder.height + state.foot.radius - state.foot.center.z();
}

float height_to_top(const SphereShape& obstacle, const StepState& state) {
    return obstacle.origin.z() + obstacle.radius + state.foot.radius - state.foot.center.z();
}

/// Returns the normal to slide along if a step up fails. Retail rotates a cylinder's by its object's
/// rotation.
Vec3 fallback_normal(const CylinderShape& cylinder, const Vec3& normal) {
    return cylinder.rotation * normal;
}

Vec3 fallback_normal(const SphereShape& /*obstacle*/, const Vec3& normal) {
    return normal;
}

CollisionResponse collide_move(const auto& shape, bool is_foot, const StepState& state) {
    if (!is_foot && state.is_missile && state.support == Support::air) return {};
    const auto normal = normal_towards(shape, is_foot ? state.from : state.from + state.to_head, state);
    if (!normal) return {CollisionResult::collided};
    if (state.support == Support::air) {
        return {is_foot && !state.is_missile ? CollisionResult::start_landing : CollisionResult::hit,
                *normal};
    }
    if (!is_foot || height_to_top(shape, state) > state.step_up) return {CollisionResult::slide, *normal};
    return {CollisionResult::step_up, fallback_normal(shape, *normal)};
}

CollisionResponse rest_on_top(const Vec3& move, StepState& state) {
    state.foot.center += move;
    state.contact = {.plane = {Vec3::UnitZ(), state.foot.radius - state.foot.center.z()},
                     .allows_penetration = true};
    return {CollisionResult::adjusted};
}

CollisionResponse settle_on(const CylinderShape& cylinder, const CollisionQuery& query, StepState& state) {
    const float lift = height_to_top(cylinder, state);
    if (std::abs(query.height * state.walk_interp) < tolerance ||
        !state.lower_walk_interp(state.walk_interp - lift / query.height, default_overshoot)) {
        return {CollisionResult::collided};
    }
    return rest_on_top({0, 0, lift}, state);
}

CollisionResponse settle_on(const SphereShape& obstacle, const CollisionQuery& query, StepState& state) {
    if (obstacle.is_creature) return {};
    if (std::abs(query.height * state.walk_interp) < tolerance) return {CollisionResult::collided};
    const float apart = obstacle.radius + state.foot.radius;
    const Vec3 offset = state.foot.center - obstacle.origin;
    const float resting_z = std::sqrt(std::max(squared(apart) - offset.head<2>().squaredNorm(), 0.0F));
    const float lift = resting_z - offset.z();

    const float walk_interp_before = state.walk_interp;
    if (!state.lower_walk_interp(state.walk_interp - lift / query.height, default_overshoot))
        return {CollisionResult::collided};
    const Vec3 normal = Vec3{offset.x(), offset.y(), resting_z} / apart;
    if (normal.z() <= query.min_normal_z) {
        state.walk_interp = walk_interp_before;
        return {};
    }
    state.foot.center.z() += lift;
    state.contact = {.plane = Plane::through(obstacle.origin + normal * obstacle.radius, normal),
                     .allows_penetration = true};
    return {CollisionResult::adjusted};
}

CollisionResponse land_on(const CylinderShape& cylinder, const CollisionQuery& /*query*/, StepState& state) {
    const Vec3 back = -state.step();
    if (std::abs(back.z()) < tolerance) return {CollisionResult::collided};
    const float fraction = height_to_top(cylinder, state) / back.z();
    const Vec3 level_with_top = state.foot.center + back * fraction - cylinder.origin;
    if (level_with_top.head<2>().squaredNorm() > squared(contact_distance(cylinder, state))) return {};
    if (!state.lower_walk_interp((1 - fraction) * state.walk_interp, default_overshoot))
        return {CollisionResult::collided};
    return rest_on_top(back * fraction, state);
}

CollisionResponse land_on(const SphereShape& obstacle, const CollisionQuery& query, StepState& state) {
    if (obstacle.is_creature) return {};
    const Vec3 back = -state.step();
    if (back.squaredNorm() < tolerance) return {CollisionResult::collided};
    const float apart = obstacle.radius + state.foot.radius;
    const Vec3 offset = state.foot.center - obstacle.origin;
    const float inward = -back.dot(offset);
    const float root =
        std::sqrt(squared(inward) - (offset.squaredNorm() - squared(apart)) * back.squaredNorm());
    const float fraction = (inward + root > 1 ? inward - root : inward + root) / back.squaredNorm();

    const float walk_interp_before = state.walk_interp;
    if (!state.lower_walk_interp((1 - fraction) * state.walk_interp, default_overshoot))
        return {CollisionResult::collided};
    const Vec3 normal = (offset + back * fraction) / apart;
    if (normal.z() <= query.min_normal_z) {
        state.walk_interp = walk_interp_before;
        return {};
    }
    // Retail puts the contact plane under the foot as it was before being moved back.
    state.contact = {.plane = Plane::through(state.foot.center - normal * state.foot.radius, normal),
                     .allows_penetration = true};
    state.foot.center += back * fraction;
    return {CollisionResult::adjusted};
}

CollisionResponse collide_primitive(const auto& shape, const CollisionQuery& query, StepState& state) {
    const bool is_foot = overlaps(shape, state.foot, state);
    if (!is_foot && !(state.has_head() && overlaps(shape, state.head(), state))) return {};
    switch (query.kind) {
    case QueryKind::move: return collide_move(shape, is_foot, state);
    case QueryKind::landing: return land_on(shape, query, state);
    case QueryKind::settle: return settle_on(shape, query, state);
    case QueryKind::check_walkable:
    case QueryKind::overlap:
    case QueryKind::depenetrate: return {CollisionResult::collided};
    }
    std::unreachable();
}

}  // namespace

CollisionResponse collide(const CylinderShape& cylinder, const CollisionQuery& query, StepState& state) {
    return collide_primitive(cylinder, query, state);
}

CollisionResponse collide(const SphereShape& obstacle, const CollisionQuery& query, StepState& state) {
    return collide_primitive(obstacle, query, state);
}

}  // namespace acdream::physics
