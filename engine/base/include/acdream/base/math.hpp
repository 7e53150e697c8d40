#pragma once

#include <acdream/base/packed.hpp>

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <numbers>

// Right-handed, in metres: X east, Y north, Z up. A model faces its +Y.

namespace acdream {

// Eigen's vectors, matrices and quaternion. They are unaligned, so that a user's instruction-set flags cannot
// change the layout of our structs.
using Vec2 = Eigen::Matrix<float, 2, 1, Eigen::DontAlign>;
using Vec3 = Eigen::Matrix<float, 3, 1, Eigen::DontAlign>;
using Vec4 = Eigen::Matrix<float, 4, 1, Eigen::DontAlign>;
using Mat3 = Eigen::Matrix<float, 3, 3, Eigen::DontAlign>;
using Mat4 = Eigen::Matrix<float, 4, 4, Eigen::DontAlign>;
using Quat = Eigen::Quaternion<float, Eigen::DontAlign>;

/// Converts degrees to radians.
[[nodiscard]] constexpr float radians(float angle_in_degrees) {
    return angle_in_degrees * (std::numbers::pi_v<float> / 180);
}
/// Converts radians to degrees.
[[nodiscard]] constexpr float degrees(float angle_in_radians) {
    return angle_in_radians * (180 / std::numbers::pi_v<float>);
}

/// A rigid transform from a local space to its parent: a rotation, then a translation.
struct Frame {
    Vec3 origin = Vec3::Zero();
    Quat rotation = Quat::Identity();

    /// Transforms a point from local space to the parent.
    [[nodiscard]] Vec3 to_outer(const Vec3& point) const { return origin + rotation * point; }
    /// Transforms a point from the parent to local space.
    [[nodiscard]] Vec3 to_inner(const Vec3& point) const { return rotation.conjugate() * (point - origin); }
    /// Composes two transforms: `inner` is applied first, and then this.
    [[nodiscard]] Frame operator*(const Frame& inner) const {
        return {to_outer(inner.origin), rotation * inner.rotation};
    }
};

/// Makes the upright rotation that faces `heading`, in degrees clockwise from north.
[[nodiscard]] Quat from_heading(float heading);
/// Returns the heading of a rotation's +Y, in degrees clockwise from north: 0 up to 360.
[[nodiscard]] float heading_of(const Quat& rotation);

/// Converts a stored vector for use in maths.
[[nodiscard]] inline Vec3 unpack(const PackedVec3& v) {
    return {v.x, v.y, v.z};
}
/// Converts a stored rotation for use in maths.
[[nodiscard]] inline Quat unpack(const PackedQuat& q) {
    return {q.w, q.x, q.y, q.z};
}
/// Converts a stored frame for use in maths.
[[nodiscard]] inline Frame unpack(const PackedFrame& frame) {
    return {unpack(frame.origin), unpack(frame.rotation)};
}
/// Converts a vector for a record or a message.
[[nodiscard]] inline PackedVec3 pack(const Vec3& v) {
    return {v.x(), v.y(), v.z()};
}
/// Converts a rotation for a record or a message.
[[nodiscard]] inline PackedQuat pack(const Quat& q) {
    return {q.w(), q.x(), q.y(), q.z()};
}
/// Converts a frame for a record or a message.
[[nodiscard]] inline PackedFrame pack(const Frame& frame) {
    return {pack(frame.origin), pack(frame.rotation)};
}

}  // namespace acdream
