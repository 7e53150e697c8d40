#include "practice.hpp"
#include "seat.hpp"

namespace acdream::test {
namespace {

class Playing : public EndToEnd {
protected:
    std::filesystem::path report = scratch / "report";
};

void make_a_character(Seat& seat) {
    seat.wait_for("stage", "playing");
    seat.press("shift+Escape");
    seat.wait_for("stage", "choosing");
    seat.click("New character");
    seat.type("Brannock");
    seat.click("Create");
    seat.click("Enter the world");
    seat.wait_for("self", "Brannock");
    seat.wait_for("stage", "playing");
}

void talk(Seat& seat) {
    seat.press("Return");
    seat.type("greetings");
    seat.press("Return");
    seat.wait_for("chat", "You say, \"greetings\"");
    seat.wait_for_no("typing");
    seat.double_click("Maren");
    seat.wait_for("chat", "gives you 100");
    seat.wait_for_no("busy");
}

void buy_a_sword(Seat& seat) {
    seat.double_click("Odo");
    seat.click("vendor/Short Sword");
    seat.click("vendor/Buy");
    seat.wait_for("carried", "Short Sword");
    seat.wait_for_no("busy");
    seat.close_panels();
}

void wield(Seat& seat, const std::string& item) {
    seat.press("F12");
    seat.click("inventory/" + item);
    seat.wait_for("selected", item);
    seat.press("r");
    seat.wait_for("wielded", item);
    seat.wait_for_no("busy");
    seat.close_panels();
}

void take_the_portal(Seat& seat) {
    seat.double_click("Portal to the Old Vault");
    seat.wait_for("object", "Cave Boar");
    seat.wait_for("stage", "playing");
    EXPECT_TRUE(seat.desktop.titled("dungeon"));
    seat.wait_for_no("selected");
}

void win_a_fight(Seat& seat) {
    seat.press("apostrophe");
    seat.wait_for("selected", "Cave Boar");
    seat.press("grave");
    seat.wait_for("combat", "2");
    seat.press("End");
    seat.wait_for("object", "Corpse");
    seat.press("grave");
    seat.wait_for("combat", "1");
}

void loot(Seat& seat) {
    seat.press("backslash");
    seat.wait_for("selected", "Corpse");
    seat.press("r");
    seat.click("container/Pelt");
    seat.wait_for_no("busy");
    seat.press("f");
    seat.wait_for("carried", "Pelt");
    seat.wait_for_no("busy");
    seat.close_panels();
}

void cast(Seat& seat) {
    wield(seat, "Ash Wand");
    seat.press("grave");
    seat.wait_for("combat", "8");
    // A spell can fizzle.
    seat.wait_until("a spell to work", [&] {
        if (!seat.sees("busy")) seat.press("3");
        return seat.sees("chat", "You cast");
    });
    seat.wait_for_no("busy");
}

TEST_F(Playing, TheDemoIsPlayedFromANewCharacterToLoggingOff) {
    Seat seat{report, {}};
    make_a_character(seat);
    talk(seat);
    buy_a_sword(seat);
    wield(seat, "Short Sword");
    take_the_portal(seat);
    win_a_fight(seat);
    loot(seat);
    cast(seat);

    for (int times = 0; times < 3; ++times) seat.press("Escape");
    EXPECT_FALSE(seat.sees("selected"));
    EXPECT_TRUE(seat.sees("stage", "playing"));
    seat.press("shift+Escape");
    seat.wait_for("stage", "choosing");
    seat.click("Disconnect");
    seat.point_at("control", "Quit");
    seat.desktop.act("click 1");
    const Outcome outcome = seat.client.wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Playing, AModifierCountsThoughItIsLetGoWithinTheFrame) {
    Seat seat{report, {}};
    seat.wait_for("stage", "playing");
    seat.act("keydown Shift_L");
    seat.act("keydown --delay 0 Escape keyup --delay 0 Shift_L keyup Escape");
    seat.wait_for("stage", "choosing");
    EXPECT_FALSE(seat.sees("object"));
}

TEST_F(Playing, ARightDragHoldsTheCursorAndGivesItBack) {
    Seat seat{report, {}};
    seat.wait_for("stage", "playing");
    const auto bearing = [&] { return std::stod(seat.wait_for("object", "Odo").at(4)); };
    seat.act("mousemove 480 200 mousedown 3");
    seat.act("mousemove_relative 20 0");
    const double before = bearing();
    // 1,080 pixels in all, which a free cursor could not travel on this screen.
    for (int step = 0; step < 4; ++step) seat.act("mousemove_relative 270 0");
    EXPECT_NEAR(std::remainder(before - bearing(), 360), -90, 2);
    seat.act("mouseup 3");
    EXPECT_THAT(seat.desktop.act("getmouselocation"), HasSubstr("x:480 y:200"));
}

TEST_F(Playing, ADoubleClickWithinOneFrameReachesAPanel) {
    Seat seat{report, {}};
    seat.wait_for("stage", "playing");
    seat.press("F12");
    seat.point_at("control", "inventory/Ash Wand");
    seat.act("click --repeat 2 --delay 1 1");
    EXPECT_EQ(seat.wait_for("wielded", "Ash Wand").at(1), "1");
}

TEST_F(Playing, ClosingTheWindowLogsOff) {
    const PracticeServer server;
    server.name_in_environment("ann", "sesame");
    Seat seat{report, {"--character", "Ann"}};
    ASSERT_TRUE(seat.desktop.titled("Ann"));
    seat.desktop.close_window();
    const Outcome outcome = seat.client.wait();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("logged off"));
}

TEST_F(Playing, WithDatsTheViewerIsOneClickAway) {
    Seat seat{report, {ACDREAM_DEMO_DIR}};
    EXPECT_TRUE(seat.sees("stage", "login"));
    seat.point_at("control", "Look around");
    seat.desktop.act("click 1");
    ASSERT_TRUE(seat.desktop.titled("orbit"));
    seat.desktop.act("key Escape");
    EXPECT_EQ(seat.client.wait().status, 0);
    EXPECT_THAT(read_file(settings_file), HasSubstr(ACDREAM_DEMO_DIR));
}

TEST_F(Playing, APlayerIsSeenAndALostConnectionReturnsToTheLoginScreen) {
    create_directories(settings_file.parent_path());
    write_file(settings_file, R"({"version": 1, "keys": {"backward": ["V"]}})");
    PracticeServer server;
    Seat seat{report, {"--server", server.address, "--account", "ann", "--character", "ann"}};
    seat.type("sesame");
    seat.press("Return");
    seat.wait_for("stage", "playing");

    server.name_in_environment("bob", "barley");
    const Program bob{"acdream", {"--headless"}};
    seat.wait_for("object", "Bob");
    seat.act("keydown v");
    seat.wait_until("backing away", [&] { return std::stod(seat.wait_for("object", "Bob").at(3)) > 3; });
    seat.act("keyup v");
    seat.point_at("object", "Bob");
    seat.act("click 1");
    seat.wait_for("selected", "Bob");

    // Logging in to the same account from elsewhere ends the first connection.
    server.name_in_environment("ann", "sesame");
    const Program usurper{"acdream", {"--headless"}};
    seat.wait_for("stage", "login");
    EXPECT_FALSE(seat.sees("object"));
    seat.wait_for("control", "in use elsewhere");
    seat.client.interrupt();
    EXPECT_THAT(seat.client.wait().err + read_file(settings_file),
                testing::AllOf(HasSubstr(server.address), Not(HasSubstr("sesame"))));
}

}  // namespace
}  // namespace acdream::test
