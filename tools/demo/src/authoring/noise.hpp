#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace acdream::demo {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * pi;

/// Smoothstep: 0 at `from`, 1 at `to` and smooth between. `from` may be the larger.
[[nodiscard]] inline float ramp(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

[[nodiscard]] inline float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/// Hashes its arguments to a number from 0 up to 1.
[[nodiscard]] float chance(int x, int y, std::uint32_t seed);

/// A seeded random generator. It gives the same numbers with every standard library, which <random>'s
/// distributions do not. The order of a call's arguments is not fixed: draw in separate statements, or inside
/// braces.
class Random {
public:
    explicit Random(std::uint32_t seed) : seed_{seed} {}

    float between(float low, float high) { return mix(low, high, chance(drawn_++, 0, seed_)); }
    float about(float spread) { return between(-spread, spread); }

private:
    std::uint32_t seed_;
    int drawn_ = 0;
};

/// Smooth noise from about -1 to 1, whose largest features are 1 wide.
[[nodiscard]] float noise(float x, float y, std::uint32_t seed, int octaves = 1);

/// How many features of a tiling pattern fit in the unit square.
struct Repeats {
    int across, down;
};

/// Noise that repeats with the unit square.
[[nodiscard]] float tiling_noise(float u, float v, Repeats repeats, std::uint32_t seed, int octaves = 1);

/// Where a point lies in a tiling pattern of irregular stones, each about 1 wide.
struct Stone {
    float to_edge;
    float below_middle;
    float shade;  ///< 0 to 1, the same all over one stone.
};
[[nodiscard]] Stone tiling_stones(float u, float v, int count, std::uint32_t seed);

}  // namespace acdream::demo
