#pragma once

#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>

#include <boost/container/static_vector.hpp>

#include <cstddef>
#include <optional>

namespace acdream::physics {

/// Returns the vector from one position's origin to another's.
[[nodiscard]] inline Vec3 offset_between(const Position& from, const Position& to) {
    return to.seen_from(from.cell.block()) - from.frame.origin;
}

/// Moves a body smoothly through the positions that a server sends. It is retail's InterpolationManager.
class Interpolator {
public:
    /// The distance in metres within which a body has reached a point.
    static constexpr float arrival_distance = 0.05F;

    /// A tick's displacement in the world's axes, and the rotation at its end.
    struct TickMove {
        Vec3 displacement;
        Quat rotation;
    };

    /// Drops every queued point and the snap target.
    void clear() { *this = {}; }
    /// Queues a point. One further than `snap_distance` from the last becomes the snap target instead.
    void add(const Position& point, const Position& body, float snap_distance);
    /// Returns the move that replaces the root motion in this tick, if there is one.
    [[nodiscard]] std::optional<TickMove> next_move(const Position& body, float running_speed, float seconds);
    /// Returns the position to snap the body to, if it cannot keep up.
    [[nodiscard]] const std::optional<Position>& snap_target() const { return snap_target_; }

private:
    static constexpr std::size_t max_points = 20;

    void finish_point(const Position& body, bool reached);

    std::optional<Position> snap_target_;
    int failures_ = 0;
    // Since the last progress check:
    int ticks_ = 0;
    float seconds_ = 0;
    std::optional<float> last_distance_;
    boost::container::static_vector<Position, max_points> points_;
};

}  // namespace acdream::physics
