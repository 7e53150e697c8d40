#include "collision/obstacles.hpp"

namespace acdream::physics {

/// The land meets only the lowest point of the foot, and answers every question in nearly the same way.
Verdict ask(const Soil& soil, const Question& question, Trial& trial) {
    const Vec3& normal = soil.ground.normal;
    Vec3& center = trial.foot.center;
    const float clearance =
        (center.z() - trial.foot.radius - soil.ground.height) * normal.z() + soil.water_depth;
    if (clearance > tolerance) return Verdict::clear;
    const bool is_sunk = clearance < -tolerance;
    if (is_sunk && question.what == Ask::probe) return Verdict::blocked;

    // A walker gets no hold on too steep a slope. It then steps down, finds the slope, and turns along it.
    const bool is_settling = question.what == Ask::settle;
    if (!is_settling && trial.support == Support::walkable && normal.z() < walkable_z) {
        trial.overlooks_something = true;
        return Verdict::clear;
    }

    trial.contact = {Plane::through({center.x(), center.y(), soil.ground.height}, normal),
                     soil.water_depth > 0};
    if (!is_settling && trial.support == Support::air) trial.normal = normal;
    if (!is_sunk) return Verdict::clear;

    const float lift = -clearance / normal.z();
    if (is_settling && !trial.spend_to(trial.budget - lift / question.height, usual_overdraft)) {
        return Verdict::blocked;
    }
    center.z() += lift;
    return Verdict::moved;
}

}  // namespace acdream::physics
