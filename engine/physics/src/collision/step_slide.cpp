#include "collision/collision_query.hpp"
#include "collision/geometry.hpp"
#include "collision/sweep.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/physics/traits.hpp>

#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

namespace acdream::physics {

/// Returns the query for a step up or down. Off walkable ground it reaches only 4 cm, but accepts nearly any
/// slope.
CollisionQuery Sweep::settle_query(float step_height) const {
    constexpr float off_walkable_height = 0.04F;
    if (state_.support == Support::walkable) return {QueryKind::settle, walkable_z, step_height};
    return {QueryKind::settle, landable_z, off_walkable_height};
}

/// Limits a query's height, since a foot that is lowered by more than its diameter at once could miss a
/// floor.
CollisionQuery Sweep::limit_step_height(CollisionQuery settle) const {
    const float radius = state_.foot.radius;
    if (settle.height > 2 * radius) settle.height = state_.has_head() ? settle.height / 2 : radius / 2;
    return settle;
}

/// Steps up on to what the foot has hit, or else slides along it.
CollisionResult Sweep::step_up_or_slide(const Vec3& normal) {
    const CheckPosition before = check_position();
    state_.contact.reset();
    const bool climbed = settle_foot(settle_query(state_.step_up)) && fits(1);
    state_.walkable_polygon.reset();
    if (climbed) return CollisionResult::ok;
    restore(before);
    state_.contact.reset();
    return slide(normal);
}

/// Steps down on to the ground, and returns whether there is any. A long step down is made in two halves.
bool Sweep::step_down(const CollisionQuery& settle) {
    const CollisionQuery half = limit_step_height(settle);
    return step_down_once(half) || (state_.has_head() && half.height < settle.height && step_down_once(half));
}

/// Lowers the foot and settles it. This fails at once if the foot has already left every cell.
bool Sweep::step_down_once(const CollisionQuery& settle) {
    if (!state_.cell) return false;
    state_.foot.center.z() -= settle.height;
    return settle_foot(settle) && (!mover_.traits.edge_slide || is_supported(settle.min_normal_z)) && fits(1);
}

/// Lifts the foot on to whatever it overlaps, and returns whether that is flat enough.
bool Sweep::settle_foot(const CollisionQuery& settle) {
    constexpr int tries = 5;
    graze_.reset();
    state_.walk_interp = 1;
    return collide_repeatedly(settle, tries) == CollisionResult::ok && state_.contact &&
           state_.contact->plane.normal.z() >= settle.min_normal_z;
}

/// Returns whether the settled foot has ground under it. It may overhang an edge by half its radius, and by
/// more if there is something to step down to. It is retail's check_walkable.
bool Sweep::is_supported(float min_normal_z) {
    if (state_.support != Support::walkable || !state_.walkable_polygon) return true;
    auto& [bsp, polygon, margin] = *state_.walkable_polygon;
    margin /= 2;  // Retail halves it again on each test.
    if (polygon->is_under(bsp.point_to_local(state_.foot.center), bsp.up(), margin)) return true;

    const CheckPosition before = check_position();
    state_.foot.center.z() -= limit_step_height({.height = mover_.mover_shape().step_down}).height;
    const CollisionResult below = collide_repeatedly({QueryKind::check_walkable, min_normal_z}, 1);
    restore(before);
    return below != CollisionResult::ok;
}

/// Returns whether the spheres overlap nothing at the candidate position.
bool Sweep::fits(int tries) {
    return collide_repeatedly({.kind = QueryKind::overlap}, tries) == CollisionResult::ok;
}

/// Steps down a body that has lost contact, or else slides it along the edge or the slope. The result is
/// empty if the step has slid, and must be tried again.
std::optional<CollisionResult> Sweep::step_down_or_slide() {
    const CheckPosition before = check_position();
    const CollisionQuery settle = settle_query(mover_.mover_shape().step_down);
    if (!state_.ignored_a_touch) free_position_ = before;
    const auto conclude = [&](CollisionResult result) {
        state_.walkable_polygon.reset();
        free_position_.reset();
        return result == CollisionResult::adjusted ? std::nullopt : std::optional{result};
    };
    if (step_down(settle)) return conclude(CollisionResult::ok);

    const CellId cell_below = state_.cell;
    const auto found = state_.contact;
    // Retail puts the foot back before it slides it, so that the same step already slides. ACE does not.
    restore(before);
    state_.contact.reset();
    if (state_.support != Support::walkable || !mover_.traits.edge_slide)
        return conclude(CollisionResult::ok);
    if (found && found->plane.normal.z() < settle.min_normal_z)
        return conclude(cliff_slide(found->plane.normal));
    if (state_.walkable_polygon) return conclude(edge_slide());
    if (found) return conclude(CollisionResult::ok);

    // There is nothing below, so the edge is that of the polygon that it stood on before the step.
    restore({state_.from, cell_below});
    std::ignore = step_down_once(limit_step_height(settle));
    state_.contact.reset();
    restore(before);
    return conclude(state_.walkable_polygon ? edge_slide() : CollisionResult::collided);
}

/// Slides the step along the crease where too steep a slope meets the ground.
CollisionResult Sweep::cliff_slide(const Vec3& slope) {
    const Vec3 crease = slope.cross(last_contact_ ? last_contact_->plane.normal : Vec3::Zero());
    const auto across = direction_of({-crease.y(), crease.x(), 0});
    if (!across) return CollisionResult::collided;
    const float crossed = across->dot(state_.step());
    state_.foot.center -= *across * std::abs(crossed);
    state_.normal = crossed <= 0 ? *across : -*across;
    return CollisionResult::adjusted;
}

/// Slides the step along the edge of the walkable polygon that it has crossed. It is retail's
/// precipice_slide.
CollisionResult Sweep::edge_slide() {
    const auto& [bsp, polygon, margin] = *state_.walkable_polygon;
    const auto inward = polygon->crossed_edge(bsp.point_to_local(state_.foot.center), bsp.up());
    if (!inward) return CollisionResult::collided;
    const Vec3 normal = bsp.rotation * *inward;
    return slide(normal.dot(state_.step()) > 0 ? -normal : normal);
}

/// Slides the step along an obstacle, keeping the part that runs along both the obstacle and the ground.
CollisionResult Sweep::slide(const Vec3& normal) {
    const auto& contact = state_.contact ? state_.contact : last_contact_;
    const Vec3 ground = contact ? contact->plane.normal : Vec3::Zero();
    const Vec3 step = state_.step();
    const Vec3 crease = normal.cross(ground);
    state_.normal = normal;

    if (crease.squaredNorm() >= tolerance) {
        const Vec3 kept = crease * (crease.dot(step) / crease.squaredNorm());
        if (kept.squaredNorm() < tolerance) return CollisionResult::collided;
        state_.foot.center = state_.from + kept;
    } else if (normal.dot(ground) >= 0) {
        state_.foot.center -= normal * normal.dot(step);
    } else {
        // Between a floor and a ceiling there is no line to follow.
        state_.normal = direction_of(-step).value_or(normal);
        return CollisionResult::collided;
    }
    state_.contact.reset();
    return CollisionResult::adjusted;
}

}  // namespace acdream::physics
