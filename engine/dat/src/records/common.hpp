#pragma once

#include "format/binary.hpp"
#include "format/format.hpp"

#include <acdream/dat/record.hpp>

namespace acdream::dat::format {

template <>
inline constexpr bool is_plain<PackedVec3> = sizeof(PackedVec3) == 12;
template <>
inline constexpr bool is_plain<PackedFrame> = sizeof(PackedFrame) == 28;
template <>
inline constexpr bool is_plain<Color> = sizeof(Color) == 4;
template <>
inline constexpr bool is_plain<Sphere> = sizeof(Sphere) == 16;

void fields(auto& io, RecordOf<PackedVec3> auto& vector) {
    io("x", vector.x);
    io("y", vector.y);
    io("z", vector.z);
}

void fields(auto& io, RecordOf<PackedQuat> auto& rotation) {
    io("w", rotation.w);
    io("x", rotation.x);
    io("y", rotation.y);
    io("z", rotation.z);
}

void fields(auto& io, RecordOf<PackedFrame> auto& frame) {
    io("origin", frame.origin);
    io("rotation", frame.rotation);
}

/// As 0xAARRGGBB, the bytes are blue, green, red and alpha.
void fields(auto& io, RecordOf<Color> auto& color) {
    io("blue", color.blue);
    io("green", color.green);
    io("red", color.red);
    io("alpha", color.alpha);
}

void fields(auto& io, RecordOf<Sphere> auto& sphere) {
    io("center", sphere.center);
    io("radius", sphere.radius);
}

void fields(auto& io, RecordOf<Location> auto& location) {
    io("cell", location.cell);
    io("frame", location.frame);
}

}  // namespace acdream::dat::format
