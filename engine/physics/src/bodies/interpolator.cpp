#include "bodies/interpolator.hpp"

#include <acdream/base/math.hpp>
#include <acdream/world/shapes.hpp>

#include <algorithm>

namespace acdream::physics {

void Interpolator::add(const Position& point, const Position& body, float snap_distance) {
    if (snap_target_ ||
        offset_between(points_.empty() ? body : points_.back(), point).norm() > snap_distance) {
        snap_target_ = point;
        return;
    }
    while (!points_.empty() && offset_between(points_.back(), point).norm() < arrival_distance)
        points_.pop_back();
    if (points_.size() == max_points) points_.erase(points_.begin());
    points_.push_back(point);
}

std::optional<Interpolator::TickMove> Interpolator::next_move(const Position& body, float running_speed,
                                                              float seconds) {
    constexpr float default_speed = 7.5F;
    constexpr int ticks_per_progress_check = 5;
    constexpr float min_speed_fraction = 0.3F;
    constexpr float tolerated_distance = 0.2F;

    if (points_.empty()) return std::nullopt;
    const Vec3 displacement = offset_between(body, points_.front());
    const float distance = displacement.norm();
    if (distance < arrival_distance) {
        finish_point(body, true);
        return std::nullopt;
    }

    const float speed = running_speed > world::tolerance ? 2 * running_speed : default_speed;
    seconds_ += seconds;
    if (++ticks_ >= ticks_per_progress_check) {
        if (last_distance_ && *last_distance_ - distance < min_speed_fraction * speed * seconds_) {
            finish_point(body, distance < tolerated_distance);
            return std::nullopt;
        }
        ticks_ = 0;
        seconds_ = 0;
        last_distance_ = distance;
    }
    return TickMove{displacement * std::min(speed * seconds / distance, 1.0F),
                    points_.front().frame.rotation};
}

void Interpolator::finish_point(const Position& body, bool reached) {
    constexpr int max_failures = 3;
    if (!reached) ++failures_;
    if (failures_ > max_failures || (!reached && points_.size() == 1)) snap_target_ = points_.back();
    points_.erase(points_.begin());
    ticks_ = 0;
    seconds_ = 0;
    last_distance_.reset();
    if (points_.empty()) {
        failures_ = 0;
    } else {
        last_distance_ = offset_between(body, points_.front()).norm();
    }
}

}  // namespace acdream::physics
