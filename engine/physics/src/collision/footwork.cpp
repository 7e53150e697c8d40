#include "collision/sweep.hpp"

#include <cmath>
#include <utility>

namespace acdream::physics {

/// What a foot may be set on. Off walkable ground it reaches only a little way, but takes nearly any slope.
Question Sweep::foothold(float walker_height) const {
    constexpr float scrambling_height = 0.04F;
    if (trial_.support == Support::walkable) return {Ask::settle, walkable_z, walker_height};
    return {Ask::settle, landable_z, scrambling_height};
}

/// A foot that is lowered by more than its width at once could miss a floor.
Question Sweep::within_reach(Question settle) const {
    const float radius = trial_.foot.radius;
    if (settle.height > 2 * radius) settle.height = trial_.has_head() ? settle.height / 2 : radius / 2;
    return settle;
}

Verdict Sweep::step_up_or_slide(const Vec3& normal) {
    const Spot before = spot();
    trial_.contact.reset();
    const bool climbed = find_rest(foothold(trial_.step_up)) && fits(1);
    trial_.perch.reset();
    if (climbed) return Verdict::clear;
    go_to(before);
    trial_.contact.reset();
    return slide(normal);
}

/// A long reach is made in two halves.
bool Sweep::step_down(const Question& settle) {
    const Question half = within_reach(settle);
    return lower_on_to_something(half) ||
           (trial_.has_head() && half.height < settle.height && lower_on_to_something(half));
}

/// A foot that has been lowered out of every cell finds nothing more.
bool Sweep::lower_on_to_something(const Question& settle) {
    if (!trial_.cell) return false;
    trial_.foot.center.z() -= settle.height;
    return find_rest(settle) && (!mover_.traits.slides_along_edges || is_supported(settle.flat_enough)) &&
           fits(1);
}

/// Lifts the foot on to whatever it is in.
bool Sweep::find_rest(const Question& settle) {
    constexpr int tries = 5;
    graze_.reset();
    trial_.budget = 1;
    return insert(settle, tries) == Verdict::clear && trial_.contact &&
           trial_.contact->plane.normal.z() >= settle.flat_enough;
}

/// A foot may hang over an edge by half its radius, and by more if there is something to step down to.
bool Sweep::is_supported(float flat_enough) {
    if (trial_.support != Support::walkable || !trial_.perch) return true;
    auto& [tree, polygon, margin] = *trial_.perch;
    margin /= 2;  // Retail halves it anew each time that it is asked.
    if (polygon->is_under(tree.point_in(trial_.foot.center), tree.up(), margin)) return true;

    const Spot before = spot();
    trial_.foot.center.z() -= within_reach({.height = mover_.build().step_down}).height;
    const Verdict below = insert({Ask::probe, flat_enough}, 1);
    go_to(before);
    return below != Verdict::clear;
}

bool Sweep::fits(int tries) {
    return insert({.what = Ask::fits}, tries) == Verdict::clear;
}

/// For a body that was on the ground and has stepped off it. Empty if the step has been turned aside, and
/// must be tried again.
std::optional<Verdict> Sweep::keep_to_the_ground() {
    const Spot before = spot();
    const Question settle = foothold(mover_.build().step_down);
    if (!trial_.overlooks_something) in_the_clear_ = before;
    const auto conclude = [&](Verdict verdict) {
        trial_.perch.reset();
        in_the_clear_.reset();
        return verdict == Verdict::moved ? std::nullopt : std::optional{verdict};
    };
    if (step_down(settle)) return conclude(Verdict::clear);

    const CellId cell_below = trial_.cell;
    const auto found = trial_.contact;
    // Retail puts the foot back before it slides it, so that the same step already slides. ACE does not.
    go_to(before);
    trial_.contact.reset();
    if (trial_.support != Support::walkable || !mover_.traits.slides_along_edges)
        return conclude(Verdict::clear);
    if (found && found->plane.normal.z() < settle.flat_enough)
        return conclude(turn_along_slope(found->plane.normal));
    if (trial_.perch) return conclude(slide_along_edge());
    if (found) return conclude(Verdict::clear);

    // There is nothing at all below. The edge belongs to what it was standing on before the step.
    go_to({trial_.from, cell_below});
    std::ignore = lower_on_to_something(within_reach(settle));
    trial_.contact.reset();
    go_to(before);
    return conclude(trial_.perch ? slide_along_edge() : Verdict::blocked);
}

/// Turns the step along the line where too steep a slope meets the ground.
Verdict Sweep::turn_along_slope(const Vec3& slope) {
    const Vec3 crease = slope.cross(last_contact_ ? last_contact_->plane.normal : Vec3::Zero());
    const auto across = direction_of({-crease.y(), crease.x(), 0});
    if (!across) return Verdict::blocked;
    const float crossed = across->dot(trial_.step());
    trial_.foot.center -= *across * std::abs(crossed);
    trial_.normal = crossed <= 0 ? *across : -*across;
    return Verdict::moved;
}

Verdict Sweep::slide_along_edge() {
    const auto& [tree, polygon, margin] = *trial_.perch;
    const auto inward = polygon->crossed_edge(tree.point_in(trial_.foot.center), tree.up());
    if (!inward) return Verdict::blocked;
    const Vec3 normal = tree.rotation * *inward;
    return slide(normal.dot(trial_.step()) > 0 ? -normal : normal);
}

/// Keeps the part of the step that runs along both the obstacle and the ground.
Verdict Sweep::slide(const Vec3& normal) {
    const auto& contact = trial_.contact ? trial_.contact : last_contact_;
    const Vec3 ground = contact ? contact->plane.normal : Vec3::Zero();
    const Vec3 step = trial_.step();
    const Vec3 crease = normal.cross(ground);
    trial_.normal = normal;

    if (crease.squaredNorm() >= tolerance) {
        const Vec3 kept = crease * (crease.dot(step) / crease.squaredNorm());
        if (kept.squaredNorm() < tolerance) return Verdict::blocked;
        trial_.foot.center = trial_.from + kept;
    } else if (normal.dot(ground) >= 0) {
        trial_.foot.center -= normal * normal.dot(step);
    } else {
        // Between a floor and a ceiling there is no line to follow.
        trial_.normal = direction_of(-step).value_or(normal);
        return Verdict::blocked;
    }
    trial_.contact.reset();
    return Verdict::moved;
}

}  // namespace acdream::physics
