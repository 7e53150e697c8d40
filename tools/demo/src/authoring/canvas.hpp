#pragma once

#include "authoring/noise.hpp"

#include <cstdint>
#include <functional>
#include <vector>

namespace acdream::demo {

/// A colour with channels from 0 to 1; alpha is not premultiplied.
struct Color {
    float r = 0, g = 0, b = 0, a = 0;

    /// Lighter or darker, with the same alpha.
    [[nodiscard]] constexpr Color operator*(float light) const {
        return {r * light, g * light, b * light, a};
    }
    [[nodiscard]] constexpr Color with_alpha(float alpha) const { return {r, g, b, alpha}; }
    [[nodiscard]] std::uint32_t argb() const;
};

[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
    const auto channel = [hex](int shift) { return static_cast<float>(hex >> shift & 0xFF) / 255; };
    return {channel(16), channel(8), channel(0), 1};
}

/// Interpolates between two colours. `amount` is clamped to 0..1.
[[nodiscard]] Color mix(const Color& from, const Color& to, float amount);

/// A line with round ends that narrows from one to the other, in texture coordinates.
struct Stroke {
    float u, v;
    float direction;  ///< Radians clockwise from up.
    float length;
    float start_radius, end_radius;
};

/// A square image, top row first, that wraps round at its edges.
class Canvas {
public:
    /// Gives the colour at (u, v), which run from 0 to 1, rightwards and downwards.
    using Painter = std::function<Color(float, float)>;

    Canvas(int size, const Painter& painter);
    explicit Canvas(int size, const Color& color = {});

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] const std::vector<Color>& pixels() const { return pixels_; }
    [[nodiscard]] Color& at(int x, int y) { return pixels_[index(x, y)]; }
    [[nodiscard]] Color sample(float u, float v) const;

    void draw(const Stroke& stroke, const Color& color);
    /// Lightens or darkens each pixel at random, by up to `amount`.
    Canvas& add_grain(float amount);
    /// Gives the clear pixels the mean colour of the rest, so that filtering shows no dark fringe.
    Canvas& fill_holes();

private:
    [[nodiscard]] std::size_t index(int x, int y) const;

    int size_;  ///< A power of two.
    std::vector<Color> pixels_;
};

}  // namespace acdream::demo
