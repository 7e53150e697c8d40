#include "check/graphics.hpp"
#include "support/gl_test.hpp"

#include <gmock/gmock.h>

namespace acdream::game::check {
namespace {

using testing::IsEmpty;
using testing::StartsWith;

class TestScenePixels : public test::GlTest {
protected:
    dat::Image draw() { return renderer.capture(known.scene, known.view).value(); }

    TestScene known = make_test_scene();
};

TEST_F(TestScenePixels, AreRightWithTheFilteringOfAGpuToo) {
    EXPECT_THAT(wrong_tiles(known, draw()), IsEmpty());
    replace_renderer({.anisotropy = 1, .samples = 4});
    EXPECT_THAT(wrong_tiles(known, draw()), IsEmpty());
    replace_renderer({.anisotropy = 16, .samples = 4});
    EXPECT_THAT(wrong_tiles(known, draw()), IsEmpty());
}

TEST_F(TestScenePixels, OneThatIsWrongNamesItsTile) {
    const dat::Image right = draw();
    for (const TestScene::Tile& tile : known.tiles) {
        dat::Image wrong = right;
        const int x = tile.column * TestScene::cell_pixels + 24, y = tile.row * TestScene::cell_pixels + 24;
        wrong.rgba[(static_cast<std::size_t>(y) * wrong.width + x) * 4 + 1] ^= 8;
        EXPECT_THAT(wrong_tiles(known, wrong), testing::ElementsAre(StartsWith(tile.name + ": a pixel is")));
    }
    EXPECT_THAT(wrong_tiles(known, {}), testing::ElementsAre("the frame has the wrong size, 0x0"));
}

TEST_F(TestScenePixels, WrongLightingFailsEveryTile) {
    const dat::Image right = draw();
    scene::Atmosphere dim = scene::Atmosphere::unlit();
    dim.ambient_level = 0.6F;
    known.scene.set_atmosphere(dim);
    const dat::Image wrong = draw();
    EXPECT_EQ(wrong_tiles(known, wrong).size(), known.tiles.size());
    EXPECT_FALSE(frames_agree(right, wrong));

    dat::Image rounded = right;
    for (std::uint8_t& byte : rounded.rgba) byte ^= 1;
    EXPECT_TRUE(frames_agree(right, rounded));
}

}  // namespace
}  // namespace acdream::game::check
