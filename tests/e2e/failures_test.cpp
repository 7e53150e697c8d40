#include "fixture.hpp"
#include "practice_server.hpp"

// Outputs that cannot be written, input that ends early, and dats that change under the client.

namespace acdream::test {
namespace {

namespace fs = std::filesystem;

class Failures : public EndToEnd {
protected:
    /// Runs a shell script, in which "$0" is the client and "$1" onwards are `arguments`.
    static Outcome shell(const char* script, const auto&... arguments) {
        return run("/bin/bash", "-c", script, ACDREAM_CLIENT, arguments...);
    }
};

TEST_F(Failures, AClosedPipeLogsOffAndExitsOne) {
    const PracticeServer server;
    server.name_in_environment("ann", "sesame");
    const Outcome outcome = shell(R"(yes '/say hi' | "$0" --headless | head -n 1; exit ${PIPESTATUS[1]})");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("logged off.*standard output cannot be written"));
}

TEST_F(Failures, AFullOrClosedStandardOutputExitsOne) {
    for (const char* script :
         {R"("$0" --help >/dev/full)", R"("$0" --version >&-)", R"("$0" --headless >&-)"}) {
        const Outcome outcome = shell(script);
        EXPECT_EQ(outcome.status, 1) << script;
        EXPECT_THAT(outcome.err, HasSubstr("standard output cannot be written")) << script;
    }
}

TEST_F(Failures, TheLastLineNeedsNoNewlineAndALongOneIsIgnored) {
    const Outcome outcome = shell(R"(printf '/say %05000d\n/say the end' 7 | "$0" --headless --frames 45)");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("the end"), Not(HasSubstr("0000"))));
    EXPECT_THAT(outcome.err, HasSubstr("ignored a line"));
}

TEST_F(Failures, AnErrorCannotSteerTheTerminal) {
    const Outcome outcome = run("acdream", "--headless", "--replay", "a\x1B[2J\xC2\x9B\nacdream: b");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("a [2J  acdream: b"));
}

TEST_F(Failures, NoOutputReplacesADatAnInputOrAnotherOutput) {
    const fs::path dats = scratch / "dats", capture = scratch / "play.pcap", link = scratch / "link.png";
    fs::copy(ACDREAM_DEMO_DIR, dats);
    fs::create_hard_link(dats / "client_cell_1.dat", link);
    write_file(capture, "kept");
    write_file(scratch / "plugin.json", "kept");
    write_file(scratch / "plugin.so", "kept");
    const std::string cell = read_file(link);
    for (Words words : std::vector<Words>{{"--view", "--screenshot", link},
                                          {"--view", "--stats", dats / "." / "client_cell_1.dat"},
                                          {"--view", "--stats", settings_file},
                                          {"--view", "--stats", stats_file, "--screenshot", stats_file},
                                          {"--record", dats / "client_cell_1.dat"},
                                          {"--report", link},
                                          {"--view", "--stats", scratch / "plugin.json"},
                                          {"--view", "--screenshot", scratch / "plugin.so"},
                                          {"--replay", capture, "--report", capture},
                                          {"--replay", capture, "--screenshot", capture}}) {
        const std::string output = fs::path{words.back()}.filename();
        words.insert(words.begin(), dats);
        const Outcome outcome = Program{"acdream", words}.wait();
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(output + ": will not be written")) << words[1];
    }
    EXPECT_TRUE(read_file(dats / "client_cell_1.dat") == cell);
    EXPECT_EQ(read_file(capture), "kept");
}

TEST_F(Failures, AScreenshotThatDoesNotFitLeavesTheOldOne) {
    write_file(picture_file, "old");
    const Outcome outcome = shell(
        R"(ulimit -f 2; MESA_SHADER_CACHE_DISABLE=true "$0" --view --offscreen --radius 0 --size 320x240 --screenshot "$1")",
        picture_file);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(picture_file + ": cannot be written"));
    EXPECT_EQ(read_file(picture_file), "old");
}

TEST_F(Failures, ACaptureThatDoesNotFitExitsOneAfterPlayingOn) {
    const Outcome outcome =
        shell(R"(ulimit -f 4; "$0" --headless --frames 5 --record "$1")", scratch / "a.pcap");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("entered the world.*acdream: [^\n]*a.pcap"));
}

TEST_F(Failures, ADatThatIsCutLogsOffAndExitsOne) {
    const PracticeServer server;
    server.name_in_environment("ann", "sesame");
    fs::copy(ACDREAM_DEMO_DIR, scratch / "dats");
    Program client{"acdream", {scratch / "dats", "--headless"}};
    ASSERT_TRUE(eventually([&] { return client.out_so_far().contains("Welcome"); }));
    fs::resize_file(scratch / "dats" / "client_portal.dat", 4096);
    const Outcome outcome = client.wait();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("logged off.*client_portal.dat: the file was cut"));
}

TEST_F(Failures, AHeadlessRunNeedsThePluginsThatItWasGiven) {
    fs::create_directories(scratch / "plugins" / "broken");
    EXPECT_THAT(run("acdream", "--headless", "--plugins", scratch / "plugins").err, HasSubstr("no plugin"));
    write_file(scratch / "plugins" / "broken" / "plugin.json", "{");
    const Outcome outcome = run("acdream", "--headless", "--plugins", scratch / "plugins");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, Not(HasSubstr("connecting")));
}

}  // namespace
}  // namespace acdream::test
