#include "fixture.hpp"
#include "practice_server.hpp"

#include <acdream/net/capture.hpp>
#include <acdream/net/detail/listener.hpp>

namespace acdream::test {
namespace {

using NoWindow = EndToEnd;

bool welcomed(const Program& client) {
    return eventually([&] { return client.out_so_far().contains("Welcome"); });
}

TEST_F(NoWindow, TheDemoIsDrawnFromBehindTheCharacter) {
    const Outcome outcome = Program{"acdream", quick({"--offscreen"})}.wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("entered the world as Wayfarer"));
    EXPECT_LT((last_eye().frame.origin - demo::places::square.position().frame.origin).norm(), 5);
    EXPECT_GT(mean_brightness(picture()), 40);
    EXPECT_FALSE(exists(settings_file));
}

TEST_F(NoWindow, ThePracticeServerEndsEvenIfTheClientIsKilled) {
    const std::string log = (scratch / "log").string();
    const std::string program = (std::filesystem::path{ACDREAM_DEMO_DIR}.parent_path() / "acdream").string();
    Program client{"/bin/sh", {"-c", R"(exec "$0" --headless 2>"$1")", program, log}};
    ASSERT_TRUE(welcomed(client));
    const std::string said = read_file(log);
    const std::string_view host = "127.0.0.1:";
    const auto port = static_cast<std::uint16_t>(std::stoi(said.substr(said.find(host) + host.size())));
    EXPECT_FALSE(net::LoopbackPorts::open(port));
    client.kill();
    EXPECT_TRUE(eventually([&] { return net::LoopbackPorts::open(port).has_value(); }));
}

TEST_F(NoWindow, ASignalLogsOffAndThePasswordIsNowhere) {
    const PracticeServer server;
    server.name_in_environment("ann", "sesame-42");
    const auto capture = scratch / "play.pcap";
    Program client{"acdream", {"--headless", "--character", " ANN ", "--record", capture.string()}};
    ASSERT_TRUE(welcomed(client));
    client.interrupt();
    const Outcome outcome = client.wait();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err,
                testing::ContainsRegex(
                    "smoke plugin enabled.*entered the world as Ann.*logged off.*smoke plugin disabled"));
    EXPECT_THAT(outcome.out + outcome.err + read_file(capture), Not(HasSubstr("sesame")));
    int messages = 0;
    EXPECT_TRUE(net::read_capture(capture, {.message = [&](const net::CapturedMessage&) { ++messages; }}));
    EXPECT_GT(messages, 20);

    setenv("ACDREAM_TEST_PASS", "barley", 1);
    const Outcome refused = run("acdream", "--headless");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("password"));
}

TEST_F(NoWindow, ThePasswordComesFromTheInputAndAMissingCharacterIsNamed) {
    const PracticeServer server;
    const Outcome silent = run("acdream", "--headless", "--server", server.address, "--account", "ann");
    EXPECT_EQ(silent.status, 1);
    EXPECT_THAT(silent.err, HasSubstr("no password"));

    const auto program = std::filesystem::path{ACDREAM_DEMO_DIR}.parent_path() / "acdream";
    const Outcome outcome = run("/bin/sh", "-c", R"(printf 'sesame\r\n' | "$0" "$@")", program, "--headless",
                                "--server", server.address, "--account", "ann", "--character", "Bob");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, testing::ContainsRegex("as Bob.*: Ann"));
}

TEST_F(NoWindow, SavedDatsComeAfterNamedOnesAndBeforeTheDemo) {
    const auto save = [&](const std::string& folder) {
        create_directories(settings_file.parent_path());
        write_file(settings_file, R"({"version": 1, "dat_folder": ")" + folder + "\"}");
    };
    save(ACDREAM_DEMO_DIR);
    const Outcome viewed = Program{"acdream", quick({"--offscreen"})}.wait();
    EXPECT_EQ(viewed.status, 0);
    EXPECT_GT(last_eye().frame.origin.z(), demo::town_height + 30) << "with dats it is the viewer";
    EXPECT_THAT(run("acdream", "--headless").err, HasSubstr("--server"));

    save((scratch / "gone").string());
    const Outcome refused = run("acdream", "--offscreen");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, testing::ContainsRegex("gone.*settings.json"));
    EXPECT_EQ((Program{"acdream", quick({ACDREAM_DEMO_DIR, "--offscreen"})}.wait().status), 0);
}

TEST_F(NoWindow, DatsInTheWorkingFolderComeAfterNamedOnesAndBeforeSavedOnes) {
    const auto folder = scratch / "Asheron's Call";
    create_directories(folder);
    create_directories(settings_file.parent_path());
    write_file(settings_file, R"({"dat_folder": "/gone"})");
    const auto program = std::filesystem::path{ACDREAM_DEMO_DIR}.parent_path() / "acdream";
    const auto error_output = [&](const auto&... words) {
        return run("/bin/sh", "-c", R"(cd "$0" && exec "$@")", folder, program, "--headless", words...).err;
    };
    EXPECT_THAT(error_output(), HasSubstr("/gone"));
    create_symlink(std::filesystem::path{ACDREAM_DEMO_DIR} / "client_portal.dat",
                   folder / "Client_Portal.DAT");
    EXPECT_THAT(error_output(), HasSubstr("no client_cell_1.dat"));
    create_symlink(std::filesystem::path{ACDREAM_DEMO_DIR} / "client_cell_1.dat",
                   folder / "CLIENT_CELL_1.DAT");
    EXPECT_THAT(error_output(), HasSubstr("with your own dats"));
    EXPECT_THAT(error_output("/named"), HasSubstr("/named"));
    setenv("ACDREAM_DAT_DIR", "/variable", 1);
    EXPECT_THAT(error_output(), HasSubstr("/variable"));
}

}  // namespace
}  // namespace acdream::test
