#pragma once

#include <acdream/base/math.hpp>

namespace acdream::world {

/// Retail's epsilon: for lengths in metres, and for much else.
inline constexpr float tolerance = 0.0002F;

/// Converts a rotation vector (the axis times the angle in radians) to a quaternion.
[[nodiscard]] inline Quat from_rotation_vector(const Vec3& turn) {
    if (turn == Vec3::Zero()) return Quat::Identity();
    return Quat{Eigen::AngleAxisf{turn.norm(), turn.normalized()}};
}

/// A plane: the points for which `normal.dot(point) + offset` is 0.
struct Plane {
    Vec3 normal = Vec3::UnitZ();  ///< Of length 1.
    float offset = 0;

    /// Makes the plane through a point, with a unit normal.
    [[nodiscard]] static Plane through(const Vec3& point, const Vec3& normal) {
        return {normal, -normal.dot(point)};
    }
    /// The signed distance to a point, which is positive in front.
    [[nodiscard]] float distance(const Vec3& point) const { return normal.dot(point) + offset; }
    /// Returns this plane, translated.
    [[nodiscard]] Plane moved(const Vec3& by) const { return {normal, offset - normal.dot(by)}; }
    /// Transforms this plane from the local space of `frame` to its parent's.
    [[nodiscard]] Plane to_outer(const Frame& frame) const {
        return Plane{frame.rotation * normal, offset}.moved(frame.origin);
    }
};

/// A sphere, as used for bounding volumes.
struct Sphere {
    Vec3 center = Vec3::Zero();
    float radius = 0;

    /// How far it reaches from its centre in a direction.
    [[nodiscard]] float extent(const Vec3& /*direction*/) const { return radius; }
    /// Whether two spheres intersect.
    [[nodiscard]] bool overlaps(const Sphere& other) const {
        const float reach = radius + other.radius;
        return (center - other.center).squaredNorm() < reach * reach;
    }
};

/// An oriented bounding box (OBB).
struct Box {
    Vec3 center = Vec3::Zero();
    Mat3 half_axes = Mat3::Zero();  ///< Each column leads from the centre to the middle of a face.

    /// How far it reaches from its centre in a direction.
    [[nodiscard]] float extent(const Vec3& direction) const {
        return (half_axes.transpose() * direction).cwiseAbs().sum();
    }
};

}  // namespace acdream::world
