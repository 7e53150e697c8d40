#include "client_and_server.hpp"
#include "transport/streams.hpp"

#include <gmock/gmock.h>

namespace acdream::test {
namespace {

using net::Connection;
using net::Ending;
using testing::ElementsAre;
using testing::HasSubstr;

/// Drops the first `count` datagrams of one direction that have any of `flags`.
auto dropping(int count, bool from_server, std::uint32_t flags) {
    return [=](const net::Datagram& datagram, bool down) mutable {
        return down == from_server && (wire::read_header(datagram.bytes)->flags & flags) != 0 && count-- > 0;
    };
}

TEST(Connection, LogsInAndStaysConnectedWhileIdle) {
    ClientAndServer session{{.delay = 100ms}};
    ASSERT_TRUE(session.log_in());
    session.run(300s);
    EXPECT_EQ(session.client.state(), Connection::State::connected);
    EXPECT_EQ(session.server.counts[net::ListenerEvent::Kind::login], 1);
    EXPECT_EQ(session.server.counts[net::ListenerEvent::Kind::speeding], 0);
    EXPECT_NEAR(*session.client.server_time(session.now),
                session.server.listener.server_time(session.now) - 0.1, 0.03);
    EXPECT_NEAR(session.client.traffic().round_trip, 0.2, 0.03);
    EXPECT_EQ(session.client.traffic().resent, 0U);
}

TEST(Connection, KeepsTheSecondPortOpenThroughARouterThatForgetsIdleFlows) {
    for (const bool keep_alives_pass : {true, false}) {
        ClientAndServer session{{.idle_flow_timeout = 30s}};
        std::vector<Bytes> keep_alives;
        session.network.drops = [&](const net::Datagram& datagram, bool) {
            if ((wire::read_header(datagram.bytes)->flags & flag::keep_alive) == 0) return false;
            EXPECT_EQ(datagram.port, net::ServerPort::second);
            keep_alives.push_back(datagram.bytes);
            return !keep_alives_pass;
        };
        ASSERT_TRUE(session.log_in());
        session.run(260s);
        session.server.listener.send(session.server.peer, numbered_message(1));
        session.run(1s);
        EXPECT_EQ(session.heard.size(), keep_alives_pass ? 1U : 0U);
        if (!keep_alives_pass) continue;
        // As retail's: no sequence, id, time or iteration, and the command 1.
        ASSERT_EQ(keep_alives.size(), 10U);
        std::fill_n(keep_alives[0].begin() + 8, 4, 0);
        EXPECT_EQ(keep_alives[0], (Bytes{0, 0, 0, 0, 0, 0, 0x40, 0, 0, 0, 0, 0, 0, 0,
                                         0, 0, 8, 0, 0, 0, 1,    0, 0, 0, 0, 0, 0, 0}));
    }
}

TEST(Connection, OutlastsAnOutageThatTheServerOutlasts) {
    ClientAndServer session;
    ASSERT_TRUE(session.log_in());
    session.network.faults.loss = 1;
    session.client.send(numbered_message(1));
    session.server.listener.send(session.server.peer, numbered_message(2));
    session.run(50s);
    session.network.faults.loss = 0;
    EXPECT_TRUE(
        session.run_until([&] { return session.heard.size() + session.server.heard.size() == 2; }, 10s));
    session.run(60s);
    EXPECT_EQ(session.server.counts[net::ListenerEvent::Kind::speeding], 0);
    EXPECT_FALSE(session.client.ending());
}

TEST(Connection, ANetErrorEndsALoginWithItsReasonButNotASession) {
    const auto error = [](std::uint32_t id) {
        return net::Datagram{
            .bytes = wire::write_packet({.header = {.flags = flag::net_error}, .net_error = {id}})};
    };
    const std::tuple<std::uint32_t, Ending, const char*> cases[]{
        {0x00F9982C, Ending::refused, "full"},
        {0x00583B44, Ending::wrong_password, "password"},
        {0x0C559B1E, Ending::account_in_use, "in use"},
        {0xABC, Ending::refused, "0x00000ABC"}};
    for (const auto& [id, ending, words] : cases) {
        Connection connection{{"a", "x"}, {}};
        connection.receive(error(id), {});
        EXPECT_EQ(connection.ending(), ending);
        EXPECT_THAT(connection.ending_text(), HasSubstr(words));
    }
    ClientAndServer session;
    ASSERT_TRUE(session.log_in());
    session.client.receive(error(0x0C559B1E), session.now);
    EXPECT_FALSE(session.client.ending());
}

TEST(Connection, EchoesTheServersIterationAndGivesItsReasonForDisconnecting) {
    Connection connection{{"a", "x"}, {}};
    connection.receive(
        {.bytes = wire::write_packet({.header = {.flags = flag::connect_request, .iteration = 7}})}, {});
    connection.update({});
    EXPECT_EQ(wire::read_header(connection.take_datagrams().at(0).bytes)->iteration, 7);
    const wire::Packet packet{.header = {.flags = flag::encrypted_checksum | flag::net_error_disconnect},
                              .net_error_disconnect = {0x0CB97674}};
    connection.receive({.bytes = wire::SendWindow{0}.add(packet, {})}, {});
    EXPECT_EQ(connection.ending(), Ending::dropped);
    EXPECT_THAT(connection.ending_text(), HasSubstr("stopped hearing"));
}

TEST(Connection, LogsInToAceEvenIfItWasTakenForGdle) {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        ClientAndServer session{bad_network, seed};
        session.client = Connection{{"tester", "secret", net::Emulator::gdle}, session.now};
        ASSERT_TRUE(session.log_in()) << seed << ": " << session.client.ending_text();
        EXPECT_EQ(session.client.emulator(), net::Emulator::ace);
        EXPECT_TRUE(session.heard.empty());
    }
}

TEST(Connection, TwoHundredLoginsSucceedOnABadNetwork) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        ClientAndServer session{bad_network, seed};
        session.client.send(numbered_message(1));
        ASSERT_TRUE(session.log_in()) << seed << ": " << session.client.ending_text();
        ASSERT_TRUE(session.run_until([&] { return session.server.heard.size() == 1; })) << seed;
    }
}

