#include "practice.hpp"

#include <acdream/net/messages.hpp>

namespace acdream::test {
namespace {

namespace c2s = net::c2s;
namespace s2c = net::s2c;

/// A client that sends just what a test tells it to.
struct RawClient {
    std::unique_ptr<net::Link> link;
    net::Connection connection;
    std::vector<Bytes> heard;

    /// The messages of one kind since the last request.
    template <class Message>
    [[nodiscard]] std::vector<Message> all() const {
        std::vector<Message> found;
        for (const Bytes& bytes : heard)
            if (net::peek_kind(bytes) == Message::kind) found.push_back(net::decode<Message>(bytes).value());
        return found;
    }
    template <class Message>
    [[nodiscard]] Message first() const {
        return all<Message>().at(0);
    }
    [[nodiscard]] std::ptrdiff_t place_of(net::MessageKind kind) const {
        return std::ranges::find(heard, kind, [](const Bytes& bytes) { return net::peek_kind(bytes); }) -
               heard.begin();
    }
};

class Rules : public PracticeServerTest {
protected:
    RawClient& connect(const std::string& account, const std::string& password = "secret") {
        RawClient& added =
            raw_clients.emplace_back(network.link(), net::Connection{{account, password}, now});
        turns.emplace_back([this, &added] {
            added.connection.exchange(*added.link, now);
            while (auto message = added.connection.next_message()) added.heard.push_back(std::move(*message));
        });
        run(1s);
        return added;
    }
    /// Sends a message, and waits for the answers.
    RawClient& send(const auto& message) {
        raw.heard.clear();
        raw.connection.send(net::encode(message).value());
        run(200ms);
        return raw;
    }
    bool is_echoed(const Position& position, bool grounded = true) {
        return !send(c2s::ReportPosition{{position.cell, pack(position.frame)}, {}, grounded})
                    .all<s2c::UpdatePosition>()
                    .empty();
    }
    static Position north_by(float metres, float height = 0) {
        Frame frame = demo::places::square.position(height).frame;
        frame.origin.y() += metres;
        return outdoor_position(demo::town_block, frame);
    }
    static c2s::CreateCharacter newcomer(const std::string& name) {
        return {
            "ann", 1, 1, 1, {}, 0, 10, 10, 10, 10, 10, 10, 0, 0, std::vector<net::Training>(net::skill_count),
            name};
    }

