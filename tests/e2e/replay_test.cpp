#include "window_driver.hpp"

namespace acdream::test {
namespace {

class Replaying : public EndToEnd {
protected:
    /// Records a short visit to the demo, and gives its chat.
    std::string record(const char* frames) {
        const Outcome live = run("acdream", "--headless", "--frames", frames, "--record", capture);
        EXPECT_EQ(live.status, 0) << live.err;
        return live.out;
    }

    std::string capture = (scratch / "visit.pcap").string();
};

TEST_F(Replaying, HeadlessPrintsTheChatOfTheLiveRunAndRunsPlugins) {
    const std::string chat = record("30");
    namespace fs = std::filesystem;
    fs::create_directory(scratch / "plugins");
    fs::copy(ACDREAM_SAMPLE_PLUGINS "/chat_logger", scratch / "plugins" / "chat_logger");
    const Outcome replayed =
        run("acdream", "--headless", "--replay", capture, "--plugins", scratch / "plugins");
    EXPECT_EQ(replayed.status, 0);
    EXPECT_NE(chat, "");
    EXPECT_EQ(replayed.out, chat);
    std::string logged;
    for (const auto& entry : fs::recursive_directory_iterator{scratch.path()})
        if (entry.path().string().ends_with("-replay.log")) logged += read_file(entry.path());
    EXPECT_THAT(logged, HasSubstr("Welcome to the practice world"));
}

TEST_F(Replaying, RecordingKeepsTheEarlierCaptureAndSaysSo) {
    record("5");
    const std::string earlier = read_file(capture);
    EXPECT_THAT(run("acdream", "--headless", "--frames", "5", "--record", capture).err,
                HasSubstr("visit.1.pcap"));
    EXPECT_TRUE(read_file(scratch / "visit.1.pcap") == earlier);
}

TEST_F(Replaying, OffscreenGivesTheSameFrameEachTime) {
    record("60");
    const Words flags = quick({"--offscreen", "--replay", capture, "--seek", "0:01.5"});
    ASSERT_EQ(Program("acdream", flags).wait().status, 0);
    const dat::Image first = picture();
    EXPECT_NEAR((last_eye().frame.origin - demo::places::square.position().frame.origin).norm(), 3.6, 0.2);
    ASSERT_EQ(Program("acdream", flags).wait().status, 0);
    EXPECT_TRUE(picture().rgba == first.rgba);
}

TEST_F(Replaying, SaysWhatIsWrong) {
    write_file(capture, "This is no capture at all, however long it goes on.");
    const Outcome bad = run("acdream", "--replay", capture);
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.err, HasSubstr("visit.pcap: not a pcap"));
    for (const char* time : {"", "soon", "-1", "1:", "1:2:3:4", "nan"})
        EXPECT_EQ(run("acdream", "--replay", capture, "--seek", time).status, 2) << time;
    EXPECT_EQ(run("acdream", "--seek", "1").status, 2);
    EXPECT_EQ(run("acdream", "--replay", capture, "--server", "127.0.0.1").status, 2);
}

TEST_F(Replaying, AWindowPausesSeeksAndFlies) {
    record("150");
    WindowDriver driver{scratch / "report", {"--replay", capture, "--seek", "1:00"}};
    driver.wait_for("stage", "leaving");
    driver.wait_for("control", "replay/Play");
    for (int halvings = 0; halvings < 4; ++halvings) driver.press("Down");
    driver.press("space");
    driver.wait_for("stage", "playing");
    driver.wait_for("control", "replay/Pause");
    driver.press("F12");
    driver.wait_for("control", "inventory/");

    driver.press("space");
    driver.wait_for("control", "replay/Play");
    driver.press("Left");
    driver.wait_for_no("self");
    driver.click("replay/time");
    driver.wait_for("self", "Wayfarer");
    EXPECT_TRUE(driver.sees("control", "replay/Play"));
    driver.wait_for("control", "inventory/");

    const Words self = driver.wait_for("self"), guide = driver.wait_for("object", "Maren");
    driver.click("replay/Fly");
    driver.act("keydown d");
    driver.act("keyup d");
    EXPECT_LT(std::stoi(driver.wait_for("object", "Maren").at(1)), std::stoi(guide.at(1)));
    EXPECT_EQ(driver.wait_for("self"), self);
    driver.press("1");
    driver.wait_for("control", "replay/Fly");
}

}  // namespace
}  // namespace acdream::test
