#include "support/property.hpp"

#include <acdream/scene/image.hpp>

#include <algorithm>

namespace acdream::test {
namespace {

using scene::Image;

dat::Image filled(int width, int height, const dat::Bytes& texel) {
    dat::Image image{width, height};
    for (int i = 0; i < width * height; ++i) image.rgba.insert(image.rgba.end(), texel.begin(), texel.end());
    return image;
}

dat::Bytes texel_at(const Image& image, int side, std::size_t index) {
    const auto texel = image.texels(side).subspan(4 * index, 4);
    return {texel.begin(), texel.end()};
}

TEST(Image, TakesTheNextSquareSizeWithinItsLimits) {
    const auto side_for = [](int width, int height) {
        return Image{filled(width, height, {1, 2, 3, 4})}.side();
    };
    EXPECT_EQ(side_for(1, 1), 16);
    EXPECT_EQ(side_for(20, 20), 32);
    EXPECT_EQ(side_for(64, 256), 256);
    EXPECT_EQ(side_for(3000, 2), 1024);
}

TEST(Image, OneColourStaysThatColourAtEverySizeAndLevel) {
    check_property(
        [](std::uint8_t red, std::uint8_t alpha) {
            const dat::Bytes texel{red, 7, 200, alpha};
            const Image image{filled(*rc::gen::inRange(1, 70), *rc::gen::inRange(1, 70), texel)};
            for (int side = image.side(); side > 0; side /= 2) {
                RC_ASSERT(std::ranges::equal(image.texels(side), filled(side, side, texel).rgba));
            }
        },
        30);
}

TEST(Image, HolesNeverDarkenACutout) {
    dat::Image leaf = filled(16, 16, {0, 0, 0, 0});
    std::ranges::copy(dat::Bytes{40, 200, 20, 255}, leaf.rgba.begin());
    const Image image{leaf, true};
    EXPECT_EQ(texel_at(image, 16, 255), (dat::Bytes{40, 200, 20, 0}));
    EXPECT_EQ(texel_at(image, 8, 0), (dat::Bytes{40, 200, 20, 64}));
    EXPECT_EQ(texel_at(Image{leaf}, 8, 0), (dat::Bytes{10, 50, 5, 64}));
}

TEST(Image, PixelsThatDoNotMatchTheSizeGiveAnEmptyImage) {
    const Image image{{8, 8, {1, 2, 3}}};
    EXPECT_EQ(texel_at(image, 1, 0), (dat::Bytes{0, 0, 0, 0}));
    EXPECT_TRUE(image.texels(3).empty());
}

}  // namespace
}  // namespace acdream::test
