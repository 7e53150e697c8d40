#include "sample_dats.hpp"

namespace acdream::test {
namespace {

class Acworld : public SampleDats {
protected:
    [[nodiscard]] Outcome heights(std::string_view points) const {
        write_file(work / "points.txt", points);
        return run("acworld", "height", dats, "--points", work / "points.txt");
    }
};

TEST_F(Acworld, ExitsWith0ForHelpAnd2ForWrongUsage) {
    for (const char* tool : {"acworld", "acdat"}) {
        EXPECT_THAT(run(tool, "--help").out, HasSubstr("--version"));
        EXPECT_EQ(run(tool, "--version").out, ACDREAM_VERSION "\n");
        EXPECT_THAT(run(tool), ExitsWith(2, "A command is required"));
        EXPECT_THAT(run(tool, "dance"), ExitsWith(2, "dance"));
    }
    EXPECT_THAT(run("acworld", "terrain", "--help"), Succeeds());
    EXPECT_THAT(run("acworld", "terrain", dats), ExitsWith(2, "BLOCK"));
    EXPECT_THAT(run("acworld", "terrain", dats, "Holt{}burg"), ExitsWith(2, "Holt{}burg"));
}

TEST_F(Acworld, NamesWhatIsMissing) {
    EXPECT_THAT(run("acworld", "terrain", work.path(), "a9b4"), ExitsWith(1, "client_portal.dat"));
    EXPECT_THAT(run("acworld", "terrain", dats, "1234"), ExitsWith(1, "0x1234"));
    EXPECT_THAT(run("acworld", "scenery", dats, "1234"), ExitsWith(1, "0x1234"));
    EXPECT_THAT(run("acworld", "height", dats, "--points", work / "absent"), ExitsWith(1, "absent"));
    EXPECT_THAT(run("acworld", "height", dats, "--points", work.path()), ExitsWith(1, "cannot be read"));
}

TEST_F(Acworld, PrintsTrianglesAndLayers) {
    const auto terrain = json_of(run("acworld", "terrain", dats, "a9b4", "--json"));
    EXPECT_EQ(terrain.at("triangles").as_array().size(), 128U);
    EXPECT_EQ(terrain.at("triangles").at(0).at(1), boost::json::parse("[24,0,6]"));
    EXPECT_EQ(terrain.at("cells").at(0), boost::json::parse(R"({"x":0,"y":0,"base":"0x05000002","roads":[],
        "overlays":[{"texture":"0x05000003","alpha":"0x05000004","rotation":3}]})"));
    EXPECT_THAT(run("acworld", "terrain", dats, "a9b4").out, HasSubstr("6.0/01"));
}

TEST_F(Acworld, PrintsScenery) {
    EXPECT_EQ(
        json_of(run("acworld", "scenery", dats, "0xA9B4", "--json")),
        boost::json::parse(
            R"({"objects":[{"model":"0x01000001","position":[24,24,6],"rotation":[1,0,0,0],"scale":1.1}]})"));
    EXPECT_EQ(json_of(run("acworld", "scenery", dats, "0200", "--json")),
              boost::json::parse(R"({"objects":[]})"));
}

TEST_F(Acworld, ReadsPointsAsPeopleTypeThem) {
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string_view{"0xA9B4 6 0\r\n0xA9B4 192 192\r\n"}) utf16 += {letter, '\0'};
    for (const std::string_view points : std::initializer_list<std::string_view>{
             "0xA9B4 6 0\n0xA9B4 192 192\n",
             "\xEF\xBB\xBF# Two points\r\n\r\n  a9b4\t+6.0\t0 \r\nA9B4, 1.92e2, 192 # the corner",
             "block;x;y\n;;\na9b4;6,0;0\na9b4 192,0 192,0", "\"a9b4\",\"6,0\",\"0\"\n,,\na9b4,192,192,",
             "0xA9B40001 [6 0 99] 1 0 0 0\na9b4 192 192", "0XA9B4001F 6 0\rA9B4 192 192\r", utf16}) {
        EXPECT_EQ(heights(points).out, "1.5\n48\n") << points;
    }
}

TEST_F(Acworld, TakesMapCoordinatesAsPoints) {
    const Outcome outcome = heights("42,1N 33,6E\n42.1N, 33.6E\na9b4 84 12\n");
    EXPECT_THAT(outcome, Succeeds());
    EXPECT_EQ(outcome.out, "21\n21\n21\n");
}

TEST_F(Acworld, TakesAnyOutdoorPlaceAsAPoint) {
    for (const char* line : {"0xA9B40019 84 7.1 94", "0xA9B40019\t84\t7.1\t94", "0xA9B40019,84,7,94,1,0,0,0",
                             "0xA9B40019 (84, 7.1, 94)", "| 0xA9B40019 | 84 | 7.1 | 94 |", "0xA9B40019",
                             "0xA9B40019 <84,7.1, 94>", "0xA9B4 42.1N 33.6E", "2847146009 84 7.1 94"}) {
        const Outcome outcome = heights(line);
        EXPECT_THAT(outcome, Succeeds()) << line;
        EXPECT_EQ(outcome.out, "21\n") << line;
    }
    EXPECT_THAT(run("acworld", "--help").out, HasSubstr("height of the terrain"));
}

TEST_F(Acworld, NamesTheLineOfABadPointAndAnswersTheOthers) {
    for (const auto& [line, cause] : {std::pair{"a9b4 1", "expected BLOCK X Y"},
                                      {"a9b4,1,5,2,5", "expected BLOCK X Y"},
                                      {"x y block", "is not a place"},
                                      {"at 0x02000100 [1 2 3]", "no point outdoors"},
                                      {"a9b4 1,5", "expected BLOCK X Y"},
                                      {"a9b4 1 193", "193 is not between"},
                                      {"0xA9B40019 nan nan", "'nan' is not a number"},
                                      {"0xA9B40019 84", "has 1 number"},
                                      {"a9b4 ,5 ,5", "is 0.5 or 5"},
                                      {"a9b4 nan 1", "'nan' is not a number"},
                                      {"1234 1 1", "0x1234"}}) {
        const Outcome outcome = heights(std::string{"a9b4 6 0\n"} + line + "\na9b4 192 192");
        EXPECT_THAT(outcome, AllOf(ExitsWith(1, "points.txt, line 2"), ExitsWith(1, cause)));
        EXPECT_EQ(outcome.out, "1.5\nnull\n48\n") << line;
    }
}

}  // namespace
}  // namespace acdream::test
