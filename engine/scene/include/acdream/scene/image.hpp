#pragma once

#include <acdream/dat/image.hpp>

#include <cstddef>

namespace acdream::scene {

/// A texture as every renderer takes it: square, a power of two, with all its mipmaps.
class Image {
public:
    /// The limits on an image's width and height, in texels.
    static constexpr int min_side = 16;
    static constexpr int max_side = 1024;

    /// Resamples `source` to the next size that fits, and builds its mipmaps. In a `cutout`, texels with
    /// alpha 0 take the colour around them, so that filtering leaves no dark rim.
    explicit Image(const dat::Image& source, bool cutout = false, int min_size = min_side);

    /// Its width and height, in texels.
    [[nodiscard]] int side() const { return side_; }
    /// Returns the mipmap level with this side, from `side()` down to 1: four bytes a texel, top row first.
    [[nodiscard]] dat::ByteView texels(int side) const;
    /// The size of all its mipmap levels.
    [[nodiscard]] std::size_t bytes() const { return texels_.size(); }

private:
    int side_;
    dat::Bytes texels_;
};

}  // namespace acdream::scene
