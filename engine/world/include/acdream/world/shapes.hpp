#pragma once

#include <acdream/base/math.hpp>

namespace acdream::world {

/// Retail's one tolerance: for lengths in metres, and for much else.
inline constexpr float tolerance = 0.0002F;

/// The rotation about a vector by its length in radians.
[[nodiscard]] inline Quat spun(const Vec3& turn) {
    if (turn == Vec3::Zero()) return Quat::Identity();
    return Quat{Eigen::AngleAxisf{turn.norm(), turn.normalized()}};
}

struct Plane {
    Vec3 normal = Vec3::UnitZ();  ///< Of length 1.
    float offset = 0;

    [[nodiscard]] static Plane through(const Vec3& point, const Vec3& normal) {
        return {normal, -normal.dot(point)};
    }
    /// Positive in front.
    [[nodiscard]] float distance(const Vec3& point) const { return normal.dot(point) + offset; }
    [[nodiscard]] Plane moved(const Vec3& by) const { return {normal, offset - normal.dot(by)}; }
    /// This plane, which is given in `frame`, in the space that the frame is given in.
    [[nodiscard]] Plane to_outer(const Frame& frame) const {
        return Plane{frame.rotation * normal, offset}.moved(frame.origin);
    }
};

struct Sphere {
    Vec3 center = Vec3::Zero();
    float radius = 0;

    /// How far it reaches from its centre in a direction.
    [[nodiscard]] float extent(const Vec3& /*direction*/) const { return radius; }
    [[nodiscard]] bool overlaps(const Sphere& other) const {
        const float reach = radius + other.radius;
        return (center - other.center).squaredNorm() < reach * reach;
    }
};

/// A box that may be turned.
struct Box {
    Vec3 center = Vec3::Zero();
    Mat3 half_axes = Mat3::Zero();  ///< Each column leads from the centre to the middle of a face.

    /// How far it reaches from its centre in a direction.
    [[nodiscard]] float extent(const Vec3& direction) const {
        return (half_axes.transpose() * direction).cwiseAbs().sum();
    }
};

}  // namespace acdream::world
