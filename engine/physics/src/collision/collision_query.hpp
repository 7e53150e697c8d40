#pragma once

#include "collision/geometry.hpp"

#include <acdream/base/math.hpp>

#include <cstdint>

// The narrow phase tests a body's spheres at a candidate position against one shape at a time. Coordinates
// are relative to the landblock that the sweep began in.

namespace acdream::physics {

/// The test that the narrow phase makes. Retail holds this in flags of its SpherePath.
enum class QueryKind : std::uint8_t {
    move,     ///< Tests whether the step has run into the shape.
    landing,  ///< Moves an airborne foot that has touched something back along the step, on to the shape.
    settle,   ///< Lifts the foot until it rests on the shape, for a step up or a step down.
    check_walkable,  ///< Tests whether the shape has ground under the foot.
    overlap,         ///< Tests whether either sphere overlaps the shape.
    depenetrate,     ///< Pushes a newly placed body out of the shape.
};

/// One test of the narrow phase, with its parameters.
struct CollisionQuery {
    QueryKind kind = QueryKind::move;
    float min_normal_z = landable_z;  ///< The least z of a normal that the foot may rest on.
    float height = 0;                 ///< For `settle`, the lift that takes `walk_interp` from 1 to 0.
    bool polygons_only = false;       ///< Whether to ignore the solid space behind polygons.
};

/// The outcome of a test.
enum class CollisionResult : std::uint8_t {
    ok,        ///< The candidate position is accepted.
    collided,  ///< The candidate position is rejected.
    adjusted,  ///< The candidate position has been moved, and must be tested again.
    // The rest come only from `move`, each with a normal. The sweep resolves them to one of the three above.
    step_up,        ///< The foot has run into the shape, and may be able to climb it.
    slide,          ///< The body has run into the shape, and must slide along it.
    start_landing,  ///< An airborne foot has touched the shape.
    hit,            ///< An airborne head, or a missile, has touched the shape.
    graze_foot,     ///< The foot touches a polygon without moving into its front.
    graze_head,     ///< The head touches a polygon without moving into its front.
};

/// A test's result, with the normal of what was hit.
struct CollisionResponse {
    CollisionResult result = CollisionResult::ok;
    Vec3 normal = Vec3::Zero();
};

}  // namespace acdream::physics