void expect_delivery(const Faults& faults, std::uint32_t seed, std::uint32_t count, std::uint32_t each_step) {
    ClientAndServer session{faults, seed};
    ASSERT_TRUE(session.log_in());
    std::vector<Bytes> sent;
    for (std::uint32_t number = 0; number < count; ++number) {
        sent.push_back(numbered_message(number, number % 50 == 0 ? 448 + number % 2000 : 4 + number % 120));
        session.client.send(sent.back());
        session.server.listener.send(session.server.peer, sent.back());
        if (number % each_step == 0) session.step();
    }
    session.run_until([&] { return session.heard.size() >= count && session.server.heard.size() >= count; },
                      600s);
    session.run(10s);
    EXPECT_TRUE(session.heard == sent) << seed << ": " << session.heard.size();
    EXPECT_TRUE(session.server.heard == sent) << seed << ": " << session.server.heard.size();
    EXPECT_EQ(session.client.traffic().lost_messages, 0U);
    EXPECT_EQ(session.client.traffic().damaged > 0, faults.damage > 0);
}

TEST(Connection, TenThousandMessagesArriveOnceAndInOrderOnABadNetwork) {
    for (std::uint32_t seed = 0; seed < 5; ++seed) expect_delivery(bad_network, seed, 10'000, 1);
}

TEST(Connection, ABurstNeverOutrunsTheServersWindow) {
    for (std::uint32_t seed = 0; seed < 5; ++seed) expect_delivery(bad_network, seed, 10'000, 10'000);
}

TEST(Connection, DamagedDatagramsAreCountedAndRetransmitted) {
    expect_delivery({.damage = 0.1, .delay = 30ms}, 1, 2000, 1);
}

TEST(Connection, ALostLastDatagramIsRetransmittedEitherWay) {
    for (const bool from_server : {false, true}) {
        ClientAndServer session;
        ASSERT_TRUE(session.log_in());
        session.network.drops = dropping(1, from_server, flag::fragments);
        session.client.send(numbered_message(1));
        session.server.listener.send(session.server.peer, numbered_message(2));
        EXPECT_TRUE(
            session.run_until([&] { return session.heard.size() + session.server.heard.size() == 2; }, 3s));
    }
}

TEST(Connection, GoesOnWhenTheServerHasForgottenADatagram) {
    ClientAndServer session;
    ASSERT_TRUE(session.log_in());
    // Requests to resend are lost for longer than the server remembers.
    session.network.drops = [lose = dropping(1, true, flag::fragments),
                             ask = dropping(1000, false, flag::request_retransmit)](
                                const net::Datagram& datagram, bool down) mutable {
        return lose(datagram, down) || ask(datagram, down);
    };
    session.server.listener.send(session.server.peer, numbered_message(1, 1000));
    session.step();
    session.server.listener.send(session.server.peer, numbered_message(2));
    session.run(125s);
    EXPECT_TRUE(session.heard.empty());
    session.network.drops = {};
    session.run(2s);
    EXPECT_THAT(session.heard, ElementsAre(numbered_message(2)));
    EXPECT_EQ(session.client.traffic().lost_messages, 1U);
}

TEST(Connection, ARefusalIsHeardEvenWithoutTheConnectRequest) {
    for (const int requests_lost : {0, 1}) {
        ClientAndServer session{{}, 1, "wrong"};
        session.network.drops = dropping(requests_lost, true, flag::connect_request);
        EXPECT_FALSE(session.log_in());
        EXPECT_EQ(session.client.ending(), Ending::refused);
        EXPECT_THAT(session.heard, ElementsAre(TestServer::boot));
    }
}

TEST(Connection, SaysWhyThereIsNoServer) {
    ClientAndServer dead{{.loss = 1}};
    EXPECT_FALSE(dead.log_in());
    EXPECT_THAT(dead.client.ending_text(), HasSubstr("address and port"));
    EXPECT_GT(dead.now - net::Instant{}, 40s);
    EXPECT_LT(dead.now - net::Instant{}, 41s);

    ClientAndServer half;
    half.network.drops = [](const net::Datagram& datagram, bool) {
        return datagram.port == net::ServerPort::second;
    };
    EXPECT_FALSE(half.log_in());
    EXPECT_EQ(half.client.ending(), Ending::no_answer);
    EXPECT_THAT(half.client.ending_text(), HasSubstr("the next one"));
}

TEST(Connection, TimesOutInSilenceButNotAfterAPauseOfItsOwn) {
    ClientAndServer session;
    ASSERT_TRUE(session.log_in());
    for (int second = 0; second < 40; ++second) session.network.serve(session.server, session.now += 1s);
    session.run(5s);
    EXPECT_FALSE(session.client.ending());
    session.network.faults.loss = 1;
    session.run(135s);
    EXPECT_FALSE(session.client.ending());
    session.run(6s);
    EXPECT_EQ(session.client.ending(), Ending::timed_out);
    EXPECT_FALSE(session.client.send(numbered_message(1)));
}

TEST(Connection, ClosingSendsWhatIsQueuedAndFreesTheServer) {
    ClientAndServer session;
    ASSERT_TRUE(session.log_in());
    session.client.send(numbered_message(1));
    session.client.close();
    session.run(3s);
    EXPECT_THAT(session.server.heard, ElementsAre(numbered_message(1)));
    EXPECT_EQ(session.server.counts[net::ListenerEvent::Kind::ended], 1);
}

TEST(Connection, RefusesWhatItCannotSend) {
    EXPECT_EQ(Connection({"", "x"}, {}).ending(), Ending::unusable);
    EXPECT_THAT(Connection({"a", std::string(255, 'x')}, {}).ending_text(), HasSubstr("254"));
    Connection connection{{"a", "x"}, {}};
    EXPECT_FALSE(connection.send(Bytes(3)));
    EXPECT_FALSE(connection.send(Bytes(Connection::max_message_bytes + 1)));
    for (int i = 0; i < 40; ++i) connection.send(Bytes(Connection::max_message_bytes));
    EXPECT_EQ(connection.ending(), Ending::overwhelmed);
}

TEST(Connection, MemoryForFragmentsIsBounded) {
    Connection connection{{"a", "x"}, {}};
    connection.receive({.bytes = wire::write_packet({.header = {.flags = flag::connect_request}})}, {});
    wire::SendWindow server{0};
    std::size_t taken = 0;
    for (std::uint32_t message = 0; !connection.ending(); ++message, taken += wire::max_fragment_data) {
        ASSERT_LE(taken, Connection::max_held_bytes);
        const wire::Packet packet{
            .header = {.flags = flag::encrypted_checksum | flag::fragments},
            .fragments = {{.message = message, .count = 65535, .data = Bytes(wire::max_fragment_data)}}};
        connection.receive({net::ServerPort::second, server.add(packet, {})}, {});
    }
    EXPECT_EQ(connection.ending(), Ending::overwhelmed);
}

}  // namespace
}  // namespace acdream::test
