#include "capture_builder.hpp"

#include <random>

namespace acdream::test {
namespace {

using CaptureSessions = CaptureTest;

constexpr std::uint32_t retail_id = 0x03180000, ephemeral_id = 0x83180000;

Bytes popup(const std::string& text) {
    return net::encode(net::s2c::Popup{text}).value();
}

TEST_F(CaptureSessions, ReferralsAreOneConnectionInTimeOrder) {
    Sender logon = log_in(home, 1);
    send(logon, 70000, retail_id, system_text("a"));
    send(logon,
         {.header = {.flags = flag::referral}, .referral = {.server = {2, {0x23, 0x30}, {192, 0, 2, 9}}}});
    Sender first = log_in({{192, 0, 2, 9}, 9008}, 2, flag::world_login);
    send(first, 5000, retail_id, system_text("b"));
    send(logon, 70900, retail_id, system_text("c"));
    Sender second = log_in({{192, 0, 2, 9}, 9006}, 3, flag::world_login);
    send(second, 5000, retail_id, system_text("d"));
    send(first, 40, retail_id, system_text("e"));
    ASSERT_TRUE(read(as_pcap(frames)));
    EXPECT_EQ(texts(), "a b c d e ");
    for (const auto& message : messages) EXPECT_EQ(message.connection, messages.front().connection);
    for (const auto& datagram : datagrams) EXPECT_EQ(datagram.sound, true);
    EXPECT_THAT(summary.losses(), testing::IsEmpty());
}

TEST_F(CaptureSessions, RetailMessagesAreIdentifiedBySequenceAndId) {
    Sender server = log_in(home, 1);
    send(server, 9, ephemeral_id, system_text("first"));
    send(server, 9, ephemeral_id + 2, system_text("third"));
    frames.push_back(frames.back());
    send(server, 9, ephemeral_id + 1, system_text("stale"));
    send(server, 50, retail_id, system_text("again"));
    frames.push_back(frames.back());
    send(server, 50, retail_id, system_text("again"));
    ASSERT_TRUE(read(as_pcap(frames)));
    ASSERT_EQ(texts(), "first third stale again ");
    EXPECT_TRUE(!messages[0].superseded && !messages[1].superseded && messages[2].superseded);
    ASSERT_EQ(repeats.size(), 1);
    EXPECT_EQ(repeats[0].bytes, messages[3].bytes);
}

TEST_F(CaptureSessions, OnlyRetailsEventsAreReordered) {
    Sender server = log_in(home, 1);
    send(server, 30, retail_id, popup("event2"));
    send(server, 40, retail_id, system_text("text"));
    send(server, 20, retail_id, popup("event1"));
    ASSERT_TRUE(read(as_pcap(frames)));
    EXPECT_EQ(texts(), "text event1 event2 ");
}

TEST_F(CaptureSessions, KeysAreFoundAgainAfterALongPauseInTheRecording) {
    Sender server = log_in(home, 1);
    send(server, 0, ace_id, system_text("before"));
    for (int lost = 0; lost < 50'000; ++lost, ++server.sequence) std::ignore = server.keys.next();
    send(server, 70'000, ace_id, system_text("after"));
    Sender forger{server.from, server.to, wire::Isaac{2}, server.sequence + 9000};
    send(forger, 70'001, ace_id, system_text("damaged"));
    send(server, 70'002, ace_id, system_text("again"));
    ASSERT_TRUE(read(as_pcap(frames)));
    EXPECT_EQ(texts(), "before after again ");
    EXPECT_EQ(datagrams.back().key_index, 50'002);
    EXPECT_EQ(summary.missing_datagrams, 50'000);
    EXPECT_EQ(summary.damaged_datagrams, 1);
}

TEST_F(CaptureSessions, AGapDelaysNothingAndIsCounted) {
    Sender server = log_in(home, 1);
    send(server, 0, ace_id, system_text("lost"));
    send(server, 1, ace_id, system_text(std::string(500, 'x')));
    send(server, 2, ace_id, system_text("kept"));
    send(server, 3, ace_id, {0x23, 0xF1, 0, 0});
    frames.erase(frames.begin() + 3, frames.begin() + 5);
    ASSERT_TRUE(read(as_pcap(frames)));
    ASSERT_EQ(texts(), "kept ");
    EXPECT_EQ(messages[0].time, 1.5);
    EXPECT_THAT(summary.losses(),
                testing::ElementsAre("Datagrams missing from the capture: 2.",
                                     "Messages that lack fragments: 1.",
                                     "Messages that cannot be decoded: 1 (1 of message 0xF123)."));
}

TEST_F(CaptureSessions, AcesMessagesComeInSequenceHoweverTheDatagramsDo) {
    std::mt19937 random{1};
    Sender server = log_in(home, 1);
    std::string expected;
    for (std::uint32_t number = 0; number < 400; ++number) {
        const std::string text = std::to_string(number) + std::string(random() % 1000, '.');
        send(server, number, number % 3 == 0 ? 0 : ace_id, system_text(text));  // GDLE uses both ids.
        if (random() % 10 == 0) frames.push_back(frames.back());
        expected += text + ' ';
    }
    for (std::size_t at = 3; at + 20 <= frames.size(); at += 20)
        for (std::size_t from = at; from < at + 20; ++from)
            std::swap(frames[from].ip, frames[at + random() % 20].ip);
    ASSERT_TRUE(read(as_pcap(frames)));
    EXPECT_TRUE(texts() == expected);
    EXPECT_TRUE(std::ranges::is_sorted(messages, {}, &net::CapturedMessage::time));
    EXPECT_THAT(repeats, testing::IsEmpty());
    EXPECT_THAT(summary.losses(), testing::IsEmpty());
}

TEST_F(CaptureSessions, TwoLoginsWithOneCookieAreTwoConnectionsAndARetryIsNot) {
    for (const char* word : {"first", "second"}) {
        log_in(home, 1);
        Sender server = log_in(home, 1);
        send(server, 0, ace_id, system_text(word));
    }
    ASSERT_TRUE(read(as_pcap(frames)));
    ASSERT_EQ(texts(), "first second ");
    EXPECT_EQ(messages[1].connection, messages[0].connection + 1);
}

TEST_F(CaptureSessions, TheServerIsFoundOnAnyPortDuringPlay) {
    // The client has the usual server port, and the first datagrams do not show their direction.
    constexpr wire::Endpoint player{{10, 0, 0, 2}, 9000}, first{{192, 0, 2, 1}, 31000},
        second{first.address, 31001};
    Sender down{second, player, wire::Isaac{4}, 500}, up{player, first, wire::Isaac{5}, 80};
    send(down, {.header = {.flags = flag::ack}});
    send(up, {.header = {.flags = flag::ack}});
    frames.push_back({now, wire::ipv4_frame({{10, 0, 0, 3}, 53}, {{10, 0, 0, 2}, 9001}, Bytes(20))});
    send(down, 300, ace_id, system_text("hello"));
    send(up, 40, retail_id, net::encode(net::c2s::Say{"hi"}).value());
    ASSERT_TRUE(read(as_pcap(frames)));
    ASSERT_EQ(datagrams.size(), 4);
    EXPECT_TRUE(datagrams[0].from_server && !datagrams[1].from_server);
    ASSERT_EQ(messages.size(), 2);
    EXPECT_TRUE(messages[0].from_server && !messages[1].from_server);
    EXPECT_EQ(messages[0].connection, messages[1].connection);
}

TEST_F(CaptureSessions, TimeGoesOnWhenTheRecordersClockIsSetBack) {
    Sender server = log_in(home, 1);
    now -= 600;
    send(server, 0, ace_id, system_text("a"));
    send(server, 1, ace_id, system_text("b"));
    ASSERT_TRUE(read(as_pcap(frames)));
    EXPECT_EQ(messages.at(1).time - messages[0].time, 0.25);
}

}  // namespace
}  // namespace acdream::test
