#include "desktop/desktop.hpp"
#include "fixture.hpp"

namespace acdream::test {
namespace {

using Windowed = EndToEnd;

/// Events arrive in order, so the program has acted on all that came before.
Outcome escape_from(Program& program, Desktop& desktop) {
    desktop.act("key Escape");
    if (!eventually([&] { return !program.running(); })) program.kill();
    Outcome outcome = program.wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome;
}

/// The width of the panel's title bar, along a row just below its top.
int title_bar_width(const dat::Image& screen, int row) {
    const Pixel color = pixel_at(screen, screen.width / 8, row);
    int width = 0;
    for (int x = 0; x < screen.width / 2; ++x) width += pixel_at(screen, x, row) == color ? 1 : 0;
    return width;
}

TEST_F(Windowed, OpensAt1280By720TimesTheScaleAndEscapeQuits) {
    for (const int scale : {1, 2}) {
        Desktop desktop{1280 * scale, 720 * scale, 96 * scale};
        Program client{"acdream", {"--radius", "0", "--at", "0x0101"}};
        ASSERT_TRUE(desktop.titled("orbit"));
        EXPECT_THAT(desktop.act("getwindowgeometry WINDOW"),
                    HasSubstr(scale == 1 ? "1280x720" : "2560x1440"));
        EXPECT_TRUE(eventually([&] {
            return std::abs(title_bar_width(desktop.screen(), 8 * scale) - 312 * scale) < 8 * scale;
        }));
        EXPECT_NE(pixel_at(desktop.screen(), 1280 * scale - 1, 720 * scale - 1), Pixel{});
        EXPECT_THAT(escape_from(client, desktop).err, HasSubstr("smoke plugin disabled"));
    }
}

TEST_F(Windowed, TheFrameFollowsTheWindowsSize) {
    Desktop desktop{500, 300};
    Program client{"acdream", quick({"--view"})};
    ASSERT_TRUE(desktop.titled("orbit"));
    EXPECT_EQ(pixel_at(desktop.screen(), 499, 299), Pixel{});
    desktop.act("windowsize WINDOW 1 1 windowsize WINDOW 500 300");
    EXPECT_TRUE(eventually([&] { return pixel_at(desktop.screen(), 499, 299) != Pixel{}; }));
    escape_from(client, desktop);
    EXPECT_EQ(picture().width, 500);
    EXPECT_EQ(picture().height, 300);
}

TEST_F(Windowed, ALeftDragOrbitsAndTheWheelComesNearer) {
    Desktop desktop{320, 240};
    Program client{"acdream", quick({"--view"})};
    ASSERT_TRUE(desktop.titled("orbit"));
    desktop.act("mousemove 60 150 mousedown 1 mousemove 160 150 mousemove 240 150 mouseup 1 click --repeat 4 "
                "--delay 1 4");
    escape_from(client, desktop);
    EXPECT_NEAR(heading_of(last_eye().frame.rotation), 45, 0.1);
    EXPECT_LT(last_eye().frame.origin.x(), 70);
    EXPECT_LT(last_eye().frame.origin.z(), demo::town_height + 20);
}

TEST_F(Windowed, AClickOutlinesAnObjectAndF2ShowsTheCell) {
    Desktop desktop{640, 480};
    Program client{"acdream",
                   quick({"--size", "640x480", "--at", to_string(demo::places::square.position(2))})};
    ASSERT_TRUE(desktop.titled("fly"));
    const auto shows = [&](Pixel color) {
        return count_pixels(desktop.screen(), [&](Pixel p) { return p == color; }) > 100;
    };
    const Pixel outline{0xFF, 0xE0, 0x20};
    const Pixel cell{0x30, 0xFF, 0xFF};
    EXPECT_FALSE(shows(outline) || shows(cell));
    EXPECT_TRUE(eventually([&] {
        desktop.act("mousemove 258 250 click 1");  // Again, if the statue has not loaded yet.
        return shows(outline);
    }));
    desktop.act("key F2");
    EXPECT_TRUE(eventually([&] { return shows(cell); }));
    escape_from(client, desktop);
}

TEST_F(Windowed, KeysWalkIntoAHouseAndDownToItsCellar) {
    for (const std::string mode : {"play", "walk"}) {
        Desktop desktop{320, 240};
        Program client{"acdream",
                       quick({"--offline", "--at", to_string(demo::places::inn_outside.position())})};
        ASSERT_TRUE(desktop.titled(to_string(demo::places::inn_outside.cell)));
        if (mode == "walk") desktop.act("key 3");
        ASSERT_TRUE(desktop.titled(mode));
        desktop.act("keydown w");
        EXPECT_TRUE(desktop.titled(to_string(demo::places::inn_cellar.cell))) << mode;
        desktop.act("keyup w");
        escape_from(client, desktop);
        EXPECT_TRUE(last_eye().cell.indoors());
        EXPECT_GT(mean_brightness(picture()), 20);
    }
}

TEST_F(Windowed, FramesOrCtrlCEndTheRunInGoodOrder) {
    Desktop desktop{320, 240};
    {
        Program client{"acdream", quick({"--view"})};
        ASSERT_TRUE(desktop.titled("orbit"));
        client.interrupt();
        const Outcome outcome = client.wait();
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr("smoke plugin disabled"));
        EXPECT_EQ(picture().width, 320);
    }
    EXPECT_EQ((Program{"acdream", quick({"--view", "--frames", "3", "--radius", "1"})}.wait().status), 0);
    EXPECT_EQ(figure("/frames"), 3);
    EXPECT_EQ(figure("/landblocks"), 9);
}

TEST_F(Windowed, TheTownIsHeard) {
    const auto recording = scratch / "sound.wav";
    write_file(scratch / "alsoft.conf",
               "[general]\nsample-type=float32\n[wave]\nfile=" + recording.string() + "\n");
    setenv("ALSOFT_CONF", (scratch / "alsoft.conf").c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    Desktop desktop{320, 240};
    Program client{"acdream", quick({"--at", to_string(demo::places::fountain.position(1.6F))})};
    ASSERT_TRUE(desktop.titled("fly"));
    constexpr std::size_t header_bytes = 128;
    EXPECT_TRUE(eventually(
        [&] { return read_file(recording).find_first_not_of('\0', header_bytes) != std::string::npos; }));
    escape_from(client, desktop);
}

TEST_F(Windowed, TheSamplesDrawAndEscapeQuitsThem) {
    {
        Desktop desktop{1280, 720};
        Program viewer{"terrain_viewer", {ACDREAM_DEMO_DIR}};
        ASSERT_TRUE(desktop.titled("terrain_viewer"));
        EXPECT_TRUE(eventually([&] {
            return count_pixels(desktop.screen(), [](Pixel p) { return p.green > p.blue + 30; }) > 100'000;
        }));
        escape_from(viewer, desktop);
    }
    Desktop desktop{1280, 720};
    Program viewer{"model_viewer", {ACDREAM_DEMO_DIR, "2000020"}};
    ASSERT_TRUE(desktop.titled(to_string(demo::ids::oak)));
    EXPECT_TRUE(eventually([&] {
        return count_pixels(desktop.screen(), [](Pixel p) { return p.green > p.blue + 30; }) > 10'000;
    }));
    escape_from(viewer, desktop);
    EXPECT_EQ(run("model_viewer", ACDREAM_DEMO_DIR, "0x0200FFFF").status, 1);
    EXPECT_EQ(run("model_viewer", ACDREAM_DEMO_DIR, "oak").status, 2);
}

}  // namespace
}  // namespace acdream::test
