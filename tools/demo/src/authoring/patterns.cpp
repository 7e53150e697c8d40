#include "authoring/patterns.hpp"

#include <array>
#include <cmath>

namespace acdream::demo::patterns {
namespace {

/// Where a point lies among rows of bricks, every other row being shifted by half a brick.
struct Brick {
    float across, down;  ///< 0 to 1 within the brick.
    float shade;
};

Brick brick_at(float u, float v, Repeats count) {
    const float y = v * static_cast<float>(count.down);
    const int row = static_cast<int>(y);
    const float x = u * static_cast<float>(count.across) + static_cast<float>(row % 2) / 2;
    return {x - std::floor(x), y - std::floor(y), chance(static_cast<int>(x) % count.across, row, 5)};
}

Canvas paving(int size, Color dark, Color light, int count, float joint) {
    const auto paint = [&](float u, float v) {
        const Stone stone = tiling_stones(u, v, count, 3);
        const float wear = tiling_noise(u, v, {8, 8}, 4, 3);
        const Color face = mix(dark, light, 0.25F + 0.6F * stone.shade + 0.25F * wear);
        return mix(dark * 0.8F, face * (1 - 0.2F * stone.below_middle), ramp(0, joint, stone.to_edge));
    };
    return Canvas{size, paint}.add_grain(0.05F);
}

}  // namespace

Canvas mottled(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        const float blotches = tiling_noise(u, v, {5, 5}, dark.argb(), 2);
        return mix(dark, light, 0.5F + 0.2F * blotches + 0.25F * tiling_noise(u, v, {20, 20}, 2, 3));
    };
    return Canvas{size, paint}.add_grain(0.035F);
}

Canvas grass(int size, Color dark, Color light) {
    Canvas canvas = mottled(size, dark, light);
    Random random{dark.argb()};
    for (int blade = 0; blade < size * size / 8; ++blade) {
        const Stroke stroke{random.between(0, 1), random.between(0, 1), random.about(1), 0.012F, 0, 0};
        canvas.draw(stroke, mix(canvas.sample(stroke.u, stroke.v),
                                blade % 2 == 0 ? dark * 0.85F : light * 1.1F, 0.4F));
    }
    return canvas;
}

Canvas meadow(int size, Color dark, Color light) {
    constexpr std::array petals{rgb(0xE8E6D0), rgb(0xE2CC52), rgb(0xB79BD6)};
    Canvas canvas = grass(size, dark, light);
    Random random{7};
    for (std::size_t flower = 0; flower < 700; ++flower) {
        const Stroke dot{random.between(0, 1), random.between(0, 1), 0, 0, 0, 0};
        if (tiling_noise(dot.u, dot.v, {6, 6}, 8) > 0.1F) canvas.draw(dot, petals[flower % petals.size()]);
    }
    return canvas;
}

Canvas gravel(int size, Color dark, Color light) {
    Canvas canvas = mottled(size, dark, light);
    Random random{9};
    for (int pebble = 0; pebble < size * 3; ++pebble) {
        const float radius = random.between(0.001F, 0.006F);
        Stroke stroke{random.between(0, 1), random.between(0, 1), random.about(pi), radius, radius, radius};
        canvas.draw(stroke, dark * 0.85F);
        stroke.v -= 0.004F;
        canvas.draw(stroke, light * random.between(0.85F, 1.15F));
    }
    return canvas.add_grain(0.05F);
}

Canvas ripples(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        const float drift = tiling_noise(u, v, {5, 5}, 10, 3);
        return mix(dark, light,
                   0.55F + 0.2F * drift + 0.16F * std::sin(full_turn * (18 * v + 5 * u + drift)));
    };
    return Canvas{size, paint}.add_grain(0.04F);
}

Canvas water(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        const float swell = tiling_noise(u, v, {4, 6}, 11, 2);
        const float wave = tiling_noise(u, v + 0.03F * swell, {7, 20}, 12, 3);
        const Color body = mix(dark, light, 0.5F + 0.12F * swell + 0.4F * wave);
        return mix(body, rgb(0xD8ECF2), 0.4F * ramp(0.6F, 1.2F, wave));
    };
    return {size, paint};
}

Canvas rock(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        const float rough = tiling_noise(u, v, {8, 8}, 13, 5);
        const Stone slab = tiling_stones(u + 0.05F * rough, v + 0.04F * rough, 4, 14);
        const float relief = rough - tiling_noise(u, v + 0.008F, {8, 8}, 13, 5);
        const Color face = mix(dark, light, 0.42F + 0.16F * slab.shade + 0.15F * rough + 0.55F * relief);
        return face * mix(0.82F, 1, ramp(0, 0.04F, slab.to_edge));
    };
    return Canvas{size, paint}.add_grain(0.06F);
}

Canvas cobbles(int size, Color dark, Color light) {
    return paving(size, dark, light, 30, 0.3F);
}

Canvas flagstones(int size, Color dark, Color light) {
    return paving(size, dark, light, 5, 0.09F);
}

Canvas masonry(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        const Brick brick = brick_at(u, v, {4, 8});
        const float rough = tiling_noise(u, v, {16, 16}, 15, 3);
        const float to_joint =
            std::min(2 * std::min(brick.across, 1 - brick.across), std::min(brick.down, 1 - brick.down));
        const Color face = mix(dark, light, 0.35F + 0.5F * brick.shade + 0.2F * rough - 0.2F * brick.down);
        return mix(dark * 0.65F, face, ramp(0.01F, 0.11F, to_joint + 0.03F * rough));
    };
    return Canvas{size, paint}.add_grain(0.05F);
}

Canvas shingles(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        const Brick tile = brick_at(u, v, {8, 8});
        const float off_middle = std::abs(2 * tile.across - 1);
        const float gap =
            ramp(0.85F, 1.05F, std::max(off_middle, tile.down + 0.25F * off_middle * off_middle));
        const Color face =
            mix(dark, light, 0.2F + 0.6F * tile.shade + 0.2F * tiling_noise(u, v, {4, 4}, 16, 4));
        return face * (mix(0.75F, 1.1F, tile.down) - 0.45F * gap);
    };
    return Canvas{size, paint}.add_grain(0.05F);
}

Canvas planks(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        const Brick board = brick_at(v, u, {1, 8});
        const float figure = tiling_noise(u, v + board.shade, {48, 3}, 17, 2);
        const bool joint = board.down < 0.07F || board.across < 0.008F;
        return mix(dark, light, 0.25F + 0.5F * board.shade + 0.3F * figure) * (joint ? 0.55F : 1);
    };
    return Canvas{size, paint}.add_grain(0.03F);
}

Canvas fibres(int size, Color dark, Color light) {
    const auto paint = [&](float u, float v) {
        return mix(dark, light, 0.5F + 0.55F * tiling_noise(u, v, {size / 4, 4}, 18, 2));
    };
    return Canvas{size, paint}.add_grain(0.06F);
}

}  // namespace acdream::demo::patterns
