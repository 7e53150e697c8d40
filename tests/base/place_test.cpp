#include "support/property.hpp"

#include <acdream/base/position.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>

namespace acdream {
namespace {

/// The place as a /loc line, or the error.
std::string read_as(std::string_view text) {
    const auto place = parse_place(text);
    return place ? to_string(place->position) : place.error().message;
}

TEST(Place, MapCoordinatesReadHoweverTheyAreTyped) {
    for (const char* text : {"42.1N, 33.6E",
                             "42.1n 33.6e",
                             " 33.6E,42.1N\r\n",
                             "42.1 N, 33.6 E",
                             "33.6e42.1n",
                             "42,1N 33,6E",
                             "42,1N,33,6E",
                             "42.1N/33.6E",
                             "42.1N-33.6E",
                             "-42.1S +33.6E",
                             "42.1\u00B0N\u00A033.6\u00B0E",
                             "[42.1N, 33.6E]",
                             "42.1 north, 33.6 east",
                             "@tele 42.1n,33.6e",
                             "7,42.1N,33.6E",
                             "Holtburg (42.1N, 33.6E).",
                             "[12:30:05] [General] Ann says, \"in 5s at 42.1N, 33.6E 3 of us\"",
                             "Dead end at 42.1N 33.6E",
                             "<Tell:IIDString:110011:42.1N, 33.6E>42.1N, 33.6E<\\Tell>",
                             "0xA9B4 42.1N, 33.6E",
                             "0xA9B4,42.1N,33.6E"}) {
        const auto place = parse_place(text);
        ASSERT_TRUE(place) << place.error().message;
        EXPECT_EQ(place->precision, Place::Precision::map) << text;
        EXPECT_EQ(place->position.cell, CellId{0xA9B40019}) << text;  // Holtburg.
        EXPECT_EQ(map_coordinates(place->position), "42.1N, 33.6E") << text;
    }
    EXPECT_EQ(map_coordinates(parse_place("1s .5w").value().position), "1.0S, 0.5W");
}

TEST(Place, AHeightMayFollowMapCoordinates) {
    for (const char* text :
         {"42.1N, 33.6E, 0.25Z", "42,1n 33,6e 0,25z", "42.1N 33.6E 60", "at 42.1N 33.6E, 60 m up"}) {
        const Place place = parse_place(text).value();
        EXPECT_EQ(place.precision, Place::Precision::exact) << text;
        EXPECT_EQ(place.position.cell, CellId{0xA9B40019}) << text;
        EXPECT_EQ(place.position.frame.origin.z(), 60) << text;
    }
    EXPECT_EQ(parse_place("1N, 2E, -0.5Z").value().position.frame.origin.z(), -120);
}

TEST(Place, LocLinesReadHoweverTheyArePasted) {
    for (const char* text :
         {"Your location is: 0x01500100 [7.5 -10 1.25] 0.6 0 0 -0.8",
          "/teleloc 01500100 7.5 -10 1.25 0.6 0 0 -0.8", "@TELELOC 0X01500100 7.5 -10 1.25 .6 0 0 -.8",
          "01500100 [7.5,-10,1.25] 3,0,0,-4",
          "0x01500100 [7,500000 -10,000000 1,250000] 0,600000 0,000000 0,000000 -0,800000",
          "0x01500100;7,5;-10;1,25;0,6;0;0;-0,8", "0x01500100\t7.5\t\u221210\t125E-2\t0.6\t0\t0\t-0.8",
          "0x01500100 (7.5, -10, 1.25) (0.6, 0, 0, -0.8)",
          "[9:41] Ann tells you, \"Chest (0x80001234) near 0x01500100 [7.5 -10 1.25] 0.6 0 0 -0.8.\"",
          "0x01500100 [7.5 -10 1.25]\n0.6 0 0 -0.8\n12:30 Ann waves",
          "3.1S, 9E is 0x01500100 [7.5 -10 1.25] 0.6 0 0 -0.8",
          ("VALUES (0x70150003,  412, 0x01500100, 7.5, -10, 1.25, 0.6, 0, 0, -0.8, 0, '2020-01-01 "
           "00:00:00'); "
           "/* Door */"),
          ("(9, 2, 0x01500100, 7.5, -10, 1.25, 0.6, 0, 0, -0.8) /* Destination */\r\n"
           "/* @teleloc 0x01500100 [7.500001 -10.000000 1.250000] 0.600000 0.000000 0.000000 -0.800000 "
           "*/;")}) {
        EXPECT_EQ(read_as(text),
                  "0x01500100 [7.500000 -10.000000 1.250000] 0.600000 0.000000 0.000000 -0.800000")
            << text;
    }
    for (const char* text : {"A9B40019 84 7 94", "go to A9B40019 [84,7,94], quick", "0xA9B4 [84 7 94]",
                             "a9b4ffff 84 7 94", "0xA9B40019 [84 7 94] [12:30] Ann waves"})
        EXPECT_EQ(read_as(text), read_as("0xA9B40019 [84 7 94] 1 0 0 0")) << text;
}

TEST(Place, AnyBracketOrSeparatorReads) {
    for (const char* text :
         {"0xA9B40019 <10, 20, 94>", "0xA9B40019 {10; 20; 94}", "0xA9B40019 10/20/94",
          "0xA9B40019 <10, 20, 94> <1, 0, 0, 0>", "[0xA9B40019] 10 20 94", "**0xA9B40019** `10 20 94`",
          "0xA9B40019 -> (10, 20, 94)", "0xA9B40019 @ 10 20 94", R"("0xA9B40019","10","20,0","94")",
          "0xA9B40019 x=10 y=20 z=94", "0xA9B40019 {X: 10, Y: 20, Z: 94}", "0xA9B40019 \u00AB10 20 94\u00BB"})
        EXPECT_EQ(read_as(text), read_as("0xA9B40019 [10 20 94]")) << text;
    for (const char* text : {"<.5N .5E>", "|.5N|.5E|", "at=.5N/.5E", "0,5N,0,5E", "{-.5S +.5E}"})
        EXPECT_EQ(read_as(text), read_as("0.5N 0.5E")) << text;
}

TEST(Place, UnreadNumbersNeverLeaveABareCell) {
    for (const auto& [text, cause] : {std::pair{"0xA9B40019 at 10, 20, 94", "neither x y z"},
                                      {"0xA9B40019 ~10 ~20 ~94", "neither x y z"},
                                      {"0xA9B40019 10:20:94", "neither x y z"},
                                      {"0xA9B40019 nan nan nan", "neither x y z"},
                                      {"0xA9B40019 <10, 20>", "has 2 numbers"},
                                      {"0xA9B40019 x=10 z=94 y=20", "z where y belongs"},
                                      {"<10, 20, 94> in 0xA9B40019", "before x y z"}})
        EXPECT_THAT(read_as(text), testing::HasSubstr(cause)) << text;
    EXPECT_EQ(read_as("[2020/01/02 12:30:05] Ann is in 0xA9B40019"), read_as("0xA9B40019"));
}

TEST(Place, ALeadingCommaIsAmbiguous) {
    for (const char* text : {",5N ,5E", ",5N 1E", "1N ,5E", "\",5N 1E\"", "-,5N 1E", "1N 1E ,5Z",
                             "0xA9B40019 [,5 1 94]", "0xA9B40019 1 ,5 94"})
        EXPECT_THAT(read_as(text), testing::HasSubstr("is 0.5 or 5")) << text;
    for (const char* text : {"Holtburg,5N,5E", "\"Holtburg\",5N,5E", "5N ,5.0E"})
        EXPECT_EQ(read_as(text), read_as("5N 5E")) << text;
}

TEST(Place, ACellIdMayBeDecimal) {
    for (const char* text : {"VALUES (412, 2, 2847146009, 84, 7.1, 94.005, 1, 0, 0, 0) /* Destination */",
                             "VALUES (1880424451,65800,2847146009,84,7.1,94.005,1,0,0,0,0,'2020-01-01')",
                             "| 1880424451 | 412 | 2847146009 | 84 | 7.1 | 94.005 | 1 | 0 | 0 | 0 |",
                             "VALUES (1880424451, 412, 0xA9B40019, 84, 7.1, 94.005, 1, 0, 0, 0)",
                             "VALUES (412, 2847146009, 84, 7.1, 94.005)", "2847146009 84 7.1 94.005"})
        EXPECT_EQ(read_as(text), read_as("0xA9B40019 [84 7.1 94.005]")) << text;
    EXPECT_EQ(read_as("(9, 2, 22020352, 7.5, -10, 0, 1, 0, 0, 0)"), read_as("0x01500100 [7.5 -10 0]"));
    EXPECT_EQ(read_as("2847146009"), read_as("0xA9B40019"));
    EXPECT_EQ(read_as("/teleloc 22020352 1 2 3"), read_as("0x22020352 [1 2 3]"));
    EXPECT_THAT(read_as("22020352 1 2 3"), testing::HasSubstr("write 0x22020352 or 0x01500100"));
    for (const char* text :
         {"VALUES (1880424451, 412, 2, 5)", "VALUES (1000001, 1, 0.5, 3)", "Chest 2147484212",
          "VALUES (2056994819, 84, 7.1, 94, 1, 0, 0, 0)", "VALUES (2, 2847146009, 84, 7, 94, 1, 2, 3, 4)"})
        EXPECT_FALSE(parse_place(text)) << text;
}

TEST(Place, ALandblockIsItsMiddle) {
    for (const char* text :
         {"1e2e", "0x1E2EFFFF", "1E2E0000", "/teleloc 1e2e", "\"1E2E\"", "landblock 0x1E2E, I think"}) {
        const Place place = parse_place(text).value();
        EXPECT_EQ(place.precision, Place::Precision::landblock) << text;
        EXPECT_EQ(place.position.seen_from({0x1E2E}), Vec3(96, 96, 0)) << text;
    }
}

TEST(Place, ABareCellIsThatCell) {
    const Place outdoors = parse_place("0xA9B4001A").value();
    EXPECT_EQ(outdoors.precision, Place::Precision::map);
    EXPECT_EQ(outdoors.position.frame.origin, Vec3(84, 36, 0));
    const Place indoors = parse_place("@teleloc 00070104").value();
    EXPECT_EQ(indoors.precision, Place::Precision::cell);
    EXPECT_EQ(indoors.position.cell, CellId{0x00070104});
}

TEST(Place, RefusalsNameTheCause) {
    for (const auto& [text, cause] : {std::pair{"Holtburg", "\"Holtburg\" is not a place: give a landblock"},
                                      {"", "give a landblock"},
                                      {"Dead end", "give a landblock"},
                                      {"200N 1E", "off the map"},
                                      {"0xFF00", "off the map"},
                                      {"0xA9B40041", "outdoor cells end"},
                                      {"1N 2S", "followed by N or S"},
                                      {"42.1, 33.6", "followed by N or S"},
                                      {"4, 2N 3E", "write 4.2"},
                                      {"1,4,2N 3E", "more than one decimal mark"},
                                      {"1N 2E 94.5Z", "for metres write 94.5m"},
                                      {"from 1N 2E to 3N 4E", "both 1.0N, 2.0E and 3.0N, 4.0E"},
                                      {"A9B40001 [1 2 3] or A9B40001 [1 2 4]", "names both"},
                                      {"[1 2 3]", "no cell id"},
                                      {"0x80001234 is at [1 2 3]", "no cell id"},
                                      {"A9B40001 [1 2]", "needs [x y z]"},
                                      {"A9B40001 [1 2] 3", "has 2 numbers"},
                                      {"A9B40001 1 2 3 1 0", "has 5 numbers"},
                                      {"A9B40001 1,5,2,5,3,5", "has 6 numbers"},
                                      {"A9B40001 1 2 3 4 5 6 7 8", "has 8 numbers"},
                                      {"0xA9B40001 12x", "neither x y z"},
                                      {"A9B40001 [1 2 nan]", "\"nan\" is not a number"},
                                      {"A9B40001 [1 2 1e9]", "too large"},
                                      {"A9B40001 [1 2 3] 0 0 0 0", "is zero"}})
        EXPECT_THAT(read_as(text), testing::HasSubstr(cause)) << text;
    EXPECT_THAT(read_as(std::string(5000, '[')),
                testing::AllOf(testing::HasSubstr("4096 bytes"), testing::SizeIs(testing::Lt(200))));
}

/// Restyles a place as people and their locales do, and puts it in other text.
std::string disguised(std::string text, unsigned style) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> surroundings{
        {{"", ""},
         {"/* @teleloc ", " */;"},
         {"[21:07:33] Bo says, \"", "!\""},
         {"2 of us are at ", "."},
         {"\t(", ")\r\n"}}};
    if ((style & 1) != 0) std::ranges::replace(text, '.', ',');
    if ((style & 2) != 0) std::erase_if(text, [](char c) { return c == '[' || c == ']'; });
    if ((style & 4) != 0) std::ranges::replace(text, ' ', '\t');
    const auto& [before, after] = surroundings.at((style >> 3) % surroundings.size());
    return fmt::format("{}{}{}", before, text, after);
}

TEST(Place, PrintedPositionsReadBackInAnyStyle) {
    test::check_property(
        [] {
            const auto number = [](int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); };
            const auto metres = [&] { return static_cast<float>(number(489'000)) / 10; };
            const Position position =
                outdoor_position({}, {Vec3{metres(), metres(), 3}, from_heading(metres())});
            const auto style = static_cast<unsigned>(number(40));
            const Position read = parse_place(disguised(to_string(position), style)).value().position;
            RC_ASSERT((read.seen_from(position.cell.block()) - position.frame.origin).norm() < 1e-4F);
            RC_ASSERT(read.frame.rotation.isApprox(position.frame.rotation, 1e-4F));
            RC_ASSERT(read_as(disguised(map_coordinates(position), style)) ==
                      read_as(map_coordinates(position)));
        },
        1000);
}

TEST(Place, AnyTextGivesASoundPlaceOrAnError) {
    const std::vector<std::string> pieces{
        "0xA9B40019", "01500100", "a9b4", " ",    " ", ",", ".", "-", "[",       "]",    "(", ")",
        "1",          "42",       "0.5",  "1e40", "N", "e", "z", "m", "teleloc", "\xC2", ":"};
    test::check_property(
        [&] {
            std::string text;
            for (const auto& piece : *rc::gen::scale(
                     0.2, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))))
                text += piece;
            const auto place = parse_place(text);
            if (!place) {
                RC_ASSERT(place.error().message.contains("is not a place: "));
                return;
            }
            RC_ASSERT(place->position.frame.origin.allFinite());
            RC_ASSERT(std::abs(place->position.frame.rotation.norm() - 1) < 1e-4F);
        },
        3000);
}

}  // namespace
}  // namespace acdream
