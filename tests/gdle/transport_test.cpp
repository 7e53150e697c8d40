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
struct GdleRig {
    explicit GdleRig(const Faults& faults = {}, std::uint32_t seed = 1,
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
    GdleRig rig{{.delay = 100ms}};
    rig.run(200s);
    EXPECT_EQ(rig.heard, rig.server.greeting);
    EXPECT_EQ(rig.server.logins, 1);
    EXPECT_EQ(rig.server.kicked_for, "");
    EXPECT_EQ(rig.client.traffic().damaged + rig.client.traffic().lost_messages + rig.client.traffic().resent,
              0U);
    EXPECT_NEAR(rig.client.traffic().round_trip, 0.2, 0.03);
    rig.client.close();
    rig.run(1s);
    EXPECT_EQ(rig.server.kicked_for, "disconnect");
}

TEST(Gdle, SaysAtOnceWhyALoginFails) {
    GdleRig wrong{{}, 1, "barley"}, full;
    full.server.full = true;
    wrong.run(1s);
    full.run(1s);
    EXPECT_EQ(wrong.client.ending(), net::Ending::wrong_password);
    EXPECT_THAT(full.client.ending_text(), testing::HasSubstr("full"));
    EXPECT_EQ(net::Connection({"ann:secret", "x", net::Emulator::gdle}, {}).ending(), net::Ending::unusable);
}

TEST(Gdle, ItsSilenceAtAcesLoginSuggestsIt) {
    GdleRig rig;
    rig.client = net::Connection{{"ann", "secret"}, rig.now};
    rig.run(41s);
    EXPECT_THAT(rig.client.ending_text(), testing::HasSubstr("GDLE"));
}

TEST(Gdle, TwoHundredLoginsSucceedOnALossyNetwork) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        GdleRig rig{lossy_network, seed};
        rig.client.send(chat_message(2));
        rig.run(30s);
        ASSERT_EQ(rig.heard, rig.server.greeting)
            << seed << rig.client.ending_text() << rig.server.kicked_for;
        ASSERT_EQ(rig.server.heard.size(), 1U) << seed;
    }
}

TEST(Gdle, MessagesArriveOnceAndInOrderOnALossyNetwork) {
    for (const auto pause : {20ms, 1500ms}) {
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            GdleRig rig{{}, seed};
            rig.server.greeting.clear();
            rig.run(1s);
            rig.network.faults = lossy_network;
            std::vector<Bytes> sent;
            for (std::uint32_t number = 0; number < 500; ++number) {
                rig.client.send(sent.emplace_back(chat_message(number, number % 20 == 0 ? 1500 : 40)));
                rig.server.send(sent.back());
                rig.run(pause);
            }
            rig.run(30s);
            EXPECT_EQ(rig.server.kicked_for, "") << seed;
            EXPECT_TRUE(rig.heard == sent) << seed << ": " << rig.heard.size();
            EXPECT_TRUE(rig.server.heard == sent) << seed << ": " << rig.server.heard.size();
        }
    }
}

TEST(Gdle, ALostTimeSyncDoesNotHoldUpMessages) {
    GdleRig rig;
    rig.run(1s);
    rig.lose_next(net::wire::flag::time, true);
    rig.run(3s);
    rig.server.send(chat_message(2));
    rig.run(1s);
    EXPECT_EQ(rig.heard.size(), 2U);
}

TEST(Gdle, NoAckTakesThePlaceOfALostMessage) {
    for (auto wait = 0ms; wait < 6s; wait += 200ms) {
        GdleRig rig;
        rig.run(2s);
        // The client pauses, so that its timers and the server's fall out of step.
        for (int step = 0; step < 100; ++step) rig.network.serve(rig.server, rig.now += 20ms);
        rig.run(wait);
        rig.lose_next(net::wire::flag::fragments, false);
        rig.client.send(chat_message(2));
        rig.run(10s);
        EXPECT_EQ(rig.server.heard.size(), 1U) << wait.count();
    }
}

TEST(Gdle, ResendsAfterAnOutageAreNotTakenForASpeedHack) {
    for (auto start = 50s; start < 70s; ++start) {
        GdleRig rig;
        rig.run(start);
        rig.network.faults.loss = 1;
        rig.run(12s);
        rig.network.faults.loss = 0;
        rig.run(40s);
        EXPECT_EQ(rig.server.kicked_for, "") << start.count();
    }
}

TEST(Gdle, ASessionThatARepeatedLoginReplacedEndsAtOnce) {
    GdleRig rig{{.delay = 2s}};
    rig.run(10s);
    EXPECT_EQ(rig.client.ending(), net::Ending::dropped);
}

}  // namespace
}  // namespace acdream::test
