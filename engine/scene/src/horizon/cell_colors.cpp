#include "horizon/cell_colors.hpp"

#include <bit>
#include <utility>

namespace acdream::scene {
namespace {

/// From 0 to 255: how much of what lies beneath a layer shows in one quarter of a cell.
int showing_through(const Image& mask, unsigned rotation, int east, int north) {
    int column = east;
    int row = 1 - north;
    for (; rotation > 0; --rotation) row = std::exchange(column, 1 - row);
    return mask.texels(2)[static_cast<std::size_t>(row * 2 + column) * 4];
}

}  // namespace

CellColors::Quarters CellColors::mix(std::uint32_t pal_code) const {
    const world::CellBlend blend = landscape_.palette.blend(pal_code);
    const auto layers = std::span{blend.layers}.first(blend.overlay_count + blend.road_count);
    const auto mean = [&](std::size_t texture) { return landscape_.textures[texture]->texels(1); };

    Quarters quarters{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const dat::ByteView base = mean(blend.base);
        std::array<int, 4> color{base[0], base[1], base[2], 255};
        for (const world::BlendLayer& layer : layers) {
            const int kept =
                showing_through(*landscape_.masks[layer.mask], layer.rotation, quarter >> 1, quarter & 1);
            const dat::ByteView over = mean(layer.texture);
            for (int i = 0; i < 3; ++i) color[i] = (color[i] * kept + over[i] * (255 - kept) + 127) / 255;
        }
        // Each quarter rounds differently, so that four of one colour add up to just that.
        std::array<std::uint8_t, 4> fourth{};
        for (int i = 0; i < 4; ++i) fourth[i] = static_cast<std::uint8_t>((color[i] + quarter) / 4);
        quarters[quarter] = std::bit_cast<std::uint32_t>(fourth);
    }
    return quarters;
}

}  // namespace acdream::scene
