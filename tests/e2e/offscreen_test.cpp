#include "fixture.hpp"
#include "support/world_folder.hpp"

#include <fstream>

namespace acdream::test {
namespace {

class Offscreen : public EndToEnd {
protected:
    Outcome attempt(Words more) const {
        more.emplace_back("--offscreen");
        return Program{"acdream", quick(more)}.wait();
    }
    dat::Image shoot(Words more) const {
        more.emplace_back("--view");
        const Outcome outcome = attempt(more);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return picture();
    }
};

struct OneBlock : WorldFolder {
    explicit OneBlock(LandblockId block) {
        add(dat::Landblock{.id = block});
        save();
    }
};

TEST_F(Offscreen, HelpAndVersionGoToStandardOutput) {
    for (const char* program : {"acdream", "terrain_viewer", "model_viewer"}) {
        const Outcome help = run(program, "--help");
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("DAT_DIR"));
        EXPECT_EQ(run(program, "--version").out, ACDREAM_VERSION "\n");
    }
}

TEST_F(Offscreen, WrongUsageExitsTwoAndNamesTheFlag) {
    for (const Words& wrong : std::vector<Words>{{"--teapot"},
                                                 {"-h"},
                                                 {"--view", "--offline"},
                                                 {"--radius"},
                                                 {"--radius", "-1"},
                                                 {"--radius", "255"},
                                                 {"--radius", "3.5"},
                                                 {"--size", "1280"},
                                                 {"--size", "0x720"},
                                                 {"--size", "99999x1"},
                                                 {"--at", "Holtburg {}"},
                                                 {"--time", "25:00"},
                                                 {"--frames", "0"},
                                                 {"--textures", "fast"},
                                                 {"--gpu-budget", "lots"},
                                                 {"--server", "127.0.0.1:port"},
                                                 {"--server", "127.0.0.1:65535"},
                                                 {"--server", ":9000"},
                                                 {"--server", "127.0.0.1", "--view"},
                                                 {"--account", "ann"},
                                                 {"--character", " "},
                                                 {"--headless", "--offscreen"},
                                                 {"--stats", ""}}) {
        const Outcome outcome = Program{"acdream", wrong}.wait();
        EXPECT_EQ(outcome.status, 2) << wrong.front();
        EXPECT_THAT(outcome.err, HasSubstr(wrong.front()));
    }
    setenv("ACDREAM_STREAM_RADIUS", "far", 1);
    const Outcome outcome = run("acdream");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("ACDREAM_STREAM_RADIUS"));
}

// There is no display, so a client that got as far as its window would complain of that instead.
TEST_F(Offscreen, BadDatsExitOneBeforeAnyWindow) {
    const auto expect_refusal = [](const Outcome& outcome, const std::string& named) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(named));
        EXPECT_THAT(outcome.err, Not(HasSubstr("window")));
    };
    expect_refusal(run("acdream", scratch / "nowhere"), "nowhere");
    expect_refusal(run("acdream", scratch.path()), "client_portal.dat");
    for (const char* name : {"client_portal.dat", "client_cell_1.dat"}) {
        const OneBlock dats{{0xA9B4}};
        const std::string whole = read_file(dats / name);
        for (const std::string& spoilt :
             {std::string{}, whole.substr(0, whole.size() / 2), std::string(whole.size(), 'x')}) {
            write_file(dats / name, spoilt);
            expect_refusal(run("acdream", dats.path()), name);
        }
    }
    expect_refusal(run("acdream", "--at", "0xA9B4FF00 [1 2 3]"), "0xA9B4FF00");
    expect_refusal(run("acdream", "--screenshot", scratch / "nowhere" / "a.png"), "a.png");
    setenv("ACDREAM_DAT_DIR", (scratch / "nowhere").c_str(), 1);
    expect_refusal(run("acdream"), "nowhere");
}

TEST_F(Offscreen, WithNoDisplayItSaysWhatToDoAndKeepsOldFiles) {
    write_file(picture_file, "precious");
    const Outcome outcome = Program{"acdream", quick({})}.wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("--offscreen"));
    EXPECT_EQ(read_file(picture_file), "precious");
    EXPECT_FALSE(std::filesystem::exists(stats_file));
}

TEST_F(Offscreen, FlagsComeBeforeTheEnvironment) {
    const OneBlock first{{0x1010}};
    const OneBlock second{{0x2020}};
    setenv("ACDREAM_DAT_DIR", first.path().c_str(), 1);
    shoot({});
    EXPECT_EQ(last_eye().cell.block(), LandblockId{0x1010});
    shoot({second.path().string()});
    EXPECT_EQ(last_eye().cell.block(), LandblockId{0x2020});
    EXPECT_THAT(attempt({"--offline"}).err, HasSubstr("no human"));

    setenv("ACDREAM_DAT_DIR", "", 1);
    setenv("ACDREAM_STREAM_RADIUS", " 1\r\n", 1);
    EXPECT_EQ(run("acdream", "--view", "--offscreen", "--size", "64x64", "--stats", stats_file).status, 0);
    EXPECT_EQ(figure("/landblocks"), 9);
    shoot({});
    EXPECT_EQ(figure("/landblocks"), 1);
}

