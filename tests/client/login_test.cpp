#include "scripted_server.hpp"

namespace acdream::test {
namespace {

using Cause = client::Ending::Cause;

class Login : public ScriptedServerTest {
protected:
    void expect_ending(Cause cause, const char* advice) {
        ASSERT_EQ(state().stage, Stage::offline);
        EXPECT_EQ(state().ending.value().cause, cause);
        EXPECT_THAT(state().ending->message, HasSubstr(advice));
        EXPECT_TRUE(state().objects.empty());
    }
    static client::CreationRules rules() { return client::CreationRules::load(demo_assets()).value(); }
};

TEST_F(Login, EntersWithTheAccountAsTheServerSpellsIt) {
    enter();
    EXPECT_EQ(take<c2s::EnterWorld>().at(0).account, "Ann");
    EXPECT_EQ(take<c2s::Loaded>().size(), 1);
    std::vector<Stage> stages;
    for (const auto& change : player.all<client::event::StageChanged>()) stages.push_back(change.stage);
    EXPECT_THAT(stages, ElementsAre(Stage::connecting, Stage::choosing, Stage::entering, Stage::arriving,
                                    Stage::playing));
}

TEST_F(Login, TellsTheTruthAboutItsDats) {
    connect();
    send(s2c::DatInterrogation{});
    const auto dats = take<c2s::DatVersions>().at(0).dats;
    ASSERT_EQ(dats.size(), 3);
    EXPECT_EQ(dats[1].dat.id, 2);
    EXPECT_THAT(dats[1].runs, ElementsAre(-1, 1));
}

TEST_F(Login, WaitsForItsOwnerToLoadThePlace) {
    player = RecordingClient{{.waits_for_loading = true}};
    enter();
    EXPECT_TRUE(take<c2s::Loaded>().empty());
    player.place_loaded();
    player.place_loaded();
    EXPECT_EQ(take<c2s::Loaded>().size(), 1);
}

TEST_F(Login, SaysWhenThereIsNoSuchCharacter) {
    choose("Bob");
    EXPECT_EQ(state().stage, Stage::choosing);
    EXPECT_THAT(player.chat(), HasSubstr("no character named Bob"));
}

TEST_F(Login, WrongPassword) {
    refusal = net::encode(s2c::Booted{" because the password is wrong"}).value();
    connect();
    expect_ending(Cause::wrong_password, "Type it again");
}

TEST_F(Login, AccountInUse) {
    refusal = net::encode(s2c::CharacterError{net::CharacterFailure::logon}).value();
    connect();
    expect_ending(Cause::account_in_use, "Wait a few seconds");
}

TEST_F(Login, WrongDats) {
    choose();
    send(s2c::Booted{" because your DAT files are old"});
    expect_ending(Cause::wrong_dats, "Get its dats");
}

TEST_F(Login, ABootIsQuotedAsText) {
    enter();
    send(s2c::Booted{" because {} %s"});
    expect_ending(Cause::booted, "Its reason: \"{} %s\"");
}

TEST_F(Login, NoAnswer) {
    network.faults.loss = 1;
    connect();
    run(38s);
    EXPECT_EQ(state().stage, Stage::connecting);
    run(2s);
    expect_ending(Cause::no_answer, "Check its address");
}

TEST_F(Login, EnteringMayTakeAHundredAndTenSeconds) {
    choose("ann");
    run(108s);
    EXPECT_EQ(state().stage, Stage::entering);
    run(3s);
    expect_ending(Cause::stuck, "never brought");
}

TEST_F(Login, ABanWithNoTimeHasNoEnd) {
    for (const std::uint32_t seconds : {0U, 0xFFFFFFFFU, 90U}) {
        choose();
        send(s2c::Banned{seconds, "Be kind."});
        expect_ending(Cause::refused,
                      seconds == 90 ? "banned for 2 more minutes. Be kind." : "banned. Be kind.");
        run(3s);
    }
}

TEST_F(Login, ATeleportWithNoDestination) {
    enter();
    send(s2c::Teleport{1});
    run(59s);
    EXPECT_EQ(state().stage, Stage::arriving);
    run(2s);
    expect_ending(Cause::stuck, "never finished teleporting");
}

TEST_F(Login, ATeleportThatLeavesThePlayerHidden) {
    enter();
    send(s2c::Teleport{1},
         s2c::UpdatePosition{.object = wire(me), .position = near_square(5, 0), .teleport_stamp = 1},
         s2c::SetState{wire(me), upright | net::physics_state::hidden});
    run(61s);
    expect_ending(Cause::stuck, "never finished teleporting");
}

TEST_F(Login, ALostConnectionEndsEveryActionOnce) {
    enter();
    send(chest(first, 2, 0));
    network.faults.loss = 1;
    run(115s);
    EXPECT_EQ(state().stage, Stage::playing);
    const auto use = player.use(first), look = player.appraise(first);
    run(26s);
    expect_ending(Cause::lost, "log in again");
    EXPECT_EQ(player.outcome(look), "The server did not answer.");
    EXPECT_EQ(player.outcome(use), "The connection has ended.");
    EXPECT_FALSE(state().busy);
    EXPECT_EQ(player.all<client::event::ObjectRemoved>().size(), 2);
}

TEST_F(Login, ARefusedEntryReturnsToTheList) {
    choose();
    const auto entry = player.enter_world(me);
    send(s2c::CharacterError{net::CharacterFailure::enter_game_character_in_world});
    EXPECT_EQ(state().stage, Stage::choosing);
    EXPECT_THAT(player.outcome(entry), HasSubstr("still in the world"));
}

TEST_F(Login, WorldMessagesAfterLoggingOffAreIgnored) {
    enter();
    player.log_off();
    EXPECT_EQ(take<c2s::LogOff>().size(), 1);
    send(s2c::LoggedOff{}, creature(other, "Bob", 1, 1));
    EXPECT_EQ(state().stage, Stage::choosing);
    EXPECT_TRUE(state().objects.empty());
}

TEST_F(Login, DamagedAndUnknownMessagesAreCounted) {
    enter();
    server.send(peer, Bytes{0x45, 0xF7, 0, 0, 1});
    server.send(peer, Bytes{0x99, 0x99, 0, 0});
    send(s2c::SystemText{"still here"});
    EXPECT_EQ(state().skipped_messages, 2);
    EXPECT_EQ(player.chat(), "still here\n");
}

TEST_F(Login, CreatesACharacterAsCharGenSays) {
    choose();
    const auto creation =
        player.create_character(rules().with_profession({.name = " Bo Lee ", .shirt = {.color = 2}}, 1));
    const c2s::CreateCharacter request = take<c2s::CreateCharacter>().at(0);
    EXPECT_EQ(request.name, "Bo Lee");
    EXPECT_EQ(request.coordination, 100);
    EXPECT_EQ(request.quickness, 50);
    EXPECT_EQ(request.look.shirt_color, demo::ids::dyes[2]);
    EXPECT_EQ(request.look.headgear_style, 0xFFFFFFFF);
    ASSERT_EQ(request.skills.size(), 55);
    using enum net::Training;
    EXPECT_THAT((std::array{request.skills[1], request.skills[34], request.skills[24], request.skills[44]}),
                ElementsAre(none, untrained, trained, specialized));
    send(s2c::CharacterCreated{net::CreationResult::name_in_use});
    EXPECT_THAT(player.outcome(creation), HasSubstr("Choose another"));
}

TEST_F(Login, CreationKeepsToItsCredits) {
    client::NewCharacter character = rules().with_profession({.name = "Bo"}, 1);
    EXPECT_EQ(rules().credits_left(character).attributes, 0);
    EXPECT_EQ(rules().credits_left(character).skills, 52 - 6 - 2 - 20 - 12);
    EXPECT_TRUE(rules().check(character));
    character.skills[34] = client::Training::trained;
    EXPECT_THAT(rules().check(character).error().message, HasSubstr("cost 4 more"));
    character.attributes[5] = 13;
    EXPECT_THAT(rules().check(character).error().message, HasSubstr("by 3"));
    character.attributes[5] = 9;
    EXPECT_THAT(rules().check(character).error().message, HasSubstr("from 10 to 100"));
    character.hair_style = 9;
    EXPECT_THAT(rules().check(character).error().message, HasSubstr("no such look"));
    character.name = "B0";
    EXPECT_THAT(rules().check(character).error().message, HasSubstr("only the letters"));
}

TEST_F(Login, DeletesByPlaceAndRestoresById) {
    choose();
    send(s2c::CharacterList{.characters = {{wire(me), "Ann"}, {wire(other), "Bob"}}, .slots = 3});
    const auto deletion = player.delete_character(other);
    EXPECT_EQ(take<c2s::DeleteCharacter>().at(0).index, 1);
    send(s2c::CharacterDeleted{},
         s2c::CharacterList{.characters = {{wire(me), "Ann"}, {wire(other), "Bob", 1}}});
    EXPECT_EQ(player.outcome(deletion), "done");
    const auto entry = player.enter_world(other), restoring = player.restore_character(other);
    send(s2c::CharacterCreated{net::CreationResult::ok, {wire(other), "Bob"}});
    EXPECT_THAT(player.outcome(entry), HasSubstr("Restore it first"));
    EXPECT_EQ(player.outcome(restoring), "done");
    EXPECT_FALSE(state().characters.at(1).deleted);
}

}  // namespace
}  // namespace acdream::test
