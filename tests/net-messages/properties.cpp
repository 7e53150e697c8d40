#include "wire.hpp"

#include <acdream/net/capture.hpp>

#include <boost/json/parse.hpp>

#include <random>
#include <set>

namespace acdream::net {
namespace {

struct MessageType {
    std::string_view name;
    MessageKind kind;
    detail::Walk list;
    /// Runs `job` on a blank message.
    Result<Bytes> (*with_blank)(const std::function<Result<Bytes>(void*)>& job);

    [[nodiscard]] bool from_server() const { return name.starts_with("s2c"); }
    [[nodiscard]] MessageReport describe(ByteView bytes) const {
        return from_server() ? describe_from_server(bytes) : describe_from_client(bytes);
    }
    [[nodiscard]] Bytes blank() const {
        return with_blank([&](void* message) { return detail::write_message(kind, {}, list, message); })
            .value();
    }
    [[nodiscard]] Result<Bytes> rewritten(ByteView bytes) const {
        return with_blank([&](void* message) -> Result<Bytes> {
            if (auto read = detail::read_message(bytes, kind, list, message); !read)
                return std::unexpected{read.error()};
            return detail::write_message(kind, peek_envelope(bytes), list, message).value();
        });
    }
};

template <class Message>
Result<Bytes> with_blank(const std::function<Result<Bytes>(void*)>& job) {
    Message message;
    return job(&message);
}

constexpr MessageType types[] = {
#define ACDREAM_MESSAGE(direction, Name, ace_name)                                                           \
    {#direction "::" #Name, direction::Name::kind, detail::walk<direction::Name>,                            \
     with_blank<direction::Name>},
#include "messages/all.inc"
#undef ACDREAM_MESSAGE
};

/// Whatever can be read can be written, and what is written reads back exactly. Gives whether it was read.
bool expect_round_trip(const MessageType& type, const Bytes& bytes) {
    boost::system::error_code bad_json;
    const MessageReport report = type.describe(bytes);
    std::ignore = boost::json::parse(report.fields, bad_json);
    EXPECT_FALSE(bad_json) << type.name << ' ' << report.fields;
    const auto written = type.rewritten(bytes);
    if (!written) return false;
    EXPECT_EQ(report.exact, *written == bytes) << type.name;
    EXPECT_TRUE(type.describe(*written).exact) << type.name << ' ' << report.fields;
    return true;
}

TEST(EveryMessage, HasItsOwnKindAndRoundTripsWhenBlank) {
    std::set<std::pair<bool, MessageKind>> kinds;
    for (const MessageType& type : types) {
        EXPECT_TRUE(kinds.emplace(type.from_server(), type.kind).second) << type.name;
        EXPECT_NE(opcode_of(type.kind), type.from_server() ? action_opcode : event_opcode) << type.name;
        const MessageReport report = type.describe(type.blank());
        EXPECT_EQ(report.name, type.name.substr(5));
        EXPECT_TRUE(report.exact) << type.name << ' ' << report.error;
    }
}

TEST(EveryMessage, IsRefusedWhenCutShort) {
    const std::set<std::string_view> may_end_early{"c2s::Buy"};
    for (const MessageType& type : types) {
        if (may_end_early.contains(type.name)) continue;
        const Bytes whole = type.blank();
        for (std::size_t size = 0; size < whole.size(); ++size) {
            EXPECT_FALSE(type.rewritten(ByteView{whole}.first(size))) << type.name << " at " << size;
        }
    }
}

/// Mutations that stay readable are built upon, and so reach lists and optional members.
TEST(EveryMessage, SurvivesMutation) {
    std::mt19937 random{6};
    std::size_t readable = 0;
    for (const MessageType& type : types) {
        Bytes seed = type.blank();
        const std::size_t rounds = 6 * seed.size();
        for (std::size_t round = 0; round < rounds; ++round) {
            Bytes mutant = seed;
            mutant[random() % seed.size()] ^= static_cast<std::uint8_t>(1 << random() % 8);
            mutant.resize(seed.size() + 256);
            if (!expect_round_trip(type, mutant)) continue;
            seed = *type.rewritten(mutant);
            ++readable;
        }
    }
    EXPECT_GT(readable, 10'000);
}

TEST(CapturedMessages, AreExactAndSurviveMutation) {
    if (!std::filesystem::exists(ACDREAM_NET_CASES)) GTEST_SKIP() << "the conformance cases are absent";
    std::mt19937 random{7};
    std::size_t count = 0;
    const auto check = [&](const CapturedMessage& message) {
        const auto* type = std::ranges::find_if(types, [&](const MessageType& known) {
            return known.kind == peek_kind(message.bytes) && known.from_server() == message.from_server;
        });
        ASSERT_NE(type, std::end(types));
        EXPECT_TRUE(type->describe(message.bytes).exact) << type->name << ' ' << message.sequence;
        for (int round = 0; round < 4; ++round) {
            Bytes mutant = message.bytes;
            mutant[random() % mutant.size()] = static_cast<std::uint8_t>(random());
            expect_round_trip(*type, mutant);
        }
        ++count;
    };
    ASSERT_TRUE(read_capture(ACDREAM_NET_CASES "/real/equip.pcap", {.message = check}));
    ASSERT_TRUE(read_capture(ACDREAM_NET_CASES "/session/play.pcap", {.message = check}));
    EXPECT_EQ(count, 2088 + 1257);
}

}  // namespace
}  // namespace acdream::net
