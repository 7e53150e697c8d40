#pragma once

#include <acdream/base/position.hpp>

#include <boost/container/static_vector.hpp>

#include <optional>

namespace acdream::physics {

/// The way from one position's origin to another's.
[[nodiscard]] inline Vec3 way_between(const Position& from, const Position& to) {
    return to.seen_from(from.cell.block()) - from.frame.origin;
}

/// Leads a body through the places where a server has seen it.
class Follower {
public:
    /// Metres within which a body is at a point.
    static constexpr float close_enough = 0.05F;

    struct Lead {
        Vec3 way;
        Quat rotation;
    };

    void clear() { *this = {}; }
    /// A point further than `leap` from the last one is jumped to.
    void add(const Position& point, const Position& body, float leap);
    /// The move that replaces the animation's in this tick, if any.
    [[nodiscard]] std::optional<Lead> lead(const Position& body, float running_speed, float seconds);
    /// Where to put a body that cannot keep up.
    [[nodiscard]] const std::optional<Position>& lost_at() const { return lost_at_; }

private:
    static constexpr std::size_t most_points = 20;

    void finish_point(const Position& body, bool reached);

    std::optional<Position> lost_at_;
    int failures_ = 0;
    // Since progress was last judged:
    int ticks_ = 0;
    float seconds_ = 0;
    std::optional<float> distance_then_;
    boost::container::static_vector<Position, most_points> points_;
};

}  // namespace acdream::physics
