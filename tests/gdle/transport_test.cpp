#include "gdle_server.hpp"
#include "support/network.hpp"

#include <acdream/net/messages/chat.hpp>

#include <gmock/gmock.h>

namespace acdream::test {
namespace {

using namespace std::chrono_literals;

Bytes chat_message(std::uint32_t number, std::size_t padding = 0) {
    return net::encode(net::s2c::SystemText{std::to_string(number) + std::string(padding, '.')}).value();
}

/// One client and the mock of GDLE, on a simulated network and clock.
struct GdleSession {
    explicit GdleSession(const Faults& faults = {}, std::uint32_t seed = 1,
                         const std::string& password = "SeCrEt")
        : network{faults, seed}, client{{"Ann", password, net::Emulator::gdle}, now} {
        server.greeting = {chat_message(1)};
    }

    void run(std::chrono::milliseconds time) {
        for (const auto end = now + time; now < end;) {
            now += 20ms;
            client.exchange(*link, now);
            while (auto message = client.next_message()) heard.push_back(std::move(*message));
            network.serve(server, now);
        }
    }

    /// Loses the next datagram of one direction that has this flag.
    void lose_next(std::uint32_t flag, bool from_server) {
        network.drops = [=, lost = false](const net::Datagram& datagram, bool down) mutable {
            return down == from_server && (net::wire::read_header(datagram.bytes)->flags & flag) != 0 &&
                   !std::exchange(lost, true);
        };
    }

    net::Instant now;
    Network network;
    std::unique_ptr<net::Link> link = network.link();
    GdleServer server;
    net::Connection client;
    std::vector<Bytes> heard;
};

constexpr Faults lossy_network{.loss = 0.1, .delay = 100ms, .jitter = 80ms};

TEST(Gdle, LogsInStaysConnectedAndDisconnects) {
    GdleSession session{{.delay = 100ms}};
    session.run(200s);
    EXPECT_EQ(session.heard, session.server.greeting);
    EXPECT_EQ(session.server.logins, 1);
    EXPECT_EQ(session.server.kicked_for, "");
    EXPECT_EQ(session.client.traffic().damaged + session.client.traffic().lost_messages +
                  session.client.traffic().resent,
              0U);
    EXPECT_NEAR(session.client.traffic().round_trip, 0.2, 0.03);
    session.client.close();
    session.run(1s);
    EXPECT_EQ(session.server.kicked_for, "disconnect");
}

TEST(Gdle, SaysAtOnceWhyALoginFails) {
    GdleSession wrong{{}, 1, "barley"}, full;
    full.server.full = true;
    wrong.run(1s);
    full.run(1s);
    EXPECT_EQ(wrong.client.ending(), net::Ending::wrong_password);
    EXPECT_THAT(full.client.ending_text(), testing::HasSubstr("full"));
    EXPECT_EQ(net::Connection({"ann:secret", "x", net::Emulator::gdle}, {}).ending(), net::Ending::unusable);
}

TEST(Gdle, ItsSilenceAtAcesLoginSuggestsIt) {
    GdleSession session;
    session.client = net::Connection{{"ann", "secret"}, session.now};
    session.run(41s);
    EXPECT_THAT(session.client.ending_text(), testing::HasSubstr("GDLE"));
}

TEST(Gdle, TwoHundredLoginsSucceedOnALossyNetwork) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        GdleSession session{lossy_network, seed};
        session.client.send(chat_message(2));
        session.run(30s);
        ASSERT_EQ(session.heard, session.server.greeting)
            << seed << session.client.ending_text() << session.server.kicked_for;
        ASSERT_EQ(session.server.heard.size(), 1U) << seed;
    }
}

TEST(Gdle, MessagesArriveOnceAndInOrderOnALossyNetwork) {
    for (const auto pause : {20ms, 1500ms}) {
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            GdleSession session{{}, seed};
            session.server.greeting.clear();
            session.run(1s);
            session.network.faults = lossy_network;
            std::vector<Bytes> sent;
            for (std::uint32_t number = 0; number < 500; ++number) {
                session.client.send(sent.emplace_back(chat_message(number, number % 20 == 0 ? 1500 : 40)));
                session.server.send(sent.back());
                session.run(pause);
            }
            session.run(30s);
            EXPECT_EQ(session.server.kicked_for, "") << seed;
            EXPECT_TRUE(session.heard == sent) << seed << ": " << session.heard.size();
            EXPECT_TRUE(session.server.heard == sent) << seed << ": " << session.server.heard.size();
        }
    }
}

TEST(Gdle, ALostTimeSyncDoesNotHoldUpMessages) {
    GdleSession session;
    session.run(1s);
    session.lose_next(net::wire::flag::time, true);
    session.run(3s);
    session.server.send(chat_message(2));
    session.run(1s);
    EXPECT_EQ(session.heard.size(), 2U);
}

TEST(Gdle, NoAckTakesThePlaceOfALostMessage) {
    for (auto wait = 0ms; wait < 6s; wait += 200ms) {
        GdleSession session;
        session.run(2s);
        // The client pauses, so that its timers and the server's fall out of step.
        for (int step = 0; step < 100; ++step) session.network.serve(session.server, session.now += 20ms);
        session.run(wait);
        session.lose_next(net::wire::flag::fragments, false);
        session.client.send(chat_message(2));
        session.run(10s);
        EXPECT_EQ(session.server.heard.size(), 1U) << wait.count();
    }
}

TEST(Gdle, ResendsAfterAnOutageAreNotTakenForASpeedHack) {
    for (auto start = 50s; start < 70s; ++start) {
        GdleSession session;
        session.run(start);
        session.network.faults.loss = 1;
        session.run(12s);
        session.network.faults.loss = 0;
        session.run(40s);
        EXPECT_EQ(session.server.kicked_for, "") << start.count();
    }
}

TEST(Gdle, ASessionThatARepeatedLoginReplacedEndsAtOnce) {
    GdleSession session{{.delay = 2s}};
    session.run(10s);
    EXPECT_EQ(session.client.ending(), net::Ending::dropped);
}

}  // namespace
}  // namespace acdream::test
