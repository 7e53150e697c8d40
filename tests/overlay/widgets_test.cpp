#include "overlay_fixture.hpp"

#include <acdream/demo/rules.hpp>

namespace acdream::test {
namespace {

using sdk::Ui;
using Widgets = OverlayFixture;

TEST_F(Widgets, ChangeTheValuesThatThePluginKeeps) {
    int clicks = 0, number = 0, chosen = 0;
    float share = 1;
    bool ticked = false;
    std::string words = "a";
    std::uint32_t edits = 0;
    const auto window = ann.overlay.window("W",
                                           [&](Ui ui) {
                                               clicks += ui.button("Go") ? 1 : 0;
                                               ui.check_box("Tick", ticked);
                                               ui.slider("Share", share, 0, 1, 1);
                                               ui.number_field("Number", number, 500, -5);
                                               edits |= ui.text_field("Words", words, nullptr, 1, 4);
                                               ui.choice("Choice", chosen, {"one", "two"});
                                           },
                                           {400, 300});

    for (const char* place : {"W/Go", "W/Tick", "W/Share", "W/Number"}) click(place);
    type("9999");
    click("W/Words");
    type("bcdefg");
    EXPECT_EQ(edits, ACDREAM_EDIT_CHANGED);
    click("W/Choice");
    click("W/two");
    EXPECT_EQ(std::tuple(clicks, ticked, share, number, words, chosen),
              std::tuple(1, true, 0.1F, 500, "abcd", 1));
    EXPECT_EQ(edits, ACDREAM_EDIT_CHANGED | ACDREAM_EDIT_FINISHED);
}

TEST_F(Widgets, ShowAnyTextAsItIs) {
    const auto window = ann.overlay.window("t##%s###",
                                           [&](Ui ui) {
                                               bool no = false;
                                               int first = 0;
                                               ui.text("a##%n");
                                               ui.button("b##%n#");
                                               ui.check_box("c###%n", no);
                                               ui.selectable("d##%n");
                                               ui.choice("e##%n", first, {"f##%n"});
                                               ui.progress(0.5F, "g##%n");
                                               ui.tabs([&] { ui.tab("h##%n", [] {}); });
                                               ui.fold("i##%n", [] {});
                                               ui.table({{"j##%n"}}, 0, [](std::size_t) {});
                                               ui.text("k##%n", 0, ACDREAM_TEXT_FIXED_PITCH);
                                           },
                                           {500, 500});
    frame(3);
    for (const char* text : {"t##%s###", "a##%n", "b##%n#", "c###%n", "d##%n", "e##%n", "f##%n", "g##%n",
                             "h##%n", "i##%n", "j##%n", "k##%n"})
        EXPECT_THAT(HudDriver::screen_text(), testing::HasSubstr(text));
    EXPECT_THAT(HudDriver::screen_text(), testing::Not(testing::HasSubstr("?")));
}

TEST_F(Widgets, NamesakesAreKnownApart) {
    std::vector<int> clicked;
    const auto window = ann.overlay.window("W", [&](Ui ui) {
        for (int nth = 0; nth < 3; ++nth) {
            if (ui.button("Same")) clicked.push_back(nth);
            if (nth == 1) ui::record_control("second", ImGui::GetItemRectMin());
        }
    });
    click("second");
    click("W/Same");
    EXPECT_THAT(clicked, testing::ElementsAre(1, 0));
}

TEST_F(Widgets, ATabKeepsItsKeyWhenItsLabelChanges) {
    int count = 0;
    const auto window = ann.overlay.window(
        "W",
        [&](Ui ui) {
            ui.tabs([&] {
                ui.tab("First", [&] { ui.text("one"); });
                ui.next_key("second").tab("Second " + std::to_string(count), [&] { ui.text("two"); });
            });
        },
        {400, 200});
    click("W/Second 0");
    ++count;
    frame(3);
    EXPECT_TRUE(controls.contains("W/two") && !controls.contains("W/one"));
}

TEST_F(Widgets, DisabledOnesTakeNoClicksButHaveToolTipsAndOthersHaveMenus) {
    int clicks = 0;
    const auto window = ann.overlay.window("W", [&](Ui ui) {
        ui.text("Thing");
        ui.menu([&] { clicks += ui.selectable("Drop") ? 10 : 0; });
        ui.set_disabled(true);
        clicks += ui.button("Go") ? 1 : 0;
        ui.tooltip("Not now");
    });
    click("W/Go");
    EXPECT_TRUE(HudDriver::reads("Not now"));
    click("W/Thing", ImGuiMouseButton_Right);
    click("W/Drop");
    EXPECT_EQ(clicks, 10);
    EXPECT_FALSE(controls.contains("W/Drop"));
}

TEST_F(Widgets, ALongTableAsksOnlyForTheRowsInViewAndCanFollowItsEnd) {
    std::vector<std::size_t> asked;
    std::size_t rows = 100'000;
    const auto window = ann.overlay.window(
        "W",
        [&](Ui ui) {
            asked.clear();
            ui.table(
                {{"Row"}}, rows, [&](std::size_t row) { asked.push_back(row), ui.text("x"); }, -1,
                ACDREAM_SCROLL_FOLLOWS);
        },
        {300, 300});
    for (; rows < 100'200; rows += 100) {
        frame(4);
        EXPECT_LT(asked.size(), 30U);
        EXPECT_EQ(asked.back(), rows - 1);
    }
}

TEST_F(Widgets, IconsComeFromTheDats) {
    const std::uint32_t sword = demo::ids::icon(demo::Icon::sword).value;
    const auto window = ann.overlay.window("W", [&](Ui ui) {
        for (const std::uint32_t id : {sword, sword & 0xFFFFFF, 0U, 0x02000001U, 0xFFFFFFFFU})
            ui.icon(ACDREAM_ICON_IMAGE, id);
    });
    frame(3);
    EXPECT_EQ(uploads, 1U);
    EXPECT_TRUE(icons.get({.image = {sword}}));
}

TEST_F(Widgets, PlacesAreMarkedWhereTheyAreSeen) {
    std::optional<Ui::Point> north_east, behind;
    const auto layer = ann.overlay.layer([&](Ui ui) {
        ui.mark_place({0xA9B50001, 96, 4, 10}, "ahead");
        ui.mark_place({0xA9B40001, 96, 4, 10}, "behind");
        ui.mark_place({0xA9B40001, 190, 97, 10}, "aside");
        ui.mark_place({0, 96, 190, 10}, "nowhere");
        north_east = ui.project({0xA9B40001, 106, 106, 10 + 10 * std::tan(radians(30))});
        behind = ui.project({0xA9B40001, 96, 90, 10});
    });
    frame();
    ASSERT_THAT(controls, testing::ElementsAre(testing::Key("mark/ahead")));
    EXPECT_NEAR(controls["mark/ahead"].x, 640, 0.1);
    EXPECT_NEAR(controls["mark/ahead"].y, 360, 0.1);
    ASSERT_TRUE(north_east);
    EXPECT_NEAR(north_east->x, 640 + 360 * std::sqrt(3.0), 0.1);
    EXPECT_NEAR(north_east->y, 0, 0.1);
    EXPECT_FALSE(behind);
}

}  // namespace
}  // namespace acdream::test
