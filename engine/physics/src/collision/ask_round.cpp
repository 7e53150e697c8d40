#include "collision/obstacles.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

// Cylinders and spheres. Sideways, both take the head to be as wide as the foot.

namespace acdream::physics {
namespace {

/// How near the foot's centre may come to the axis or the centre.
float nearest_approach(const auto& shape, const Trial& trial) {
    return shape.radius + trial.foot.radius - tolerance;
}

bool overlaps(const Cylinder& cylinder, const Sphere& sphere, const Trial& trial) {
    const Vec3 offset = sphere.center - cylinder.origin;
    const float half_height = cylinder.height / 2;
    return offset.head<2>().squaredNorm() <= squared(nearest_approach(cylinder, trial)) &&
           std::abs(offset.z() - half_height) <= half_height + sphere.radius - tolerance;
}

bool overlaps(const Ball& ball, const Sphere& sphere, const Trial& trial) {
    return (sphere.center - ball.origin).squaredNorm() <= squared(nearest_approach(ball, trial));
}

/// The normal where a sphere that set out from `from` is taken to have met it.
std::optional<Vec3> normal_towards(const Cylinder& cylinder, const Vec3& from, const Trial& trial) {
    const Vec3 outward = flattened(from - cylinder.origin);
    if (outward.squaredNorm() > squared(nearest_approach(cylinder, trial))) return direction_of(outward);
    return Vec3{0, 0, trial.step().z() <= 0 ? 1.0F : -1.0F};
}

std::optional<Vec3> normal_towards(const Ball& ball, const Vec3& from, const Trial& /*trial*/) {
    return direction_of(from - ball.origin);
}

/// How far the foot must rise to be over its highest point.
float climb_on_to(const Cylinder& cylinder, const Trial& trial) {
    return cylinder.origin.z() + cylinder.height + trial.foot.radius - trial.foot.center.z();
}

float climb_on_to(const Ball& ball, const Trial& trial) {
    return ball.origin.z() + ball.radius + trial.foot.radius - trial.foot.center.z();
}

/// What to slide along if a step up fails. Retail turns a cylinder's normal by its object's rotation.
Vec3 fallback_normal(const Cylinder& cylinder, const Vec3& normal) {
    return cylinder.rotation * normal;
}

Vec3 fallback_normal(const Ball& /*ball*/, const Vec3& normal) {
    return normal;
}

Answer move_against(const auto& shape, bool by_the_foot, const Trial& trial) {
    if (!by_the_foot && trial.is_missile && trial.support == Support::air) return {};
    const auto normal = normal_towards(shape, by_the_foot ? trial.from : trial.from + trial.to_head, trial);
    if (!normal) return {Verdict::blocked};
    if (trial.support == Support::air) {
        return {by_the_foot && !trial.is_missile ? Verdict::touch_down : Verdict::bump, *normal};
    }
    if (!by_the_foot || climb_on_to(shape, trial) > trial.step_up) return {Verdict::slide, *normal};
    return {Verdict::step_up, fallback_normal(shape, *normal)};
}

Answer rest_on_top(const Vec3& move, Trial& trial) {
    trial.foot.center += move;
    trial.contact = {.plane = {Vec3::UnitZ(), trial.foot.radius - trial.foot.center.z()}, .is_soft = true};
    return {Verdict::moved};
}

Answer settle_on(const Cylinder& cylinder, const Question& question, Trial& trial) {
    const float lift = climb_on_to(cylinder, trial);
    if (std::abs(question.height * trial.budget) < tolerance ||
        !trial.spend_to(trial.budget - lift / question.height, usual_overdraft)) {
        return {Verdict::blocked};
    }
    return rest_on_top({0, 0, lift}, trial);
}

Answer settle_on(const Ball& ball, const Question& question, Trial& trial) {
    if (ball.is_creature) return {};
    if (std::abs(question.height * trial.budget) < tolerance) return {Verdict::blocked};
    const float apart = ball.radius + trial.foot.radius;
    const Vec3 offset = trial.foot.center - ball.origin;
    const float resting_z = std::sqrt(std::max(squared(apart) - offset.head<2>().squaredNorm(), 0.0F));
    const float lift = resting_z - offset.z();

    const float budget_before = trial.budget;
    if (!trial.spend_to(trial.budget - lift / question.height, usual_overdraft)) return {Verdict::blocked};
    const Vec3 normal = Vec3{offset.x(), offset.y(), resting_z} / apart;
    if (normal.z() <= question.flat_enough) {
        trial.budget = budget_before;
        return {};
    }
    trial.foot.center.z() += lift;
    trial.contact = {.plane = Plane::through(ball.origin + normal * ball.radius, normal), .is_soft = true};
    return {Verdict::moved};
}

Answer land_on(const Cylinder& cylinder, const Question& /*question*/, Trial& trial) {
    const Vec3 back = -trial.step();
    if (std::abs(back.z()) < tolerance) return {Verdict::blocked};
    const float share = climb_on_to(cylinder, trial) / back.z();
    const Vec3 level_with_top = trial.foot.center + back * share - cylinder.origin;
    if (level_with_top.head<2>().squaredNorm() > squared(nearest_approach(cylinder, trial))) return {};
    if (!trial.spend_to((1 - share) * trial.budget, usual_overdraft)) return {Verdict::blocked};
    return rest_on_top(back * share, trial);
}

Answer land_on(const Ball& ball, const Question& question, Trial& trial) {
    if (ball.is_creature) return {};
    const Vec3 back = -trial.step();
    if (back.squaredNorm() < tolerance) return {Verdict::blocked};
    const float apart = ball.radius + trial.foot.radius;
    const Vec3 offset = trial.foot.center - ball.origin;
    const float inward = -back.dot(offset);
    const float root =
        std::sqrt(squared(inward) - (offset.squaredNorm() - squared(apart)) * back.squaredNorm());
    const float share = (inward + root > 1 ? inward - root : inward + root) / back.squaredNorm();

    const float budget_before = trial.budget;
    if (!trial.spend_to((1 - share) * trial.budget, usual_overdraft)) return {Verdict::blocked};
    const Vec3 normal = (offset + back * share) / apart;
    if (normal.z() <= question.flat_enough) {
        trial.budget = budget_before;
        return {};
    }
    // Retail lays the plane under the foot as it was before being drawn back.
    trial.contact = {.plane = Plane::through(trial.foot.center - normal * trial.foot.radius, normal),
                     .is_soft = true};
    trial.foot.center += back * share;
    return {Verdict::moved};
}

Answer ask_round(const auto& shape, const Question& question, Trial& trial) {
    const bool by_the_foot = overlaps(shape, trial.foot, trial);
    if (!by_the_foot && !(trial.has_head() && overlaps(shape, trial.head(), trial))) return {};
    switch (question.what) {
    case Ask::move: return move_against(shape, by_the_foot, trial);
    case Ask::land: return land_on(shape, question, trial);
    case Ask::settle: return settle_on(shape, question, trial);
    case Ask::probe:
    case Ask::fits:
    case Ask::push_out: return {Verdict::blocked};
    }
    std::unreachable();
}

}  // namespace

Answer ask(const Cylinder& cylinder, const Question& question, Trial& trial) {
    return ask_round(cylinder, question, trial);
}

Answer ask(const Ball& ball, const Question& question, Trial& trial) {
    return ask_round(ball, question, trial);
}

}  // namespace acdream::physics
