#include <acdream/world/terrain_palette.hpp>

#include <gtest/gtest.h>

#include <set>

namespace acdream::world {
namespace {

using Corners = std::array<unsigned, 4>;  // SW, SE, NE, NW.
/// A layer's texture, and the corners that its mask covers once it is turned.
using Painted = std::vector<std::pair<unsigned, unsigned>>;

constexpr unsigned road = dat::TerrainTexture::road_type;

std::uint32_t pal_code_of(const Corners& types, unsigned road_corners = 0) {
    std::uint32_t code = 1U << 28;
    for (unsigned corner = 0; corner < 4; ++corner) {
        code |= types[corner] << (15 - 5 * corner) | (road_corners >> corner & 1) << (26 - 2 * corner);
    }
    return code;
}

class Blending : public testing::Test {
protected:
    [[nodiscard]] Painted painted(std::span<const BlendLayer> layers) const {
        Painted all;
        for (const BlendLayer& layer : layers) {
            const unsigned turned = palette.masks()[layer.mask].code << layer.rotation;
            all.emplace_back(layer.texture, (turned | turned >> 4) & 0xF);
        }
        return all;
    }
    [[nodiscard]] std::pair<unsigned, Painted> base_and_overlays(const Corners& types) const {
        const CellBlend blend = palette.blend(pal_code_of(types));
        return {blend.base, painted(blend.overlays())};
    }
    [[nodiscard]] Painted roads(unsigned corners) const {
        const CellBlend blend = palette.blend(pal_code_of({1, 2, 3, 4}, corners));
        return painted(blend.roads());
    }

    TerrainPalette palette{
        {.corner_maps = {{8}, {8}, {2}, {8}}, .side_maps = {{9}}, .road_maps = {{9}, {10}, {8}}}};
};

TEST_F(Blending, TakesTheFirstTypeThatOccursTwiceForTheBase) {
    EXPECT_EQ(base_and_overlays({5, 5, 5, 5}), std::pair(5U, Painted{}));
    EXPECT_EQ(base_and_overlays({1, 2, 3, 4}), std::pair(1U, Painted{{2, 2}, {3, 4}, {4, 8}}));
    EXPECT_EQ(base_and_overlays({1, 2, 3, 2}), std::pair(2U, Painted{{1, 1}, {3, 4}}));
    EXPECT_EQ(base_and_overlays({1, 2, 1, 2}), std::pair(1U, Painted{{2, 2}, {2, 8}}));
}

TEST_F(Blending, GivesTwoNeighboursOfOneTypeASideMask) {
    EXPECT_EQ(base_and_overlays({1, 1, 2, 2}), std::pair(1U, Painted{{2, 12}}));
    EXPECT_EQ(base_and_overlays({1, 2, 2, 1}), std::pair(1U, Painted{{2, 6}}));
}

TEST_F(Blending, PaintsRoadsByHowManyCornersHaveOne) {
    for (const unsigned corners : {1, 2, 4, 8, 3, 6, 12, 9, 5, 10})
        EXPECT_EQ(roads(corners), (Painted{{road, corners}}));
    EXPECT_EQ(roads(14), (Painted{{road, 6}, {road, 12}}));
    EXPECT_EQ(roads(13), (Painted{{road, 9}, {road, 12}}));
    EXPECT_EQ(roads(11), (Painted{{road, 9}, {road, 3}}));
    EXPECT_EQ(roads(7), (Painted{{road, 3}, {road, 6}}));

    const CellBlend paved = palette.blend(pal_code_of({1, 2, 3, 4}, 15));
    EXPECT_EQ(paved.base, road);
    EXPECT_EQ(paved.overlay_count + paved.road_count, 0);
}

TEST_F(Blending, ChoosesTheMaskByAHashOfTheWholeCode) {
    std::set<unsigned> chosen;
    for (unsigned type = 1; type < 32; ++type) {
        const std::uint32_t code = pal_code_of({0, 0, type, 0});
        const unsigned mask = palette.blend(code).layers[0].mask;
        EXPECT_EQ(mask, (code * 0x523AA99EU - 0x51C9E74AU) >> 30);
        chosen.insert(mask);
    }
    EXPECT_EQ(chosen.size(), 4U);
}

TEST_F(Blending, LeavesOutLayersThatNoMaskFits) {
    for (const dat::TexMerge& poor : {dat::TexMerge{}, {.corner_maps = {{3}}, .road_maps = {{0xFFFFFFFF}}}}) {
        const CellBlend blend = TerrainPalette{poor}.blend(pal_code_of({1, 2, 3, 4}, 7));
        EXPECT_EQ(blend.base, 1);
        EXPECT_EQ(blend.overlay_count + blend.road_count, 0);
    }
}

TEST_F(Blending, FindsTexturesByTypeAndNotByPosition) {
    palette = TerrainPalette{{.textures = {{7, {0x05000007}}, {road, {0x05000020}}, {0, {0x05000001}}}}};
    EXPECT_EQ(palette.textures()[0].texture.value, 0x05000001U);
    EXPECT_EQ(palette.textures()[road].texture.value, 0x05000020U);
    EXPECT_EQ(palette.textures()[1].texture.value, 0x05000007U);
}

}  // namespace
}  // namespace acdream::world
