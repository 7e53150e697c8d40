#include "hud_driver.hpp"

#include <acdream/demo/rules.hpp>
#include <acdream/net/messages.hpp>

#include <gtest/gtest.h>

// The character options that the panels act on, and other things that they show of the client's rules.

namespace acdream::test {
namespace {

class PanelOptions : public testing::Test, protected HudDriver {
protected:
    PanelOptions() { enter(); }
    void set(client::Option option, bool on) {
        player.set_option(option, on);
        run(300ms);
    }
};

TEST_F(PanelOptions, ShowCoordinates) {
    const std::string coordinates = map_coordinates(player.position());
    set(client::Option::show_coordinates, true);
    EXPECT_TRUE(reads(coordinates));
    set(client::Option::show_coordinates, false);
    EXPECT_FALSE(reads(coordinates));
}

TEST_F(PanelOptions, Timestamps) {
    for (const bool on : {false, true}) {
        set(client::Option::timestamps, on);
        player.print(on ? "Stamped" : "Plain");
        player.print("End");
        run(300ms);
        EXPECT_EQ(reads(on ? "StampedEnd" : "PlainEnd"), !on);
        EXPECT_TRUE(reads(on ? "Stamped" : "Plain"));
    }
}

TEST_F(PanelOptions, AWandsOwnSpellIsOnTheSpellBar) {
    tamper = [](Bytes& message) {
        auto created = net::peek_kind(message) == net::s2c::CreateObject::kind
                           ? net::decode<net::s2c::CreateObject>(message).value()
                           : net::s2c::CreateObject{};
        if (created.object.game.name != "Ash Wand") return;
        created.object.game.spell = demo::spells::heal;
        message = net::encode(created).value();
    };
    hud.toggle(hud::Panel::spells);
    run(300ms);
    EXPECT_FALSE(shows("spell bar/Wand"));
    player.submit("@ci 900017");
    run(1s);
    player.wield(state().possessions().back()->id);
    settle();
    click("spell bar/Wand");
    EXPECT_EQ(state().player.combat_mode, client::CombatMode::magic);
}

TEST_F(PanelOptions, AnOpenAppraisalFollowsTheSelection) {
    hud.examine(id_of("Maren the Guide"));
    settle();
    hud.click(id_of("Odo the Trader"));
    settle();
    EXPECT_TRUE(state().appraisals.contains(id_of("Odo the Trader")));
}

}  // namespace
}  // namespace acdream::test
