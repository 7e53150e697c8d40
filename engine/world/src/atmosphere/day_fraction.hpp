#pragma once

#include <cmath>

namespace acdream::world {

/// Any number of days as a time of day, from 0 up to but never 1.
[[nodiscard]] inline float day_fraction(double days) {
    if (!std::isfinite(days)) return 0;
    return std::fmin(static_cast<float>(days - std::floor(days)), std::nextafter(1.F, 0.F));
}

}  // namespace acdream::world
