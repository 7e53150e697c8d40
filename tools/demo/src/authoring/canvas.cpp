#include "authoring/canvas.hpp"

#include <cmath>

namespace acdream::demo {

std::uint32_t Color::argb() const {
    const auto byte = [](float channel) {
        return static_cast<std::uint32_t>(std::clamp(channel * 256, 0.F, 255.F));
    };
    return byte(a) << 24 | byte(r) << 16 | byte(g) << 8 | byte(b);
}

Color mix(const Color& from, const Color& to, float amount) {
    amount = std::clamp(amount, 0.F, 1.F);
    return {mix(from.r, to.r, amount), mix(from.g, to.g, amount), mix(from.b, to.b, amount),
            mix(from.a, to.a, amount)};
}

Canvas::Canvas(int size, const Color& color)
    : size_{size}, pixels_(static_cast<std::size_t>(size) * size, color) {}

Canvas::Canvas(int size, const Painter& painter) : Canvas{size} {
    const auto middle = [size](int pixel) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(size);
    };
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x) at(x, y) = painter(middle(x), middle(y));
}

std::size_t Canvas::index(int x, int y) const {
    return static_cast<std::size_t>(y & (size_ - 1)) * size_ + (x & (size_ - 1));
}

Color Canvas::sample(float u, float v) const {
    const auto size = static_cast<float>(size_);
    return pixels_[index(static_cast<int>(u * size), static_cast<int>(v * size))];
}

void Canvas::draw(const Stroke& stroke, const Color& color) {
    const auto size = static_cast<float>(size_);
    const int steps = static_cast<int>(stroke.length * size * 1.5F) + 1;
    const float du = std::sin(stroke.direction) * stroke.length;
    const float dv = -std::cos(stroke.direction) * stroke.length;
    for (int step = 0; step < steps; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        const int x = static_cast<int>((1 + stroke.u + du * along) * size);
        const int y = static_cast<int>((1 + stroke.v + dv * along) * size);
        const float radius = mix(stroke.start_radius, stroke.end_radius, along) * size;
        const int reach = static_cast<int>(radius);
        for (int dy = -reach; dy <= reach; ++dy)
            for (int dx = -reach; dx <= reach; ++dx)
                if (static_cast<float>(dx * dx + dy * dy) <= radius * radius) at(x + dx, y + dy) = color;
    }
}

Canvas& Canvas::add_grain(float amount) {
    Random random{1};
    for (Color& pixel : pixels_) pixel = pixel * (1 + random.about(amount));
    return *this;
}

Canvas& Canvas::fill_holes() {
    Color mean;
    float count = 0;
    for (const Color& pixel : pixels_)
        if (pixel.a > 0) mean = mix(mean, pixel, 1 / ++count);
    for (Color& pixel : pixels_)
        if (pixel.a == 0) pixel = mean.with_alpha(0);
    return *this;
}

}  // namespace acdream::demo
