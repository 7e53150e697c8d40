#pragma once

#include <random>

namespace acdream::world {

/// From 0 up to but never 1, and the same with every standard library.
[[nodiscard]] inline float roll(std::mt19937& random) {
    return static_cast<float>(random() >> 8) * 0x1p-24F;
}

}  // namespace acdream::world
