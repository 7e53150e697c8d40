#include "fixture.hpp"

namespace acdream::test {
namespace {

class Map : public EndToEnd {
protected:
    static Outcome attempt(Words words) {
        words.insert(words.begin(), {"map", ACDREAM_DEMO_DIR});
        return Program{"acworld", words}.wait();
    }
    dat::Image draw(Words words) const {
        words.insert(words.end(), {"-o", picture_file});
        const Outcome outcome = attempt(words);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return picture();
    }
};

/// The mean difference in brightness between a picture and the part of another that starts at `left`, `top`.
double difference(const dat::Image& part, const dat::Image& whole, int left, int top) {
    double sum = 0;
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x)
            sum +=
                std::abs(pixel_at(part, x, y).brightness() - pixel_at(whole, left + x, top + y).brightness());
    }
    return sum / part.width / part.height;
}

TEST_F(Map, TilesFitTogetherIntoTheWholeWithNorthUp) {
    const dat::Image whole = draw({"--radius", "1", "--pixels", "192", "--objects"});
    ASSERT_EQ(whole.width, 192);
    const auto tiles = scratch / "new" / "tiles";
    ASSERT_EQ(
        attempt({"--radius", "1", "--pixels", "64", "--objects", "--tiles", "-o", tiles.string()}).status, 0);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{tiles}, {}), 9);
    EXPECT_LT(difference(load_picture(tiles / "A9B4.png"), whole, 64, 64), 1);
    EXPECT_LT(difference(load_picture(tiles / "A8B5.png"), whole, 0, 0), 1);
    EXPECT_LT(difference(load_picture(tiles / "AAB3.png"), whole, 128, 128), 1);
}

TEST_F(Map, DrawsObjectsOnlyWhenAsked) {
    const dat::Image land = draw({"--pixels", "192", "--unlit"});
    const dat::Image town = draw({"--pixels", "192", "--unlit", "--objects"});
    const auto at = [](const dat::Image& map, const demo::Landmark& place) {
        return pixel_at(map, static_cast<int>(place.origin.x), 191 - static_cast<int>(place.origin.y));
    };
    EXPECT_NE(at(land, demo::places::inn_room), at(town, demo::places::inn_room));
    EXPECT_EQ(at(land, demo::places::square), at(town, demo::places::square));
}

TEST_F(Map, DrawsADungeonsFloorsOnBlack) {
    const dat::Image plan = draw({"--at", to_string(demo::dungeon_block), "--pixels", "100"});
    EXPECT_EQ(pixel_at(plan, 0, 0), Pixel{});
    EXPECT_THAT(count_pixels(plan, [](Pixel p) { return p.brightness() > 20; }),
                testing::AllOf(testing::Gt(1000), testing::Lt(7000)));
}

TEST_F(Map, RefusesWhatItCannotDraw) {
    EXPECT_EQ(attempt({"--pixels", "0", "-o", picture_file}).status, 2);
    EXPECT_EQ(attempt({}).status, 2);
    EXPECT_THAT(attempt({"--radius", "100", "--objects", "-o", picture_file}).err, HasSubstr("--tiles"));
    const Outcome unwritable = attempt({"--pixels", "8", "-o", (scratch / "nowhere" / "map.png").string()});
    EXPECT_EQ(unwritable.status, 1);
    EXPECT_THAT(unwritable.err, HasSubstr("map.png"));
}

}  // namespace
}  // namespace acdream::test
