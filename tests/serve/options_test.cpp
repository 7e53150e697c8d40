#include "practice.hpp"

// The character options that the server acts on. Each test shows the effect with the option on and off.

namespace acdream::test {
namespace {

using client::Channel;
using client::ObjectId;
using client::Option;

class CharacterOptions : public GameplayTest, public testing::WithParamInterface<bool> {
protected:
    void choose(PlayerClient& test_client, Option option) {
        test_client.set_option(option, on);
        run(500ms);
    }
    ObjectId conjure(PlayerClient& test_client, std::uint32_t class_id) {
        test_client.submit("@ci " + std::to_string(class_id));
        run(1s);
        return test_client.find(class_id);
    }
    /// Takes Ann and Bo into the dungeon, and returns the boar that is nearest its entrance.
    ObjectId find_boar() {
        for (PlayerClient* test_client : {&ann, &bo})
            test_client->submit("@teleloc " + to_string(demo::places::dungeon.position()));
        run(4s);
        return ann.find(classes::boar);
    }
    void kill_boar() {
        ASSERT_EQ(finish(ann, ann.wield(conjure(ann, classes::fine_sword))), "");
        const ObjectId boar = find_boar();
        for (int attempt = 0; attempt < 5 && !ann.heard("You killed"); ++attempt)
            finish(ann, ann.attack(boar));
        ASSERT_TRUE(ann.heard("You killed")) << ann.transcript;
    }
    void form_fellowship() {
        ASSERT_EQ(finish(ann, ann.create_fellowship("Us")), "");
        bo.set_option(Option::accept_fellowships, true);
        run(500ms);
        ASSERT_EQ(finish(ann, ann.recruit(bo.id())), "");
    }
    void swear() {
        const auto oath = bo.swear_allegiance(ann.id());
        agree(ann);
        ASSERT_EQ(finish(bo, oath), "");
    }

    const bool on = GetParam();
    PlayerClient& ann = join("Ann");
    PlayerClient& bo = join("Bo");
};

TEST_P(CharacterOptions, RepeatAttacks) {
    choose(ann, Option::repeat_attacks);
    const auto attack = ann.attack(find_boar(), client::AttackHeight::medium, 0);
    ASSERT_TRUE(run_until([&] { return ann.heard("Cave Boar for") || ann.heard("evaded your"); }));
    run(1s);
    EXPECT_EQ(ann.endings.contains(attack), !on) << ann.transcript;
}

TEST_P(CharacterOptions, ChargeAttack) {
    choose(ann, Option::charge_attack);
    ann.attack(find_boar(), client::AttackHeight::medium, 0);
    const auto speed = [&] { return ann.state().self()->body->motion().forward; };
    ASSERT_TRUE(run_until([&] { return speed().motion == world::Motion::run_forward; }));
    const client::Player& player = ann.state().player;
    const float usual = physics::run_rate({player.skills.at(24).value, 0, player.burden()});
    EXPECT_NEAR(speed().speed / usual, on ? 1.5 : 1, 0.01);
}

TEST_P(CharacterOptions, AcceptGifts) {
    choose(bo, Option::accept_gifts);
    finish(ann, ann.give(conjure(ann, classes::pelt), bo.id()));
    EXPECT_EQ(bo.count(classes::pelt), on ? 1 : 0);
}

TEST_P(CharacterOptions, DragOpensTrade) {
    choose(ann, Option::drag_opens_trade);
    const ObjectId pelt = conjure(ann, classes::pelt);
    EXPECT_EQ(finish(ann, ann.drop_on(pelt, bo.id())), "");
    EXPECT_EQ(bo.count(classes::pelt), on ? 0 : 1);
    EXPECT_EQ(bo.state().trade && bo.state().trade->received == std::vector{pelt}, on);
}

TEST_P(CharacterOptions, IgnoreTradeRequests) {
    choose(bo, Option::ignore_trade_requests);
    EXPECT_EQ(finish(ann, ann.activate(bo.id())).empty(), !on);
    EXPECT_EQ(bo.state().trade.has_value(), !on);
}

TEST_P(CharacterOptions, IgnoreAllegianceRequests) {
    choose(ann, Option::ignore_allegiance_requests);
    bo.swear_allegiance(ann.id());
    run(5s);
    EXPECT_EQ(ann.state().confirmations.empty(), on);
}

TEST_P(CharacterOptions, IgnoreFellowshipRequests) {
    choose(bo, Option::ignore_fellowship_requests);
    finish(ann, ann.create_fellowship("Us"));
    ann.recruit(bo.id());
    run(3s);
    EXPECT_EQ(bo.state().confirmations.empty(), on);
}

TEST_P(CharacterOptions, AcceptFellowships) {
    choose(bo, Option::accept_fellowships);
    finish(ann, ann.create_fellowship("Us"));
    ann.recruit(bo.id());
    run(3s);
    EXPECT_EQ(bo.state().fellowship.has_value(), on)
        << "new characters ignore invitations until they accept them";
}

TEST_P(CharacterOptions, ShareExperience) {
    choose(ann, Option::share_experience);
    form_fellowship();
    const auto before = bo.state().player.total_experience;
    ASSERT_NO_FATAL_FAILURE(kill_boar());
    EXPECT_EQ(bo.state().player.total_experience > before, on);
}

TEST_P(CharacterOptions, ShareLoot) {
    choose(ann, Option::share_loot);
    form_fellowship();
    ASSERT_NO_FATAL_FAILURE(kill_boar());
    ASSERT_TRUE(run_until([&] { return bo.find(classes::corpse) != ObjectId::none; }));
    finish(bo, bo.use(bo.find(classes::corpse)));
    EXPECT_EQ(bo.state().open_container != ObjectId::none, on);
}

TEST_P(CharacterOptions, AppearOffline) {
    ASSERT_EQ(finish(ann, ann.add_friend("Bo")), "");
    choose(bo, Option::appear_offline);
    EXPECT_EQ(ann.state().friends.at(0).online, !on);
}

TEST_P(CharacterOptions, HearEachChannel) {
    swear();
    for (const auto& [option, channel] : {std::pair{Option::hear_allegiance, Channel::allegiance},
                                          {Option::hear_general, Channel::general},
                                          {Option::hear_trade, Channel::trade},
                                          {Option::hear_group, Channel::group},
                                          {Option::hear_roleplay, Channel::roleplay},
                                          {Option::hear_society, Channel::society}}) {
        choose(bo, option);
        const std::string words = "Channel " + std::to_string(std::to_underlying(channel)) + '.';
        EXPECT_EQ(finish(ann, ann.say(words, channel)), "");
        EXPECT_EQ(bo.heard(words), on) << words;
    }
}

TEST_P(CharacterOptions, ShowHelmAndCloak) {
    for (const auto& [option, garment] : {std::pair<Option, std::uint32_t>{Option::show_helm, classes::hat},
                                          {Option::show_cloak, classes::cloak}}) {
        const auto changes = [&] {
            const dat::ObjDesc& look = bo.state().find(ann.id())->look.changes;
            return look.part_changes.size() + look.texture_changes.size() + look.sub_palettes.size();
        };
        const std::size_t without = changes();
        ASSERT_EQ(finish(ann, ann.wield(conjure(ann, garment))), "");
        choose(ann, option);
        EXPECT_EQ(changes() != without, on) << garment;
    }
}

INSTANTIATE_TEST_SUITE_P(OffAndOn, CharacterOptions, testing::Bool());

}  // namespace
}  // namespace acdream::test
