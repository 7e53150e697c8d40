#include "fixtures.hpp"

namespace acdream::test {
namespace {

class PluginWithOtherPlayer : public PlayingPlugin {
protected:
    bool hears_bos_tell() {
        ann.transcript.clear();
        bo.tell("Ann", "whispered");
        run(1s);
        return ann.heard("whispered");
    }

    PlayerClient& bo = join("Bo");
};

TEST_F(PluginWithOtherPlayer, Trades) {
    const sdk::ObjectId wand = find(classes::wand), book = find(classes::book);
    ASSERT_EQ(outcome_text(actions.open_trade(id_of(bo))), "done");
    ASSERT_EQ(outcome_text(actions.offer(book)), "done");
    EXPECT_THAT(state.trade_offered(), ElementsAre(book));
    ASSERT_EQ(outcome_text(actions.clear_trade()), "done");
    ASSERT_EQ(outcome_text(actions.offer(wand)), "done");
    const client::ObjectId kit = bo.find(classes::healing_kit);
    bo.offer(kit);
    run(1s);
    EXPECT_THAT(state.trade_received(), ElementsAre(std::to_underlying(kit)));
    for (const bool accept : {true, false, true}) {
        EXPECT_EQ(outcome_text(actions.accept_trade(accept)), "sent");
        EXPECT_EQ(state.trade()->accepted, accept);
        EXPECT_FALSE(state.trade()->partner_accepted);
    }
    bo.accept_trade();
    run(1s);
    EXPECT_EQ(bo.count(classes::wand), 2);
    EXPECT_EQ(ann.count(classes::healing_kit), 2);
    EXPECT_EQ(ann.count(classes::book), 1);
}

TEST_F(PluginWithOtherPlayer, SwearsAllegianceAndBreaksIt) {
    const sdk::Action oath = actions.swear_allegiance(id_of(bo));
    ASSERT_NO_FATAL_FAILURE(agree(bo));
    ASSERT_EQ(outcome_text(oath), "done");
    EXPECT_EQ(outcome_text(actions.watch_allegiance(true)), "sent");
    EXPECT_EQ(state.allegiance().value().members, 2);
    std::vector<std::pair<std::string, std::uint32_t>> ties;
    for (const sdk::AllegianceMember& each : state.allegiance_members())
        ties.emplace_back(each.name, each.tie);
    EXPECT_THAT(
        ties, ElementsAre(testing::Pair("Bo", ACDREAM_TIE_MONARCH), testing::Pair("Bo", ACDREAM_TIE_PATRON)));
    EXPECT_EQ(outcome_text(actions.break_allegiance(id_of(bo))), "done");
    EXPECT_FALSE(state.allegiance());
}

TEST_F(PluginWithOtherPlayer, WatchesAndDismissesAFellow) {
    bo.set_option(client::Option::ignore_fellowship_requests, false);
    ASSERT_EQ(outcome_text(actions.create_fellowship("Pair", false)), "done");
    EXPECT_EQ(state.fellowship()->name, "Pair");
    EXPECT_FALSE(state.fellowship()->shares_experience);
    const sdk::Action invitation = actions.recruit(id_of(bo));
    ASSERT_NO_FATAL_FAILURE(agree(bo));
    ASSERT_EQ(outcome_text(invitation), "done");
    EXPECT_EQ(outcome_text(actions.watch_fellowship(true)), "sent");
    EXPECT_EQ(state.fellows().at(1).max_vitals[ACDREAM_VITAL_HEALTH], bo.health().value);
    EXPECT_EQ(outcome_text(actions.dismiss(id_of(bo))), "done");
    EXPECT_FALSE(bo.state().fellowship);
}

TEST_F(PluginWithOtherPlayer, TellsAndSquelches) {
    EXPECT_EQ(outcome_text(actions.tell("bo", "psst")), "sent");
    EXPECT_TRUE(bo.heard("Ann tells you, \"psst\""));
    for (const bool on : {true, false}) {
        EXPECT_EQ(outcome_text(actions.squelch("Bo", on, ACDREAM_TOPIC_TELL)), "done");
        EXPECT_EQ(state.squelches().size(), on ? 1U : 0U);
        EXPECT_NE(hears_bos_tell(), on);
    }
    for (const bool on : {true, false}) {
        EXPECT_EQ(outcome_text(actions.filter_topic(ACDREAM_TOPIC_TELL, on)), "done");
        EXPECT_EQ(state.player()->filtered_topics, on ? 1U << ACDREAM_TOPIC_TELL : 0U);
        EXPECT_NE(hears_bos_tell(), on);
    }
    EXPECT_EQ(outcome_text(actions.squelch_account("Bo")), "done");
    EXPECT_EQ(state.squelches().at(0).name, "Bo");
    EXPECT_TRUE(state.squelches().at(0).whole_account);
}

TEST_F(PluginWithOtherPlayer, IsSeenToFaceSitAndJump) {
    const auto seen = [&]() -> const client::Object& { return *bo.state().find(ann.id()); };
    const sdk::Object guide = state.object(find(classes::guide)).value();
    EXPECT_EQ(outcome_text(actions.face_object(guide.id)), "done");
    EXPECT_NEAR(state.self()->position.heading, sdk::bearing(state.self()->position, guide.position), 0.01);

    const float ground = seen().position->frame.origin.z();
    const sdk::Action leap = actions.jump();
    EXPECT_TRUE(run_until([&] { return seen().position->frame.origin.z() > ground + 0.3F; }, 2s));
    EXPECT_EQ(outcome_text(leap), "sent");
    run(2s);
    EXPECT_EQ(outcome_text(actions.gesture(ACDREAM_MOTION_SITTING)), "sent");
    EXPECT_EQ(seen().body->motion().forward.motion, world::Motion{ACDREAM_MOTION_SITTING});
}

}  // namespace
}  // namespace acdream::test
