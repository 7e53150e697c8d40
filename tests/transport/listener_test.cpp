#include "client_and_server.hpp"
#include "transport/fragments.hpp"
#include "transport/isaac.hpp"

#include <gtest/gtest.h>

namespace acdream::test {
namespace {

using Kind = net::ListenerEvent::Kind;

/// A client that writes each datagram by hand, so that it can break ACE's rules.
class ListenerRules : public testing::Test {
protected:
    std::vector<wire::Packet> put(const wire::Packet& packet, net::ServerPort port = net::ServerPort::first) {
        server.receive({{1, 1}, {port, wire::write_packet(packet)}}, now);
        return wait(0s);
    }
    std::vector<wire::Packet> wait(std::chrono::seconds time) {
        std::vector<wire::Packet> answers;
        for (const auto& sent : server.update(now += time)) {
            answers.push_back(*wire::read_packet(sent.datagram.bytes));
            last_port = sent.datagram.port;
        }
        server.update(now);
        return answers;
    }
    std::vector<wire::Packet> send_login(const std::string& version = "1802") {
        return put({.header = {.flags = flag::login}, .login = {version, {"tester", "secret"}}});
    }
    std::vector<wire::Packet> send_connect_response(net::ServerPort port = net::ServerPort::second) {
        return put({.header = {.flags = flag::connect_response}, .connect_response = request.cookie}, port);
    }
    void connect() {
        request = send_login().at(0).connect_request;
        wire::Isaac stream{request.client_seed};
        for (int i = 0; i < 300; ++i) keys.push_back(stream.next());
        const auto first = send_connect_response().at(0);
        EXPECT_EQ(first.header.sequence, 2U);
        EXPECT_TRUE(first.has(flag::time));
        EXPECT_EQ(last_port, net::ServerPort::second);
    }
    wire::Packet message_packet(std::uint32_t sequence, std::uint32_t message, std::size_t key) {
        return {.header = {sequence, flag::encrypted_checksum | flag::fragments},
                .fragments = wire::split(message, numbered_message(message), 0),
                .key = keys.at(key)};
    }

    net::Instant now;
    TestServer server;
    wire::ConnectRequest request;
    std::vector<std::uint32_t> keys;
    net::ServerPort last_port{};
};

TEST_F(ListenerRules, ASecondLoginDestroysTheHandshakeWithoutAWord) {
    request = send_login().at(0).connect_request;
    EXPECT_TRUE(send_login().empty());
    EXPECT_TRUE(send_connect_response().empty());
    EXPECT_NE(send_login().at(0).connect_request.cookie, request.cookie);
}

TEST_F(ListenerRules, TheCookieCountsOnlyOnTheSecondPort) {
    request = send_login().at(0).connect_request;
    EXPECT_TRUE(send_connect_response(net::ServerPort::first).empty());
    EXPECT_EQ(send_connect_response().size(), 1U);
    EXPECT_TRUE(send_connect_response().empty());
}

TEST_F(ListenerRules, AWrongVersionIsRefusedWithNoConnectRequest) {
    const auto answers = send_login("1801");
    ASSERT_EQ(answers.size(), 1U);
    EXPECT_EQ(answers[0].fragments.at(0).data, TestServer::boot);
    EXPECT_EQ(last_port, net::ServerPort::first);
}

TEST_F(ListenerRules, StartingAtSequenceOneStalls) {
    connect();
    put(message_packet(1, 1, 0));
    put(message_packet(2, 2, 1));
    EXPECT_TRUE(server.heard.empty());
}

TEST_F(ListenerRules, MessageZeroAndAWrongIdAreLost) {
    connect();
    put(message_packet(2, 0, 0));
    auto stray = message_packet(3, 1, 1);
    stray.header.id = 1;
    put(stray);
    EXPECT_TRUE(server.heard.empty());
    put(message_packet(3, 1, 1));
    EXPECT_EQ(server.heard.size(), 1U);
}

TEST_F(ListenerRules, AnAckTakesNoNumberAndOnlyAGapOfTwoIsAskedFor) {
    connect();
    put({.header = {2, flag::ack}});
    EXPECT_TRUE(put(message_packet(3, 1, 0)).empty());
    EXPECT_EQ(put(message_packet(4, 2, 1)).at(0).request_retransmit, std::vector<std::uint32_t>{2});
    EXPECT_TRUE(put(message_packet(5, 3, 2)).empty());
    EXPECT_TRUE(server.heard.empty());
}

TEST_F(ListenerRules, KeysAreSought256Ahead) {
    connect();
    put(message_packet(2, 1, 257));
    EXPECT_TRUE(server.heard.empty());
    put(message_packet(2, 1, 256));
    EXPECT_EQ(server.heard.size(), 1U);
    put(message_packet(3, 2, 258));
    EXPECT_EQ(server.heard.size(), 1U) << "skipped keys shrink the window";
}

TEST_F(ListenerRules, RetransmitsOnlyCachedPacketsAndOnlyOnAPlainRequest) {
    connect();
    EXPECT_TRUE(put({.header = {2, flag::request_retransmit | flag::encrypted_checksum},
                     .request_retransmit = {2},
                     .key = keys[0]})
                    .empty());
    EXPECT_TRUE(put({.header = {2, flag::request_retransmit}, .request_retransmit = {2}})
                    .at(0)
                    .has(flag::retransmission));
    put({.header = {2, flag::ack}, .ack = 3});
    const auto refusal = put({.header = {2, flag::request_retransmit}, .request_retransmit = {2}}).at(0);
    EXPECT_EQ(refusal.header.flags, flag::reject_retransmit);
    EXPECT_EQ(refusal.header.sequence, 3U);
}

TEST_F(ListenerRules, WaitsFifteenSecondsForTheFirstDatagramAndSixtyAfter) {
    connect();
    wait(15s);
    EXPECT_EQ(server.counts[Kind::ended], 1);
    keys.clear();
    connect();
    put(message_packet(2, 1, 0));
    wait(59s);
    EXPECT_EQ(server.counts[Kind::ended], 1);
    wait(1s);
    EXPECT_EQ(server.counts[Kind::ended], 2);
}

TEST_F(ListenerRules, NoticesAClockThatRunsFast) {
    connect();
    for (std::uint32_t i = 0; i <= 10; ++i) {
        EXPECT_EQ(server.counts[Kind::speeding], 0);
        put({.header = {2 + i, flag::encrypted_checksum | flag::echo},
             .echo = 1 + 6.0F * float(i),
             .key = keys[i]});
        wait(3s);
    }
    EXPECT_EQ(server.counts[Kind::speeding], 1);
}

TEST_F(ListenerRules, ALaterMessageCanBeWholeBeforeAnEarlierOne) {
    connect();
    for (const std::size_t size : {40, 896, 40}) server.listener.send(server.peer, numbered_message(0, size));
    EXPECT_EQ(wait(0s).at(0).fragments.at(1).message, 2U);
}

}  // namespace
}  // namespace acdream::test
