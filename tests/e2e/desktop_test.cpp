#include "practice_server.hpp"
#include "window_driver.hpp"

#include <chrono>
#include <list>

namespace acdream::test {
namespace {

struct DesktopUse : EndToEnd {
    void save(const std::string& settings) const {
        create_directories(settings_file.parent_path());
        write_file(settings_file, settings);
    }
    [[nodiscard]] boost::json::value saved(const std::string& pointer) const {
        boost::system::error_code absent;
        const auto document = boost::json::parse(read_file(settings_file), absent);
        const auto* found = document.find_pointer(pointer, absent);
        return found != nullptr ? *found : nullptr;
    }
    [[nodiscard]] Words launched(const char* account, Words more = {}) const {
        more.insert(more.end(), {"-a", account, "-v", "-open sesame", "-h", server.address, "-rodat", "off"});
        more.insert(more.end(), {"--character", account});
        return more;
    }

    /// Bob falls silent only now. Once the server has dropped him, it would have dropped a silent Ann too.
    void outlives_the_timeout(const std::function<void(WindowDriver&)>& hide) {
        const auto tick_count = scratch / "ticks";
        setenv("TICK_COUNT_FILE", tick_count.c_str(), 1);
        WindowDriver driver{report, launched("ann", {"--plugins", ACDREAM_PROBE_PLUGINS})};
        Program bob{"acdream", launched("bob", {"--headless"})};
        driver.wait_for("object", "Bob");
        ASSERT_TRUE(driver.desktop.titled("Ann"));
        hide(driver);
        driver.act("sleep 0", 10);
        const auto swaps = read_file(swap_count);
        const auto ticks = file_size(tick_count);
        bob.kill();
        driver.wait_for_no("object", "Bob");
        EXPECT_TRUE(driver.sees("stage", "playing"));
        EXPECT_EQ(read_file(swap_count), swaps);
        EXPECT_GT(file_size(tick_count), ticks + 10);

        driver.desktop.close_window();
        ASSERT_TRUE(eventually([&] { return !driver.client.running(); }));
        const Outcome outcome = driver.client.wait();
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr("logged off"));
    }
    void watch_swaps() const {
        setenv("LD_PRELOAD", ACDREAM_SWAP_SHIM, 1);
        setenv("SWAP_COUNT_FILE", swap_count.c_str(), 1);
        setenv("SWAP_GATE_FILE", swap_gate.c_str(), 1);
    }
    ~DesktopUse() override { unsetenv("LD_PRELOAD"); }

    PracticeServer server{{ACDREAM_DEMO_DIR, "--port", "0", "--timeout", "8"}};
    std::filesystem::path report = scratch / "report";
    std::filesystem::path swap_count = scratch / "swaps", swap_gate = scratch / "gate";
};

TEST_F(DesktopUse, ALaunchersCommandLineLogsInAndThePasswordIsNowhere) {
    // The server's own dats come before those of the last login.
    save(fmt::format(R"({{"dat_folder": "/gone", "chat_log": true, "servers": {{"{}":
        {{"name": "../Frost %s", "dat_folder": "{}"}}}}}})",
                     server.address, ACDREAM_DEMO_DIR));
    const auto capture = scratch / "play.pcap";
    WindowDriver driver{
        report, {"-a", "ann", "-v", "sesame", "-h", server.address, "-rodat", "on", "--record", capture}};
    driver.wait_for("stage", "choosing");
    driver.act("sleep 0");
    driver.press("Return");
    EXPECT_TRUE(driver.desktop.titled("Ann - ../Frost %s - "));
    driver.wait_for("chat", "Welcome");
    driver.client.interrupt();
    const Outcome outcome = driver.client.wait();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(saved("/servers/" + server.address + "/accounts/0"), "ann");
    const auto folder = data_folder / "chat" / ("127.0.0.1+" + server.address.substr(10));
    EXPECT_THAT(read_file(folder / "ann.log"), testing::ContainsRegex(":[0-9][0-9] Welcome"));
    EXPECT_THAT(outcome.out + outcome.err + read_file(capture) + read_file(settings_file) + read_file(report),
                Not(HasSubstr("sesame")));
}

TEST_F(DesktopUse, NoMistakeOnALaunchersLineShowsThePassword) {
    const Outcome older = run("acdream", "-h", "127.0.0.1", "-p", server.address.substr(10), "-a",
                              "ann:sesame", "-rodat", "off", "--headless", "--frames", "1");
    EXPECT_THAT(older.err, testing::AllOf(HasSubstr("entered the world as Ann"), Not(HasSubstr("sesame"))));
    for (Words words : std::vector<Words>{{"-a", "ann", "-v", "open", "sesame"},
                                          {"-a", "ann", "-v", "open", "-sesame"},
                                          {"-a", "ann", "-v", "open", "--sesame"},
                                          {"-a", "ann:open", "sesame"},
                                          {"-a", "ann", "-vsesame"},
                                          {"-a", "-v", "sesame"},
                                          {"-v", "sesame"},
                                          {"-a", "ann", "-p", "sesame"},
                                          {"-a", "ann", "-glsticketdirect", "sesame"}}) {
        words.insert(words.end(), {"-h", server.address, "--headless"});
        const Outcome outcome = Program{"acdream", words}.wait();
        EXPECT_EQ(outcome.status, 2) << outcome.err;
        EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("sesame")));
    }
}

