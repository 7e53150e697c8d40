#include "authoring/noise.hpp"

#include <cmath>

namespace acdream::demo {
namespace {

std::uint32_t scramble(int x, int y, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U ^
                         static_cast<std::uint32_t>(y) * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

int whole_below(float value) {
    const int whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
}

/// Gradient noise. A repeat of 0 never wraps; otherwise the point must lie within one period.
float one_octave(float x, float y, Repeats repeats, std::uint32_t seed) {
    const int left = whole_below(x);
    const int top = whole_below(y);
    const int right = left + 1 == repeats.across && repeats.across != 0 ? 0 : left + 1;
    const int bottom = top + 1 == repeats.down && repeats.down != 0 ? 0 : top + 1;
    x -= static_cast<float>(left);
    y -= static_cast<float>(top);
    const auto slope = [seed](int column, int row, float dx, float dy) {
        const std::uint32_t bits = scramble(column, row, seed);
        constexpr float to_unit = 2.F / 32768;
        return to_unit * (static_cast<float>(static_cast<std::int16_t>(bits)) * dx +
                          static_cast<float>(static_cast<std::int16_t>(bits >> 16)) * dy);
    };
    const float along = x * x * (3 - 2 * x);
    return mix(mix(slope(left, top, x, y), slope(right, top, x - 1, y), along),
               mix(slope(left, bottom, x, y - 1), slope(right, bottom, x - 1, y - 1), along),
               y * y * (3 - 2 * y));
}

float octaves_of(float x, float y, Repeats repeats, std::uint32_t seed, int octaves) {
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * one_octave(x, y, repeats, seed);
        x *= 2;
        y *= 2;
        repeats = {repeats.across * 2, repeats.down * 2};
        seed = seed * 31 + 7;
        weight /= 2;
    }
    return sum;
}

}  // namespace

float chance(int x, int y, std::uint32_t seed) {
    return static_cast<float>(scramble(x, y, seed) >> 8) / (1 << 24);
}

float noise(float x, float y, std::uint32_t seed, int octaves) {
    return octaves_of(x, y, {0, 0}, seed, octaves);
}

float tiling_noise(float u, float v, Repeats repeats, std::uint32_t seed, int octaves) {
    const auto wrap = [](float value, int count) {
        return (value - static_cast<float>(whole_below(value))) * static_cast<float>(count);
    };
    return octaves_of(wrap(u, repeats.across), wrap(v, repeats.down), repeats, seed, octaves);
}

Stone tiling_stones(float u, float v, int count, std::uint32_t seed) {
    const float x = u * static_cast<float>(count);
    const float y = v * static_cast<float>(count);
    Stone stone{};
    float nearest = 9;  // Both distances are squared.
    float second = 9;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const int column = whole_below(x) + neighbour % 3 - 1;
        const int row = whole_below(y) + neighbour / 3 - 1;
        const std::uint32_t bits = scramble((column + count) % count, (row + count) % count, seed);
        const auto part = [bits](int byte) { return static_cast<float>(bits >> (8 * byte) & 0xFF) / 255; };
        const float dx = x - static_cast<float>(column) - mix(0.15F, 0.85F, part(0));
        const float dy = y - static_cast<float>(row) - mix(0.15F, 0.85F, part(1));
        const float distance = dx * dx + dy * dy;
        second = std::min(second, std::max(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            stone = {.below_middle = dy, .shade = part(2)};
        }
    }
    stone.to_edge = std::sqrt(second) - std::sqrt(nearest);
    return stone;
}

}  // namespace acdream::demo
