#include "hud_driver.hpp"

#include <acdream/serve/classes.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace acdream::test {
namespace {

struct Panels : testing::Test, HudDriver {
    Panels() { enter(); }
    void conjure(std::uint32_t class_id, int amount = 1) {
        player.submit(fmt::format("@ci {} {}", class_id, amount));
        run(500ms);
    }
};

TEST_F(Panels, ItemsAreChosenForTheUstAndTheYieldIsShown) {
    for (const auto item : {serve::classes::ust, serve::classes::dagger, serve::classes::buckler})
        conjure(item);
    use("Ust");
    EXPECT_FALSE(shows("salvage/Ash Wand"));
    drag("inventory/Dagger", "salvage/Steel Buckler");
    click("salvage/Salvage");
    settle();
    EXPECT_TRUE(reads("You got 35 Iron (5.00)"));
    EXPECT_TRUE(shows("salvage/Iron Salvage (35)"));
    EXPECT_NE(player.named("Buckler"), nullptr);
    EXPECT_TRUE(hud.close_top_panel());
    EXPECT_EQ(state().salvage_tool, ObjectId::none);
}

TEST_F(Panels, TinkeringAsksFirstAndTheAppraisalFollows) {
    for (const auto item : {serve::classes::steel_salvage, serve::classes::shield}) conjure(item);
    click("buttons/Inventory");
    double_click("inventory/Salvage (100)");
    click("inventory/Round Shield");
    settle();
    EXPECT_TRUE(reads("percent chance to succeed"));
    hud.examine(id_of("Round Shield"));
    click("confirmation/Yes");
    settle();
    EXPECT_TRUE(reads("Base Shield Level 40"));
}

TEST_F(Panels, AnInscriptionThatIsRefusedIsNotLost) {
    hud.examine(id_of("Ash Wand"));
    settle();
    click("appraisal/Inscribe");
    type("100% mine \u20AC");
    click("writing/Write");
    EXPECT_TRUE(reads("a letter or sign"));
    click("writing/text");
    press(ImGuiKey_Backspace);
    click("writing/Write");
    settle();
    EXPECT_FALSE(shows("writing/Write"));
    EXPECT_TRUE(reads("Inscription 100% mine"));
}

TEST_F(Panels, APageIsWrittenAndTornOut) {
    conjure(serve::classes::notebook);
    use("Notebook");
    click("book/New page");
    type("Dear diary");
    click("writing/Write");
    settle();
    EXPECT_TRUE(reads("Dear diary"));
    click("book/Delete page");
    click("question/Yes");
    settle();
    EXPECT_TRUE(reads("The pages are blank."));
}

TEST_F(Panels, ATitleIsChosenAndAContractAbandoned) {
    hud.toggle(hud::Panel::titles);
    frame();
    click("sheet/Vagabond");
    settle();
    EXPECT_EQ(state().titles.shown, demo::titles::vagabond);

    conjure(serve::classes::cull_contract);
    use("Contract to Thin the Pack");
    click("buttons/Journal");
    EXPECT_TRUE(reads("0/2 Grey Wolves"));
    EXPECT_TRUE(reads("Kill two Grey Wolves"));
    click("journal/Abandon");
    click("question/Yes");
    settle();
    EXPECT_TRUE(reads("You have no contracts."));
}

TEST_F(Panels, APlayerIsSquelchedByKindOfText) {
    meet_bo();
    hud.toggle(hud::Panel::squelches);
    hud.click(id_of("Bo"));
    frame();
    click("social/Spellcasting");
    click("social/Squelch");
    settle();
    click("social/Bo");
    click("social/Tell");
    settle();
    EXPECT_TRUE(state().filtered.has(client::Topic::spellcasting));
    EXPECT_TRUE(state().squelches.at(0).topics.has(client::Topic::speech));
    EXPECT_FALSE(state().squelches.at(0).topics.has(client::Topic::tell));
    click("social/Unsquelch");
    settle();
    EXPECT_FALSE(shows("social/Bo"));
}

TEST_F(Panels, AHouseIsBoughtAndItsRentPaid) {
    meet_bo();
    conjure(serve::classes::pyreal, 400);
    conjure(serve::classes::pelt);
    use("Cottage");
    click("crystal/Pelt");
    click("crystal/Buy");
    EXPECT_FALSE(shows("question/Yes"));
    click("crystal/Pelt");
    click("crystal/Buy");
    click("question/Yes");
    settle();
    hud.toggle(hud::Panel::house);
    frame();
    EXPECT_TRUE(reads("Pay it by"));
    click("crystal/Pay");
    settle();
    EXPECT_TRUE(reads("Next due by"));
    EXPECT_EQ(state().player.coins, 50);

    click("journal/Name");
    type("Bo");
    press(ImGuiKey_Enter);
    settle();
    click("journal/Bo");
    click("journal/Storage");
    settle();
    EXPECT_TRUE(reads("Guest, with storage"));
    click("journal/Abandon");
    click("confirmation/Yes");
    settle();
    EXPECT_TRUE(reads("You own no house."));
}

}  // namespace
}  // namespace acdream::test