TEST_F(DesktopUse, ThreeClientsChangeSettingsAtOnceAndNothingIsLost) {
    std::list<WindowDriver> drivers;
    const std::pair<const char*, const char*> choices[]{
        {"ann", "Invert up and down"}, {"bob", "Keep a log"}, {"cyd", "Volume"}};
    // All read the file before any has written it.
    for (const auto& [account, control] : choices)
        drivers.emplace_back(scratch / account,
                             Words{"--server", server.address, "--account", account, "--character", account});
    auto choice = std::begin(choices);
    for (WindowDriver& driver : drivers) {
        driver.type("sesame");
        driver.press("Return");
        driver.wait_for("stage", "playing");
        driver.press("F11");
        driver.point_at("control", choice++->second);
    }
    for (WindowDriver& driver : drivers) driver.desktop.act("click 1");
    for (WindowDriver& driver : drivers) driver.act("sleep 0", 4);
    for (WindowDriver& driver : drivers) driver.client.kill();

    EXPECT_EQ(saved("/mouse/invert_y"), true);
    EXPECT_EQ(saved("/chat_log"), true);
    EXPECT_NEAR(saved("/volume").as_double(), 0.5, 0.05);
    EXPECT_THAT(saved("/servers/" + server.address + "/accounts").as_array(),
                testing::UnorderedElementsAre("ann", "bob", "cyd"));
}

TEST_F(DesktopUse, AMinimisedClientOutlivesTheServersTimeout) {
    watch_swaps();
    outlives_the_timeout([](WindowDriver& driver) { driver.desktop.minimise_window(); });
}

TEST_F(DesktopUse, SoDoesOneWhoseSwapNeverReturns) {
    watch_swaps();
    outlives_the_timeout([&](WindowDriver& driver) {
        write_file(swap_gate, "");
        driver.act("sleep 0", 10);
        const auto swaps = file_size(swap_count);
        remove(swap_gate);
        driver.wait_until("drawing to go on", [&] { return file_size(swap_count) > swaps + 2; });
        write_file(swap_gate, "");
    });
}

TEST_F(DesktopUse, WithoutTheFocusFramesAreCappedAndTheGameIsNot) {
    save(R"({"background_frame_cap": 1})");
    watch_swaps();
    WindowDriver driver{report, launched("ann")};
    ASSERT_TRUE(driver.desktop.titled("Ann"));
    driver.desktop.take_focus();
    driver.act("sleep 0");
    const auto start = std::chrono::steady_clock::now();
    const auto swaps = [&] { return static_cast<double>(file_size(swap_count)); };
    const double before = swaps();
    driver.act("sleep 0", 70);
    EXPECT_GE(swaps() - before, 1);
    EXPECT_LE(swaps() - before,
              2 + std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
}

TEST_F(DesktopUse, EachCharacterKeepsItsLayout) {
    const auto inventory_of = [&](const char* account, bool moves) {
        WindowDriver driver{scratch / (account + std::to_string(moves)), launched(account)};
        driver.wait_for("stage", "playing");
        driver.press("F12");
        if (moves) {
            driver.point_at("control", "inventory/title");
            for (const char* step : {"mousedown 1", "mousemove 500 140", "mousemove 400 140", "mouseup 1"})
                driver.act(step, 3);
        }
        const int x = std::stoi(driver.wait_for("control", "inventory/title").at(1));
        driver.client.interrupt();
        driver.client.wait();
        return x;
    };
    EXPECT_NEAR(inventory_of("ann", true), 400, 1);
    EXPECT_GT(inventory_of("bob", false), 700);
    EXPECT_NEAR(inventory_of("ann", false), 400, 2);
}

TEST_F(DesktopUse, KeysTakeScreenshotsAndFillTheScreen) {
    Desktop desktop{500, 300};
    Program client{"acdream", quick({"--view"})};
    ASSERT_TRUE(desktop.titled("orbit"));
    desktop.act("key alt+Return");
    EXPECT_TRUE(eventually([&] { return pixel_at(desktop.screen(), 499, 299) != Pixel{}; }));
    desktop.act("key KP_Multiply");
    ASSERT_TRUE(eventually([&] { return exists(data_folder / "screenshots"); }));
    client.interrupt();
    EXPECT_THAT(client.wait().err, Not(HasSubstr("cannot")));
    EXPECT_EQ(saved("/full_screen"), true);
    const dat::Image shot = load_picture(*std::filesystem::directory_iterator{data_folder / "screenshots"});
    ASSERT_EQ(shot.width, 500);
    EXPECT_GT(mean_brightness(shot), 20);
}

}  // namespace
}  // namespace acdream::test
