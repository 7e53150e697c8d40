#pragma once

#include <acdream/base/packed.hpp>

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <numbers>

// Right-handed, in metres: X east, Y north, Z up. A model faces its +Y.

namespace acdream {

// Unaligned, so that a user's instruction-set flags cannot change the layout of our structs.
using Vec2 = Eigen::Matrix<float, 2, 1, Eigen::DontAlign>;
using Vec3 = Eigen::Matrix<float, 3, 1, Eigen::DontAlign>;
using Vec4 = Eigen::Matrix<float, 4, 1, Eigen::DontAlign>;
using Mat3 = Eigen::Matrix<float, 3, 3, Eigen::DontAlign>;
using Mat4 = Eigen::Matrix<float, 4, 4, Eigen::DontAlign>;
using Quat = Eigen::Quaternion<float, Eigen::DontAlign>;

[[nodiscard]] constexpr float radians(float angle_in_degrees) {
    return angle_in_degrees * (std::numbers::pi_v<float> / 180);
}
[[nodiscard]] constexpr float degrees(float angle_in_radians) {
    return angle_in_radians * (180 / std::numbers::pi_v<float>);
}

/// Where one space lies in another: turn, then move.
struct Frame {
    Vec3 origin = Vec3::Zero();
    Quat rotation = Quat::Identity();

    [[nodiscard]] Vec3 to_outer(const Vec3& point) const { return origin + rotation * point; }
    [[nodiscard]] Vec3 to_inner(const Vec3& point) const { return rotation.conjugate() * (point - origin); }
    /// `inner`, which is given in this frame, in the space that this frame is given in.
    [[nodiscard]] Frame operator*(const Frame& inner) const {
        return {to_outer(inner.origin), rotation * inner.rotation};
    }
};

/// An upright rotation that faces `heading`, in degrees clockwise from north.
[[nodiscard]] Quat from_heading(float heading);
/// Where a rotation's +Y points, in degrees clockwise from north: 0 up to 360.
[[nodiscard]] float heading_of(const Quat& rotation);

[[nodiscard]] inline Vec3 unpack(const PackedVec3& v) {
    return {v.x, v.y, v.z};
}
[[nodiscard]] inline Quat unpack(const PackedQuat& q) {
    return {q.w, q.x, q.y, q.z};
}
[[nodiscard]] inline Frame unpack(const PackedFrame& frame) {
    return {unpack(frame.origin), unpack(frame.rotation)};
}
[[nodiscard]] inline PackedVec3 pack(const Vec3& v) {
    return {v.x(), v.y(), v.z()};
}
[[nodiscard]] inline PackedQuat pack(const Quat& q) {
    return {q.w(), q.x(), q.y(), q.z()};
}
[[nodiscard]] inline PackedFrame pack(const Frame& frame) {
    return {pack(frame.origin), pack(frame.rotation)};
}

}  // namespace acdream
