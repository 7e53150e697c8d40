#include <acdream/scene/image.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace acdream::scene {
namespace {

constexpr int channels = 4;
constexpr int alpha_channel = 3;

/// A view of one square mipmap level.
struct MipView {
    std::uint8_t* texels;
    int side;

    [[nodiscard]] std::uint8_t* at(int x, int y) const {
        return texels + (static_cast<std::ptrdiff_t>(y) * side + x) * channels;
    }
};

/// A weighted mean of texels. In a cutout, holes add nothing to the colour.
class TexelAverage {
public:
    explicit TexelAverage(bool cutout) : cutout_{cutout} {}

    void add(const std::uint8_t* texel, unsigned weight) {
        const unsigned color_weight = cutout_ && texel[alpha_channel] == 0 ? 0 : weight;
        for (int c = 0; c < alpha_channel; ++c) sums_[c] += texel[c] * color_weight;
        sums_[alpha_channel] += texel[alpha_channel] * weight;
        color_weights_ += color_weight;
        weights_ += weight;
    }
    void store(std::uint8_t* texel) const {
        for (int c = 0; c < alpha_channel; ++c) texel[c] = mean(sums_[c], std::max(color_weights_, 1U));
        texel[alpha_channel] = mean(sums_[alpha_channel], weights_);
        if (color_weights_ != 0 && cutout_)
            texel[alpha_channel] = std::max<std::uint8_t>(texel[alpha_channel], 1);
    }

private:
    static std::uint8_t mean(unsigned sum, unsigned weight) {
        return static_cast<std::uint8_t>((sum + weight / 2) / weight);
    }

    bool cutout_;
    std::array<unsigned, channels> sums_{};
    unsigned color_weights_ = 0;
    unsigned weights_ = 0;
};

/// The source texels that count towards one target texel along one axis, under a tent filter.
struct Tap {
    int at;
    unsigned weight;
};

std::vector<std::vector<Tap>> taps_along(int from, int to) {
    constexpr float full_weight = 64;
    const float step = static_cast<float>(from) / static_cast<float>(to);
    const float reach = std::max(step, 1.0F);
    std::vector<std::vector<Tap>> taps(static_cast<std::size_t>(to));
    for (int i = 0; i < to; ++i) {
        const float center = (static_cast<float>(i) + 0.5F) * step - 0.5F;
        for (int at = static_cast<int>(std::ceil(center - reach)); static_cast<float>(at) < center + reach;
             ++at) {
            const auto weight = static_cast<unsigned>(
                std::lround(full_weight * (1 - std::abs(static_cast<float>(at) - center) / reach)));
            if (weight != 0) taps[i].push_back({std::clamp(at, 0, from - 1), weight});
        }
    }
    return taps;
}

void resample(const dat::Image& source, MipView target, bool cutout) {
    if (source.width == target.side && source.height == target.side) {
        std::memcpy(target.texels, source.rgba.data(), source.rgba.size());
        return;
    }
    const auto columns = taps_along(source.width, target.side);
    const auto rows = taps_along(source.height, target.side);
    for (int y = 0; y < target.side; ++y) {
        for (int x = 0; x < target.side; ++x) {
            TexelAverage average{cutout};
            for (const Tap& row : rows[y]) {
                const auto* line = &source.rgba[static_cast<std::size_t>(row.at) * source.width * channels];
                for (const Tap& column : columns[x]) {
                    average.add(line + static_cast<std::ptrdiff_t>(column.at) * channels,
                                row.weight * column.weight);
                }
            }
            average.store(target.at(x, y));
        }
    }
}

/// Builds the next mipmap level with a box filter. Two channels are summed at once, in the halves of a word.
void downsample(MipView fine, MipView coarse) {
    constexpr std::uint32_t even_bytes = 0x00FF00FF;
    constexpr std::uint32_t rounding = 0x00020002;
    for (int y = 0; y < coarse.side; ++y) {
        const std::uint8_t* upper = fine.at(0, 2 * y);
        const std::uint8_t* lower = fine.at(0, 2 * y + 1);
        std::uint8_t* out = coarse.at(0, y);
        for (std::ptrdiff_t x = 0; x < coarse.side; ++x) {
            std::array<std::uint64_t, 2> pairs{};
            std::memcpy(pairs.data(), upper + 2 * x * channels, sizeof pairs[0]);
            std::memcpy(&pairs[1], lower + 2 * x * channels, sizeof pairs[1]);
            const auto mean = [&](int shift) {
                constexpr std::uint64_t mask = std::uint64_t{even_bytes} << 32 | even_bytes;
                const std::uint64_t columns = (pairs[0] >> shift & mask) + (pairs[1] >> shift & mask);
                return (static_cast<std::uint32_t>(columns + (columns >> 32) + rounding) >> 2 & even_bytes)
                       << shift;
            };
            const std::uint32_t texel = mean(0) | mean(8);
            std::memcpy(out + x * channels, &texel, sizeof texel);
        }
    }
}

void downsample_cutout(MipView fine, MipView coarse) {
    for (int y = 0; y < coarse.side; ++y) {
        for (int x = 0; x < coarse.side; ++x) {
            TexelAverage average{true};
            for (int corner = 0; corner < 4; ++corner)
                average.add(fine.at(2 * x + corner % 2, 2 * y + corner / 2), 1);
            average.store(coarse.at(x, y));
        }
    }
}

void fill_holes(MipView fine, MipView coarse) {
    for (int y = 0; y < fine.side; ++y) {
        for (int x = 0; x < fine.side; ++x) {
            std::uint8_t* texel = fine.at(x, y);
            if (texel[alpha_channel] == 0) std::copy_n(coarse.at(x / 2, y / 2), alpha_channel, texel);
        }
    }
}

/// The offset of a mipmap level. The smallest is stored first, so this is also the size of all the smaller
/// ones.
std::size_t level_offset(int side) {
    return (static_cast<std::size_t>(side) * side - 1) / 3 * channels;
}

}  // namespace

Image::Image(const dat::Image& source, bool cutout, int min_size)
    : side_{static_cast<int>(std::bit_ceil(static_cast<unsigned>(
          std::clamp(std::max({source.width, source.height, min_size}), min_side, max_side))))},
      texels_(level_offset(2 * side_)) {
    const bool whole =
        source.width > 0 && source.height > 0 &&
        source.rgba.size() == static_cast<std::size_t>(source.width) * source.height * channels;
    if (!whole) return;

    const auto level = [&](int side) { return MipView{&texels_[level_offset(side)], side}; };
    resample(source, level(side_), cutout);
    for (int side = side_; side > 1; side /= 2)
        (cutout ? downsample_cutout : downsample)(level(side), level(side / 2));
    if (!cutout) return;
    for (int side = 2; side <= side_; side *= 2) fill_holes(level(side), level(side / 2));
}

dat::ByteView Image::texels(int side) const {
    if (side < 1 || side > side_ || !std::has_single_bit(static_cast<unsigned>(side))) return {};
    return dat::ByteView{texels_}.subspan(level_offset(side),
                                          static_cast<std::size_t>(side) * side * channels);
}

}  // namespace acdream::scene
