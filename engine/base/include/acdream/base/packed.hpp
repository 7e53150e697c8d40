#pragma once

// Geometry as records and messages hold it: plain floats, with no Eigen. `math.hpp` converts.

namespace acdream {

/// A vector as three floats.
struct PackedVec3 {
    float x = 0, y = 0, z = 0;
    bool operator==(const PackedVec3&) const = default;
};

/// A rotation as a quaternion, with w first.
struct PackedQuat {
    float w = 1, x = 0, y = 0, z = 0;
    bool operator==(const PackedQuat&) const = default;
};

/// An origin and a rotation.
struct PackedFrame {
    PackedVec3 origin;
    PackedQuat rotation;
    bool operator==(const PackedFrame&) const = default;
};

}  // namespace acdream
