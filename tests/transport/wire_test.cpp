#include "client_and_server.hpp"
#include "support/property.hpp"
#include "transport/fragments.hpp"
#include "transport/isaac.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace acdream::test {
namespace {

class Vectors : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(ACDREAM_NET_CASES)) GTEST_SKIP() << "the conformance cases are absent";
    }
    static boost::json::array rows(const std::string& name) {
        std::ifstream file{ACDREAM_NET_CASES "/vectors/" + name + ".json"};
        return boost::json::parse(std::string{std::istreambuf_iterator<char>{file}, {}}).as_array();
    }
    static Bytes bytes_of(const boost::json::value& row) {
        const std::string hex{row.at("hex").as_string()};
        Bytes bytes;
        for (std::size_t at = 0; at < hex.size(); at += 2)
            bytes.push_back(std::stoi(hex.substr(at, 2), nullptr, 16));
        return bytes;
    }
};

TEST_F(Vectors, IsaacKeysAreAces) {
    for (const auto& row : rows("isaac")) {
        wire::Isaac stream{row.at("seed").to_number<std::uint32_t>()};
        for (const auto& key : row.at("keys").as_array()) ASSERT_EQ(stream.next(), key.as_int64());
    }
}

TEST_F(Vectors, HashesAreAces) {
    for (const auto& row : rows("hash32")) EXPECT_EQ(wire::hash(bytes_of(row)), row.at("hash").as_int64());
}

TEST_F(Vectors, DatagramsGiveTheirKeyAndAreWrittenBackAlike) {
    for (const auto& row : rows("packets")) {
        const auto packet = wire::read_packet(bytes_of(row));
        ASSERT_TRUE(packet);
        EXPECT_EQ(packet->key, row.at("key").as_int64());
        EXPECT_EQ(wire::write_packet(*packet), bytes_of(row));
    }
}

TEST(Wire, ALoginHasAcesLayout) {
    const Bytes login =
        wire::write_packet({.header = {.flags = flag::login}, .login = {.credentials = {"abc", "pw"}}});
    const Bytes body{4, 0, '1', '8', '0', '2', 0,   0,   31, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0,   0,  0,
                     0, 0, 3,   0,   'a', 'b', 'c', 0x0, 0,  0, 0, 0, 0, 0, 3, 0, 0, 0, 2, 'p', 'w'};
    EXPECT_EQ(Bytes(login.begin() + wire::header_size, login.end()), body);
    EXPECT_EQ(wire::read_packet(login)->login.credentials.password, "pw");
}

TEST(Wire, AGdleLoginHoldsThePasswordInItsAccountField) {
    const net::Credentials credentials{"Abc", "P:w", net::Emulator::gdle};
    const Bytes login =
        wire::write_packet({.header = {.flags = flag::login}, .login = {.credentials = credentials}});
    const Bytes body{4, 0, '1', '8', '0', '2', 0,   0,   32,  0,   0,   0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                     0, 0, 7,   0,   'a', 'b', 'c', ':', 'p', ':', 'w', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    EXPECT_EQ(Bytes(login.begin() + wire::header_size, login.end()), body);
    const net::Credentials read = wire::read_packet(login)->login.credentials;
    EXPECT_EQ(read.account, "abc");
    EXPECT_EQ(read.password, "p:w");
    EXPECT_EQ(read.emulator, net::Emulator::gdle);
}

TEST(Wire, EachOptionalHeaderHasRetailsLength) {
    const std::pair<std::uint32_t, std::size_t> lengths[]{
        {0x100, 8},    {0x200, 16},   {0x400, 0},     {0x800, 32},    {0x1000, 4},    {0x2000, 4},
        {0x4000, 4},   {0x8000, 0},   {0x20000, 8},   {0x40000, 32},  {0x80000, 8},   {0x100000, 8},
        {0x200000, 8}, {0x400000, 8}, {0x1000000, 8}, {0x2000000, 4}, {0x4000000, 8}, {0x8000000, 6}};
    for (const auto& [bit, length] : lengths) {
        const Bytes bytes = wire::write_packet(
            {.header = {.flags = bit | flag::fragments}, .fragments = {{.data = numbered_message(1)}}});
        EXPECT_EQ(bytes.size(), wire::header_size + length + wire::fragment_header_size + 12) << bit;
        EXPECT_EQ(wire::read_packet(bytes).value().fragments.at(0).data, numbered_message(1)) << bit;
    }
}

TEST(Wire, AReferralNamesItsServerInNetworkOrder) {
    Bytes bytes = wire::write_packet({.header = {.flags = flag::referral}});
    const Bytes body{7, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0x23, 0x2C, 192, 0, 2, 5, 0, 0, 0, 0, 0, 0, 0, 0, 24, 0};
    std::ranges::copy(body, bytes.begin() + wire::header_size);
    const wire::Referral referral = wire::read_packet(bytes).value().referral;
    EXPECT_EQ(referral.cookie, 7U);
    EXPECT_EQ(referral.server.port(), 9004);
    EXPECT_EQ(referral.server.address, (std::array<std::uint8_t, 4>{192, 0, 2, 5}));
    EXPECT_EQ(referral.server_id, 24);
}

TEST(Wire, AnyFlippedBitSpoilsADatagram) {
    const Bytes sound = wire::write_packet({.header = {.sequence = 9, .flags = flag::ack | flag::fragments},
                                            .fragments = wire::split(3, numbered_message(1, 30), 0)});
    for (std::size_t bit = 0; bit < sound.size() * 8; ++bit) {
        Bytes damaged = sound;
        damaged[bit / 8] ^= 1 << bit % 8;
        const auto packet = wire::read_packet(damaged);
        EXPECT_TRUE(!packet || packet->key != 0) << bit;
    }
}

TEST(Wire, FragmentsInAnyOrderGiveMessagesInOrder) {
    check_property([](std::uint32_t seed) {
        std::mt19937 random{seed};
        std::vector<Bytes> sent, got;
        std::vector<wire::Fragment> fragments;
        for (std::uint32_t number = 0; number < 8; ++number) {
            sent.push_back(numbered_message(number, number == 0 ? 896 : 4 + random() % 1500));
            for (const auto& fragment : wire::split(number, sent.back(), 0))
                fragments.insert(fragments.end(), 2, fragment);
        }
        std::ranges::shuffle(fragments, random);
        wire::Assembler assembler{0};
        for (const auto& fragment : fragments) {
            RC_ASSERT(assembler.add(wire::Fragment{fragment}));
            while (auto whole = assembler.pop()) got.push_back(whole->bytes);
        }
        RC_ASSERT(got == sent);
        RC_ASSERT(assembler.held_bytes() == 0U);
    });
}

TEST(Wire, ImpossibleFragmentsAreRefused) {
    wire::Assembler assembler{0};
    EXPECT_FALSE(assembler.add({.count = 0, .data = Bytes(8)}));
    EXPECT_FALSE(assembler.add({.count = 2, .index = 2, .data = Bytes(8)}));
    EXPECT_FALSE(assembler.add({.data = Bytes(3)}));
    EXPECT_TRUE(assembler.add({.count = 65535, .data = Bytes(8)}));
    EXPECT_FALSE(assembler.add({.count = 2, .index = 1, .data = Bytes(8)}));
    EXPECT_LT(assembler.held_bytes(), 1000U);
}

}  // namespace
}  // namespace acdream::test
