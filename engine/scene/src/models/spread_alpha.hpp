#pragma once

#include <acdream/dat/image.hpp>

#include <algorithm>

namespace acdream::scene {

/// Makes each pixel the grey of its alpha.
inline void spread_alpha(dat::Image& image) {
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4)
        std::fill_n(pixel, 3, pixel[3]);
}

}  // namespace acdream::scene
