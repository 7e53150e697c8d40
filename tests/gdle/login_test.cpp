#include "client/scripted_server.hpp"
#include "gdle_server.hpp"

namespace acdream::test {
namespace {

/// The client library at GDLE's character list.
class GdleLogin : public ScriptedServerTest {
protected:
    void advance(std::chrono::milliseconds time = 200ms) {
        for (const net::Instant end = now + time; now < end;) {
            player.step(now += 25ms);
            network.serve(gdle, now);
        }
    }
    void log_in(const char* password = "secret") {
        const s2c::CharacterList list{
            .characters = {{wire(other), "Bob"}, {wire(me), "Ann"}}, .slots = 11, .account = "ann"};
        gdle.greeting = {net::encode(list).value(), net::encode(s2c::DatInterrogation{}).value()};
        player.connect(network.link(), {"ann", password, net::Emulator::gdle});
        advance();
    }
    void answer(const auto&... messages) {
        advance();
        (gdle.send(net::encode(messages, {0, wire(me)}).value()), ...);
        advance();
    }
    template <class Message>
    [[nodiscard]] auto count() const {
        return std::ranges::count(gdle.heard, Message::kind,
                                  [](const Bytes& bytes) { return net::peek_kind(bytes); });
    }

    GdleServer gdle;
};

TEST_F(GdleLogin, AWrongPasswordIsNamed) {
    log_in("barley");
    EXPECT_EQ(state().ending.value().cause, client::Ending::Cause::wrong_password);
}

TEST_F(GdleLogin, EntersAfterARefusalAndAsksForNoCells) {
    player.set_patching("never-made", 16);
    log_in();
    EXPECT_EQ(count<c2s::DatVersions>(), 1);
    answer(s2c::DatsAccepted{});
    player.enter_world(me);
    answer(s2c::ReadyToEnter{});
    answer(s2c::CharacterError{net::CharacterFailure::enter_game_character_in_world});
    player.enter_world(me);
    advance(4s);  // It does not say again that it is ready.
    EXPECT_EQ(count<c2s::EnterWorld>(), 2);
    answer(s2c::PlayerIs{wire(me)}, description, creature(me, "Ann", 0, 0));
    EXPECT_EQ(state().stage, Stage::playing);
    EXPECT_EQ(count<c2s::Loaded>(), 1);
    EXPECT_EQ(count<c2s::RequestDatRecord>(), 0);
}

TEST_F(GdleLogin, ADeletedCharacterLeavesTheListThoughNoNewOneComes) {
    log_in();
    const auto deletion = player.delete_character(other);
    answer(s2c::CharacterDeleted{});
    EXPECT_EQ(player.outcome(deletion), "done");
    player.delete_character(me);
    advance();
    EXPECT_EQ(net::decode<c2s::DeleteCharacter>(gdle.heard.back()).value().index, 0U);
}

}  // namespace
}  // namespace acdream::test
