#pragma once

#include <acdream/base/math.hpp>

namespace acdream::world {

/// Linear in the distance from the eye, in metres.
struct SkyFog {
    float start = 0;
    float end = 0;
    Vec3 color = Vec3::Zero();
};

}  // namespace acdream::world