TEST_F(Offscreen, TheHorizonComesByFlagOrSetting) {
    shoot({"--horizon"});
    EXPECT_EQ(figure("/landblocks"), 65025);
    EXPECT_EQ(figure("/gl_calls/terrain"), 6);
    EXPECT_GT(figure("/drawn/far_landblocks"), 0);
    EXPECT_GT(figure("/drawn/far_triangles"), 0);

    std::filesystem::create_directories(settings_file.parent_path());
    std::ofstream{settings_file} << R"({"version": 1, "horizon": true})";
    shoot({});
    EXPECT_EQ(figure("/landblocks"), 65025);
}

TEST_F(Offscreen, WritesTheFrameAndTheStatistics) {
    const dat::Image town = shoot({"--view", "--radius", "2", "--size", "200X100", "--frames", "4",
                                   "--textures", "Arrays", "--gpu-budget", "256"});
    EXPECT_EQ(town.width, 200);
    EXPECT_EQ(town.height, 100);
    EXPECT_GT(count_pixels(town, [](Pixel p) { return p.green > p.red + 20 && p.green > p.blue + 20; }),
              2000);
    EXPECT_EQ(figure("/frames"), 4);
    EXPECT_EQ(figure("/landblocks"), 25);
    EXPECT_GT(figure("/instances"), 1000);
    EXPECT_THAT(figure("/gl_calls/terrain"), testing::AllOf(testing::Gt(0), testing::Le(6)));
    EXPECT_THAT(figure("/gl_calls/objects"), testing::AllOf(testing::Gt(0), testing::Le(12)));
    EXPECT_GT(figure("/gl_calls/frame"), figure("/gl_calls/terrain") + figure("/gl_calls/objects"));
    EXPECT_LE(figure("/gpu_bytes"), 256 << 20);
    EXPECT_GE(figure("/cpu_ms/p99"), figure("/cpu_ms/median"));
    for (const char* positive : {"/gpu_bytes", "/first_frame_ms", "/cpu_ms/median", "/gpu_ms/median"})
        EXPECT_GT(figure(positive), 0) << positive;
}

TEST_F(Offscreen, EvenOneFrameHasAGpuTime) {
    shoot({});
    EXPECT_EQ(figure("/frames"), 1);
    EXPECT_THAT(figure("/gpu_ms/median"),
                testing::AllOf(testing::Gt(0), testing::Lt(300'000)));  // A test's limit.
}

TEST_F(Offscreen, TheSameFlagsGiveTheSameFrameAndTimeMovesIt) {
    const std::string fountain = to_string(demo::places::fountain.position(1.6F));
    const dat::Image first = shoot({"--at", fountain, "--radius", "1", "--frames", "2"});
    EXPECT_TRUE(first.rgba == shoot({"--at", fountain, "--radius", "1", "--frames", "2"}).rgba);
    EXPECT_FALSE(first.rgba == shoot({"--at", fountain, "--radius", "1", "--frames", "6"}).rgba);
}

TEST_F(Offscreen, NightIsDarkerThanNoon) {
    EXPECT_LT(mean_brightness(shoot({"--time", "00:30"})), 0.6 * mean_brightness(shoot({"--time", "12:00"})));
}

TEST_F(Offscreen, AtTakesAnExactPlaceOrADungeon) {
    const std::string cellar = to_string(demo::places::inn_cellar.position(1.5F));
    shoot({"--at", "Your location is: " + cellar});
    EXPECT_EQ(to_string(last_eye()), cellar);
    shoot({"--at", to_string(demo::dungeon_block)});
    EXPECT_EQ(last_eye().cell, demo::places::dungeon.cell);
    EXPECT_EQ(figure("/landblocks"), 0);
    EXPECT_GT(figure("/drawn/rooms"), 1);
}

TEST_F(Offscreen, PluginsRunInEveryMode) {
    for (const char* mode : {"--view", "--offline"}) {
        EXPECT_THAT(
            attempt({mode}).err,
            testing::ContainsRegex("smoke plugin initialized.*smoke plugin enabled.*"
                                   "loaded plugin acdream.smoke \\(Smoke Plugin\\).*smoke plugin disabled"));
    }
}

TEST_F(Offscreen, APluginsOwnFolderMayBeNamedAndAMissingOneIsReported) {
    std::filesystem::create_directories(scratch / "one");
    write_file(scratch / "one" / "plugin.json", "{");
    EXPECT_THAT(attempt({"--plugins", (scratch / "one" / "").string()}).err, HasSubstr("one/plugin.json"));
    EXPECT_THAT(attempt({"--plugins", (scratch / "two").string()}).err,
                HasSubstr("two: there is no such folder"));
}

TEST_F(Offscreen, TheUsersPluginsLoadAsWellAsTheBuiltInOnes) {
    const auto folder = scratch / "data" / "acdream" / "plugins" / "mine";
    std::filesystem::create_directories(folder);
    write_file(folder / "plugin.json", "{");
    EXPECT_THAT(attempt({}).err, testing::AllOf(HasSubstr("mine/plugin.json"), HasSubstr("smoke")));
}

TEST_F(Offscreen, ABadPluginIsLoggedAndTheClientRuns) {
    std::filesystem::create_directories(scratch / "plugins" / "broken");
    write_file(scratch / "plugins" / "broken" / "plugin.json", "{");
    const Outcome outcome = attempt({"--plugins", (scratch / "plugins").string()});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("plugin.json"));
    EXPECT_THAT(outcome.err, Not(HasSubstr("smoke")));
}

}  // namespace
}  // namespace acdream::test
