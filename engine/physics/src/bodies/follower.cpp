#include "bodies/follower.hpp"

#include <acdream/world/shapes.hpp>

#include <algorithm>

namespace acdream::physics {

void Follower::add(const Position& point, const Position& body, float leap) {
    if (lost_at_ || way_between(points_.empty() ? body : points_.back(), point).norm() > leap) {
        lost_at_ = point;
        return;
    }
    while (!points_.empty() && way_between(points_.back(), point).norm() < close_enough) points_.pop_back();
    if (points_.size() == most_points) points_.erase(points_.begin());
    points_.push_back(point);
}

std::optional<Follower::Lead> Follower::lead(const Position& body, float running_speed, float seconds) {
    constexpr float speed_of_things = 7.5F;
    constexpr int ticks_between_judgements = 5;
    constexpr float least_share_of_speed = 0.3F;
    constexpr float nearly_there = 0.2F;

    if (points_.empty()) return std::nullopt;
    const Vec3 way = way_between(body, points_.front());
    const float distance = way.norm();
    if (distance < close_enough) {
        finish_point(body, true);
        return std::nullopt;
    }

    const float speed = running_speed > world::tolerance ? 2 * running_speed : speed_of_things;
    seconds_ += seconds;
    if (++ticks_ >= ticks_between_judgements) {
        if (distance_then_ && *distance_then_ - distance < least_share_of_speed * speed * seconds_) {
            finish_point(body, distance < nearly_there);
            return std::nullopt;
        }
        ticks_ = 0;
        seconds_ = 0;
        distance_then_ = distance;
    }
    return Lead{way * std::min(speed * seconds / distance, 1.0F), points_.front().frame.rotation};
}

void Follower::finish_point(const Position& body, bool reached) {
    constexpr int most_failures = 3;
    if (!reached) ++failures_;
    if (failures_ > most_failures || (!reached && points_.size() == 1)) lost_at_ = points_.back();
    points_.erase(points_.begin());
    ticks_ = 0;
    seconds_ = 0;
    distance_then_.reset();
    if (points_.empty()) {
        failures_ = 0;
    } else {
        distance_then_ = way_between(body, points_.front()).norm();
    }
}

}  // namespace acdream::physics
