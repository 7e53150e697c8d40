#include <acdream/base/position.hpp>

#include "support/property.hpp"

#include <gmock/gmock.h>

namespace acdream {

TEST(Heading, RunsClockwiseFromNorth) {
    EXPECT_TRUE((from_heading(90) * Vec3::UnitY()).isApprox(Vec3::UnitX(), 1e-5F));
    EXPECT_NEAR(heading_of(from_heading(250)), 250, 1e-3);
}

TEST(Position, MovesToTheBlockThatHoldsIt) {
    const Position moved = outdoor_position({0xA9B4}, {.origin = {200, -1, 5}});
    EXPECT_EQ(moved.cell, CellId{0xAAB30008});
    EXPECT_EQ(moved.frame.origin, Vec3(8, 191, 5));
    EXPECT_EQ(outdoor_position({0}, {.origin = {-500, 10, 0}}).cell, CellId{0x00000001});
}

TEST(Place, MapCoordinatesReadHoweverTheyAreTyped) {
    for (const char* text :
         {"42.1N, 33.6E", "42.1n 33.6e", " 33.6E,42.1N\r\n", "42.1 N, 33.6 E", "33.6e42.1n"}) {
        const Place place = parse_place(text).value();
        EXPECT_EQ(place.precision, Place::Precision::map) << text;
        EXPECT_EQ(place.position.cell, CellId{0xA9B40019}) << text;  // Holtburg.
        EXPECT_EQ(map_coordinates(place.position), "42.1N, 33.6E");
    }
    EXPECT_EQ(map_coordinates(parse_place("1s 2w").value().position), "1.0S, 2.0W");
}

TEST(Place, LocLineMayBePastedWhole) {
    const Place place =
        parse_place("Your location is: 0x01500100 [7 -10 1.6] 0.707107 0 0 -0.707107").value();
    EXPECT_EQ(place.position.cell, CellId{0x01500100});
    EXPECT_EQ(place.position.frame.origin, Vec3(7, -10, 1.6F));
    EXPECT_NEAR(heading_of(place.position.frame.rotation), 90, 1e-3);
}

TEST(Place, LandblockIsItsMiddle) {
    const Place place = parse_place("1e2e").value();
    EXPECT_EQ(place.precision, Place::Precision::landblock);
    EXPECT_EQ(place.position.seen_from({0x1E2E}), Vec3(96, 96, 0));
}

TEST(Place, RefusalsNameTheCause) {
    for (const auto& [text, cause] : {std::pair{"Holtburg", "not a place"},
                                      {"200N 1E", "off the map"},
                                      {"1N 2S", "not a place"},
                                      {"[1 2 3]", "no cell id"},
                                      {"A9B40001 [1 2]", "needs [x y z]"},
                                      {"A9B40001 [1 2 nan]", "not a number"},
                                      {"A9B40001 [1 2 3] 0 0 0 0", "is zero"}})
        EXPECT_THAT(parse_place(text).error().message, testing::HasSubstr(cause));
}

TEST(Place, PrintedPositionsReadBack) {
    test::check_property([](std::uint16_t x, std::uint16_t y) {
        const Position position = outdoor_position({}, {Vec3{x * 0.7F, y * 0.7F, 3}, from_heading(x)});
        const Position read = parse_place(to_string(position)).value().position;
        RC_ASSERT((read.seen_from(position.cell.block()) - position.frame.origin).norm() < 1e-4F);
    });
}

}  // namespace acdream
