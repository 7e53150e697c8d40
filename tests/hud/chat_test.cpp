#include "hud_driver.hpp"

#include <acdream/net/messages/chat.hpp>

#include <gmock/gmock.h>

namespace acdream::test {
namespace {

using testing::HasSubstr;

struct Chat : testing::Test, HudDriver {
    /// Puts a message in the place of the server's echo of a line.
    template <class Message>
    void hear(const Message& message) {
        tamper = [&](Bytes& bytes) {
            if (net::peek_kind(bytes) == net::s2c::Speech::kind) bytes = net::encode(message).value();
        };
        player.say("echo");
        run(1s);
        tamper = {};
    }
};

TEST_F(Chat, NoLetterIsLostWhenTypingBeginsAndALineCanBeRecalled) {
    enter();
    meet_bo();
    hud.begin_typing();
    frame();
    for (const char* letters : {"Go", "od ", "d", "ay"}) {
        type(letters);
        EXPECT_TRUE(ImGui::GetIO().WantTextInput);
    }
    press(ImGuiKey_Enter);
    run(1s);
    EXPECT_FALSE(ImGui::GetIO().WantTextInput);
    EXPECT_THAT(bo.chat(), HasSubstr("Ann says, \"Good day\""));

    hud.begin_typing();
    run(400ms);
    press(ImGuiKey_UpArrow);
    type("!");
    press(ImGuiKey_Enter);
    run(1s);
    EXPECT_THAT(bo.chat(), HasSubstr("Ann says, \"Good day!\""));
}

TEST_F(Chat, ANameIsClickedToAnswerAndTabsSortLines) {
    enter();
    meet_bo().say("aloud");
    bo.tell("Ann", "in secret");
    run(1s);
    click("chat/Tells");
    EXPECT_TRUE(reads("in secret"));
    EXPECT_FALSE(reads("aloud"));
    click("chat/Bo");
    type("I hear");
    press(ImGuiKey_Enter);
    run(1s);
    EXPECT_THAT(bo.chat(), HasSubstr("Ann tells you, \"I hear\""));
}

TEST_F(Chat, APlayerCannotForgeALine) {
    enter();
    hear(net::s2c::Speech{"hi", "Yan", {0x50000098}});
    const float last_row = at("chat/Yan").y;
    hear(net::s2c::Speech{"hi\nYou have died.", "Zed", {0x50000099}});
    EXPECT_EQ(at("chat/Zed").y, last_row);
}

TEST_F(Chat, TheLogFollowsTheNewestLineUnlessScrolledBack) {
    enter();
    for (int line = 1; line <= 3000; ++line) player.print("line " + std::to_string(line) + ".");
    run(1s);
    EXPECT_TRUE(reads("line 3000."));
    point({at("chat/line").x, at("chat/line").y - 60});
    ImGui::GetIO().MouseWheel = 3;
    run(500ms);
    player.print("later");
    run(500ms);
    EXPECT_FALSE(reads("line 3000.") || reads("later"));
    ImGui::GetIO().MouseWheel = 1000;
    run(500ms);
    EXPECT_TRUE(reads("line 2002."));
}

TEST_F(Chat, NamesFromTheServerAreShownAsTheyAre) {
    const std::map<std::string, std::string> names{{"Odo the Trader", "%s%n##a###b{}\xE9"},
                                                   {"Short Sword", "##%n%n{0}%s"},
                                                   {"Healing Kit", "###%9999s{}"}};
    tamper = [&](Bytes& bytes) {
        for (const auto& [name, hostile] : names) {
            for (auto at = bytes.begin();
                 (at = std::search(at, bytes.end(), name.begin(), name.end())) != bytes.end();)
                at = std::ranges::copy(hostile, at).out;
        }
    };
    enter();
    use("%s%n##a###b{}\u00E9");
    EXPECT_TRUE(reads(names.at("Odo the Trader")));
    click("vendor/" + names.at("Short Sword"));
    click("vendor/Buy");
    settle();
    EXPECT_THAT(stacks(names.at("Short Sword")), testing::ElementsAre(1));
    click("vendor/close");
    const std::string kit = names.at("Healing Kit");
    EXPECT_FALSE(reads(kit));
    double_click("inventory/" + kit);
    EXPECT_TRUE(reads("Use the " + kit + " on what?"));
}

TEST_F(Chat, AnyTextIsShownInChatAndInAMessage) {
    enter();
    const std::string hostile = "100%s %n ##hidden ###id {} {0:>999} \\n";
    hear(net::s2c::Speech{hostile, "##%s", {0x50000099}});
    EXPECT_TRUE(reads("##%s says, \"" + hostile));
    EXPECT_TRUE(shows("chat/##%s"));
    hear(net::s2c::SystemText{std::string(30'000, 'W') + "the end"});
    EXPECT_TRUE(reads("Wthe end"));

    hear(net::s2c::Popup{hostile + std::string(30'000, 'M')});
    EXPECT_TRUE(reads(hostile + "MMM"));
    EXPECT_LT(ImGui::GetDrawData()->TotalVtxCount, 30'000);
    click("message/OK");
    EXPECT_FALSE(shows("message/OK"));
}

TEST(TextLines, HoldAllOfATextAndSplitNoLetter) {
    std::string text = "x";
    for (int count = 0; count < 3000; ++count) text += "\u20AC";
    std::string joined;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view piece = ui::take_line(rest);
        EXPECT_LE(piece.size(), 2000);
        EXPECT_TRUE(piece.ends_with("\u20AC"));
        joined += piece;
    }
    EXPECT_EQ(joined, text);
}

}  // namespace
}  // namespace acdream::test
