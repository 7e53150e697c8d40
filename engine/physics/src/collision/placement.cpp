#include "collision/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace acdream::physics {

bool Sweep::find_room() {
    constexpr int tries = 3;
    const Spot asked_for = spot();
    // A body that cannot be pushed clear of the walls may still fit nearby.
    reaches_indoors_ = trial_.cell.indoors();
    const bool is_clear = insert({.what = Ask::push_out}, tries) == Verdict::clear;
    const Spot start = is_clear ? spot() : asked_for;
    if (!fits_at(start) && !fits_nearby(start)) return false;

    const Spot free = spot();
    if (!trial_.is_missile && !step_down({Ask::settle, landable_z, mover_.build().step_down})) {
        go_to(free);
        trial_.contact.reset();
    }
    accept(reached_.frame.rotation);
    return true;
}

bool Sweep::fits_at(const Spot& spot) {
    constexpr int tries = 3;
    go_to(spot);
    trial_.contact.reset();
    look_around(0);
    return fits(tries);
}

/// Tries rings of points, outwards, and clockwise from north.
bool Sweep::fits_nearby(const Spot& spot) {
    constexpr float human_radius = 0.48F;
    constexpr float item_radius = 0.125F;
    constexpr float finest_spacing = 0.05F;
    const bool is_item = trial_.foot.radius < item_radius;
    const float furthest = is_item ? 2 : 4;
    const float spacing = std::max(trial_.foot.radius, is_item ? finest_spacing : human_radius);
    if (spacing >= furthest) return false;

    const int rings = static_cast<int>(std::ceil(furthest / spacing));
    for (int ring = 1; ring <= rings; ++ring) {
        const float distance = furthest * static_cast<float>(ring) / static_cast<float>(rings);
        const int points = 2 * static_cast<int>(std::ceil(std::numbers::pi_v<float> * distance / spacing));
        for (int point = 0; point < points; ++point) {
            const float heading = radians(360) * static_cast<float>(point) / static_cast<float>(points);
            const Vec3 aside{distance * std::sin(heading), distance * std::cos(heading), 0};
            if (fits_at({spot.center + aside, spot.cell})) return true;
        }
    }
    return false;
}

}  // namespace acdream::physics
