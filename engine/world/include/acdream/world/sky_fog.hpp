#pragma once

#include <acdream/base/math.hpp>

namespace acdream::world {

/// Fog that thickens linearly from `start` to `end`, in metres from the eye.
struct SkyFog {
    float start = 0;
    float end = 0;
    Vec3 color = Vec3::Zero();
};

}  // namespace acdream::world
