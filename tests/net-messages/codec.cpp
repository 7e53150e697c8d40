#include "wire.hpp"

#include "fields/io.hpp"

#include <boost/json/parse.hpp>

#include <fstream>

namespace acdream::net {
namespace {

template <class Value>
std::string error_of(const Result<Value>& result) {
    return result ? "no error" : result.error().message;
}

TEST(Codec, PeeksAtKindsAndEnvelopes) {
    const Bytes event = encode(s2c::UseDone{}, {.counter = 7, .player = {0x50000002}}).value();
    EXPECT_EQ(event, Wire::message(0xF7B0).u32({0x50000002, 7, 0x1C7, 0}).bytes);
    EXPECT_EQ(peek_kind(event), s2c::UseDone::kind);
    EXPECT_EQ(values(peek_envelope(event).counter, peek_envelope(event).player), values(7, 0x50000002));
    EXPECT_EQ(encode(c2s::Loaded{}, {.counter = 9}).value(), Wire::action(0xA1).bytes);
    EXPECT_EQ(peek_kind(ByteView{event}.first(15)), MessageKind::none);
    EXPECT_EQ(peek_kind({}), MessageKind::none);
}

TEST(Codec, ErrorsNameTheMessageFieldAndCause) {
    EXPECT_EQ(error_of(decode<s2c::Contents>(Wire::event(0x196).u32({1, 2, 3, 0, 4}).bytes)),
              "event 0x0196: items[1].slot_kind: the message is cut short");
    EXPECT_EQ(error_of(decode<s2c::Contents>(Wire::event(0x196).u32({1, 0xFFFFFFFF}).bytes)),
              "event 0x0196: items: a count of 4294967295 does not fit in the 0 bytes left");
    EXPECT_EQ(error_of(decode<s2c::Contents>(Wire::action(0x196).bytes)),
              "event 0x0196: the bytes hold action 0x0196");
    EXPECT_EQ(error_of(encode(c2s::Say{"Ω"})),
              "action 0x0015: text: the text has a character that Windows-1252 lacks");
    EXPECT_EQ(error_of(encode(c2s::Say{std::string(65536, 'a')})),
              "action 0x0015: text: a count of 65536 is over the protocol's limit of 65535");
    EXPECT_EQ(error_of(encode(s2c::UpdateAppearance{.appearance = {.parts = {{.model = 5}}}})),
              "message 0xF625: appearance.parts[0].model: 0x00000005 cannot be packed");
    EXPECT_EQ(error_of(encode(c2s::DatVersions{.dats = {{.count = 5}}})),
              "message 0xF7E6: dats[0].runs: they cover fewer iterations than the count");
}

TEST(Codec, FlagsFollowTheMembers) {
    const Wire stop = Wire::action(0xF61C).u32({0x4, 0x45000005}).position().u32({0, 0, 1});
    auto move = stop.as<c2s::Move>();
    move.motion.forward = 0;
    move.motion.turn_speed = 0;
    EXPECT_EQ(encode(move, {.counter = 9}).value(),
              Wire::action(0xF61C).u32({0x400, 0}).position().u32({0, 0, 1}).bytes);
}

TEST(Codec, KeepsFlagsThatNoMemberStandsFor) {
    const auto seen = Wire::event(0xC9).u32({1, 0x80000010, 1, 0}).as<s2c::Appraisal>();
    EXPECT_EQ(seen.other_flags, 0x80000010);
}

TEST(Codec, LastFieldsMayBeLeftOut) {
    EXPECT_FALSE(Wire::message(0xF7DC).as<s2c::Booted>().reason);
    EXPECT_EQ(Wire::message(0xF7DC).text("Bye").as<s2c::Booted>().reason, "Bye");
    EXPECT_FALSE(Wire::action(0x5F).u32({1, 0}).as<c2s::Buy>().currency);
    EXPECT_EQ(Wire::event(0x149).u32({1}).text("Help").u32({0}).as<s2c::ChannelNames>().lists.size(), 2);
}

TEST(Describe, GivesNamesAndJson) {
    const auto report = describe_from_server(
        Wire::message(0x2BC).text("\"\x92\n").text("").u32({0x50000001}).f32({2}).u32({2}).u8({0}).bytes);
    EXPECT_EQ(report.name, "RangedSpeech");
    EXPECT_EQ(report.fields,
              R"({"text":"\"’\n","speaker_name":"","speaker":"0x50000001","range":2.0,"type":2})");
    EXPECT_EQ(values(report.unread, report.exact), values(1, 0));
    EXPECT_EQ(describe_from_server(Wire::message(0xF653).bytes).name, "LoggedOff");
    EXPECT_EQ(describe_from_client(Wire::message(0xF653).bytes).name, "LogOff");
    EXPECT_EQ(describe_from_client(Wire::message(0x1234).bytes).error, "the kind is unknown");
    EXPECT_EQ(describe_from_server(Wire::event(0x196).u32({1, 1, 2}).bytes).fields,
              R"({"container":"0x00000001","items":[{"item":"0x00000002"}]})");
}

template <class Value>
void expect_stored_as(Value value, detail::How how, const boost::json::value& row) {
    const std::string_view hex = row.at("hex").as_string();
    Bytes bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string{hex.substr(at, 2)}, nullptr, 16)));
    }
    detail::Io writer;
    writer("value", value, how);
    EXPECT_EQ(writer.finish(), bytes) << hex;
    detail::Io reader{bytes};
    Value read{};
    reader("value", read, how);
    EXPECT_EQ(read, value);
    EXPECT_EQ(reader.left(), 0);
}

boost::json::array vectors(const std::string& name) {
    std::ifstream file{ACDREAM_NET_CASES "/vectors/" + name + ".json"};
    if (!file) return {};
    return boost::json::parse(std::string{std::istreambuf_iterator<char>{file}, {}}).as_array();
}

TEST(Vectors, PackedNumbersIdsAndText) {
    const auto numbers = vectors("packed_dword");
    if (numbers.empty()) GTEST_SKIP() << "the conformance cases are absent";
    for (const auto& row : numbers)
        expect_stored_as(row.at("value").to_number<std::uint32_t>(), detail::packed, row);
    for (const auto& row : vectors("packed_id")) {
        expect_stored_as(row.at("value").to_number<DataId>(), detail::How{row.at("type").to_number<DataId>()},
                         row);
    }
    for (const auto& row : vectors("string16"))
        expect_stored_as(std::string{row.at("value").as_string()}, detail::usual, row);
}

}  // namespace
}  // namespace acdream::net
