#include "collision/narrow_phase.hpp"

#include "collision/shapes.hpp"

#include <acdream/base/math.hpp>

namespace acdream::physics {

// Out of line, so that the loop which skips distant shapes stays small.
[[gnu::noinline]] CollisionResponse collide(const CollisionShape& shape, const Vec3& shift,
                                            const CollisionQuery& query, StepState& state) {
    return shape.visit(shift, [&](const auto& geometry) { return collide(geometry, query, state); });
}

}  // namespace acdream::physics
