#pragma once

#include <random>

namespace acdream::world {

/// Returns a random float from 0 up to but never 1, the same with every standard library.
[[nodiscard]] inline float random_unit(std::mt19937& random) {
    return static_cast<float>(random() >> 8) * 0x1p-24F;
}

}  // namespace acdream::world