    std::list<RawClient> raw_clients;
    RawClient& raw = connect("Ann");
    net::ObjectId ann = raw.first<s2c::CharacterList>().characters.at(0).id;
};

TEST_F(Rules, TheInterrogationComesFirstAndTheAccountInLowerCase) {
    EXPECT_EQ(raw.place_of(s2c::DatInterrogation::kind), 0);
    EXPECT_EQ(raw.first<s2c::CharacterList>().account, "ann");
    EXPECT_EQ(send(c2s::EnterWorld{ann, "Ann"}).first<s2c::CharacterError>().reason,
              net::CharacterFailure::enter_game_character_not_owned);
}

TEST_F(Rules, AWrongPasswordDisturbsNobodyButASecondLoginEndsBoth) {
    EXPECT_THAT(*connect("ann", "guess").first<s2c::Booted>().reason, testing::HasSubstr("password"));
    EXPECT_TRUE(raw.all<s2c::CharacterError>().empty());
    EXPECT_EQ(connect("ann").first<s2c::CharacterError>().reason, net::CharacterFailure::logon);
    EXPECT_EQ(raw.first<s2c::CharacterError>().reason, net::CharacterFailure::logon);
    run(2s);
    EXPECT_EQ(connect("ann").all<s2c::CharacterList>().size(), 1U);
}

TEST_F(Rules, DatsMustMatchIfTheyAreNamed) {
    EXPECT_EQ(send(c2s::DatVersions{}).all<s2c::DatsAccepted>().size(), 1U);
    EXPECT_THAT(*send(c2s::DatVersions{1, {{{0, 1}, 9999, {-9999, 1}}}}).first<s2c::Booted>().reason,
                testing::HasSubstr("DAT files"));
}

TEST_F(Rules, ABootGivesItsReason) {
    server.boot("ANN", " for idling");
    run(1s);
    EXPECT_EQ(raw.first<s2c::Booted>().reason, " for idling");
}

TEST_F(Rules, CharactersAreCreatedDeletedAndRestored) {
    using enum net::CreationResult;
    const auto result = [&](const auto& message) {
        return send(message).template first<s2c::CharacterCreated>().result;
    };
    EXPECT_EQ(result(newcomer("ANN")), name_in_use);
    EXPECT_EQ(result(newcomer("%s")), name_banned);
    auto giant = newcomer("Giant");
    giant.strength = 101;
    EXPECT_EQ(result(giant), corrupt);
    EXPECT_EQ(result(newcomer("Cy")), ok);
    const auto cy = send(c2s::DeleteCharacter{"ann", 1}).first<s2c::CharacterList>().characters.at(1);
    EXPECT_NE(cy.seconds_deleted, 0U);
    EXPECT_EQ(send(c2s::EnterWorld{cy.id, "ann"}).all<s2c::CharacterError>().size(), 1U);
    EXPECT_EQ(result(c2s::RestoreCharacter{cy.id}), ok);
    giant.skills.pop_back();
    EXPECT_EQ(send(giant).all<s2c::Booted>().size(), 1U);
}

TEST_F(Rules, APacksContentsAreListedBeforeThePackExists) {
    send(c2s::EnterWorld{ann, "ann"});
    EXPECT_EQ(raw.place_of(s2c::PlayerDescription::kind), 0);
    EXPECT_LT(raw.place_of(s2c::Contents::kind), raw.place_of(s2c::PlayerIs::kind));
    EXPECT_LT(raw.place_of(s2c::PlayerIs::kind), raw.place_of(s2c::CreateObject::kind));
}

TEST_F(Rules, PositionsAreIgnoredUntilLoadedAndAgainAfterATeleport) {
    EXPECT_TRUE(send(c2s::Say{"too early"}).heard.empty());
    send(c2s::EnterWorld{ann, "ann"});
    EXPECT_FALSE(is_echoed(north_by(1)));
    send(c2s::Loaded{});
    EXPECT_TRUE(is_echoed(north_by(1)));
    send(c2s::Say{"@teleloc " + to_string(north_by(-5))});
    EXPECT_EQ(raw.place_of(s2c::Teleport::kind) + 1, raw.place_of(s2c::UpdatePosition::kind));
    EXPECT_NE(raw.first<s2c::SetState>().state & net::physics_state::hidden, 0U);
    EXPECT_FALSE(is_echoed(north_by(1)));
    run(300s + 7s);
    EXPECT_EQ(raw.all<s2c::LoggedOff>().size(), 1U);
}

TEST_F(Rules, FarMovesAreDroppedAndFlightIsUndone) {
    send(c2s::EnterWorld{ann, "ann"});
    send(c2s::Loaded{});
    EXPECT_FALSE(is_echoed(north_by(400)));
    EXPECT_FALSE(is_echoed({}));
    EXPECT_TRUE(is_echoed(north_by(-100)));
    EXPECT_TRUE(is_echoed(north_by(-100, 11), false));
    EXPECT_EQ(raw.first<s2c::UpdatePosition>().forced_position_stamp, 1);
    EXPECT_EQ(raw.first<s2c::UpdatePosition>().position.frame.origin.z, demo::town_height);
}

TEST_F(Rules, OnlyAReportOfPositionTellsOfTheGround) {
    send(c2s::EnterWorld{ann, "ann"});
    send(c2s::Loaded{});
    EXPECT_TRUE(is_echoed(north_by(-100)));
    const Position ledge = north_by(-100, 20);
    send(c2s::Move{.position = {ledge.cell, pack(ledge.frame)}, .contact = 1});
    EXPECT_TRUE(is_echoed(north_by(-100, 21), false));
    EXPECT_EQ(raw.first<s2c::UpdatePosition>().position.frame.origin.z, demo::town_height);
}

TEST_F(Rules, ACharacterLingersForSixSeconds) {
    send(c2s::EnterWorld{ann, "ann"});
    raw.connection.close();
    run(2500ms);
    RawClient& again = connect("ann");
    again.connection.send(net::encode(c2s::EnterWorld{ann, "ann"}).value());
    run(1s);
    EXPECT_EQ(again.first<s2c::CharacterError>().reason,
              net::CharacterFailure::enter_game_character_in_world);
}

/// Every action, with small numbers and real ids for its fields, in any order and state.
TEST_F(Rules, NoActionHarmsTheServer) {
    warnings_expected = true;
    RawClient& other = connect("bo");
    other.connection.send(
        net::encode(c2s::EnterWorld{other.first<s2c::CharacterList>().characters.at(0).id, "bo"}).value());
    send(c2s::EnterWorld{ann, "ann"});
    constexpr std::uint32_t types[]{
        0x05,  0x08,  0x0A,  0x17,  0x19,  0x1A,  0x1B,  0x1D,  0x1E,  0x1F,  0x35,  0x36,  0x36,  0x44,
        0x45,  0x46,  0x47,  0x48,  0x4A,  0x53,  0x54,  0x55,  0x56,  0x5F,  0x60,  0x63,  0xA1,  0xA1,
        0xA2,  0xA3,  0xA4,  0xA5,  0xA6,  0xAA,  0xAE,  0xC8,  0xCD,  0x195, 0x19B, 0x19C, 0x1B7, 0x1BF,
        0x1E3, 0x1F6, 0x1F7, 0x1F8, 0x1FA, 0x1FB, 0x204, 0x275, 0x290, 0x291, 0xF753};
    std::vector<net::ObjectDescription> objects;
    std::mt19937 random{7};
    const auto word = [&]() -> std::uint32_t {
        constexpr std::uint32_t numbers[]{0, 1, 1, 2, 4, 6, 8, 27, 0x1000000, 0x7FFFFFFF, 0xFFFFFFFF};
        return random() % 3 == 0 ? numbers[random() % std::size(numbers)]
                                 : objects[random() % objects.size()].id.value;
    };
    for (int round = 0; round < 3000; ++round) {
        for (RawClient& each : raw_clients) {
            for (const auto& created : each.all<s2c::CreateObject>()) objects.push_back(created.object);
            each.heard.clear();
            if (const auto& place = objects[random() % objects.size()].physics.position;
                place && round % 3 == 0)
                each.connection.send(net::encode(c2s::ReportPosition{*place, {}, true}).value());
            std::vector<std::uint32_t> words{
                net::action_opcode, 0, random() % 999 == 0 ? 0x279 : types[random() % std::size(types)]};
            while (words.size() < 14) words.push_back(word());
            each.connection.send({reinterpret_cast<const std::uint8_t*>(words.data()), 4 * words.size()});
        }
        run(120ms);
    }
    EXPECT_EQ(send(c2s::Ping{}).all<s2c::Pong>().size(), 1U);
}

}  // namespace
}  // namespace acdream::test
