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
    EXPECT_EQ(error_of(encode(s2c::UpdateAppearance{.appearance = {.parts = {{.model = 5}}}})),
              "message 0xF625: appearance.parts[0].model: 0x00000005 cannot be packed");
    EXPECT_EQ(error_of(encode(c2s::DatVersions{.dats = {{.count = 5}}})),
              "message 0xF7E6: dats[0].runs: they cover fewer iterations than the count");
}

TEST(Codec, TextFrom65535BytesHasALongLength) {
    const auto popup = [](Wire wire, std::size_t length) {
        wire.bytes.resize(wire.bytes.size() + length, 'a');
        EXPECT_EQ(wire.align().as<s2c::Popup>().text, std::string(length, 'a'));
    };
    popup(Wire::event(4).u16({65534}), 65534);
    for (const std::uint32_t length : {65535, 65536, 70001})
        popup(Wire::event(4).u16({0xFFFF}).u32({length}), length);
    EXPECT_EQ(error_of(decode<s2c::Popup>(Wire::event(4).u16({0xFFFF}).u32({0xFFFFFFFF}).bytes)),
              "event 0x0004: text: a count of 4294967295 does not fit in the 0 bytes left");
}

TEST(Codec, HouseRestrictionsHaveThreeLayouts) {
    const auto read = [](std::initializer_list<std::uint32_t> head, std::uint16_t buckets) {
        const auto rules = Wire::event(0x248)
                               .u8({1})
                               .u32({2})
                               .u32(head)
                               .u16({1, buckets})
                               .u32({7, 1})
                               .as<s2c::UpdateHouseRestrictions>()
                               .restrictions;
        return values(rules.version, rules.open, rules.monarch, rules.guests.entries.at(0).key);
    };
    EXPECT_EQ(read({1}, 64), values(0, 1, 0, 7));
    EXPECT_EQ(read({0x10000001, 0, 5}, 64), values(0x10000001, 0, 5, 7));
    EXPECT_EQ(read({0x10000002, 1, 5}, 0x300), values(0x10000002, 1, 5, 7));
    // Retail reads the low 24 bits of the last word as the count.
    EXPECT_EQ(encode(s2c::UpdateHouseRestrictions{}, {9, {0x50000001}}).value(),
              Wire::event(0x248).u8({0}).u32({0, 0x10000002, 0, 0, 0x03000000}).bytes);
}

TEST(Codec, GuestListsHaveThreeLayouts) {
    const auto read = [](std::initializer_list<std::uint32_t> head, Bytes tail) {
        Wire wire = Wire::event(0x257).u32(head).u16({1, 64}).u32({7, 1}).text("Bo");
        std::ranges::move(tail, std::back_inserter(wire.bytes));
        const auto list = wire.as<s2c::HouseGuests>();
        return values(list.version, list.access, list.monarch, list.guests.entries.at(0).key,
                      list.roommates.size());
    };
    EXPECT_EQ(read({1}, {}), values(0, 1, 0, 7, 0));
    EXPECT_EQ(read({0x10000001, 3, 5}, {}), values(0x10000001, 3, 5, 7, 0));
    EXPECT_EQ(read({0x10000002, 3, 5}, Wire{}.u32({1, 8}).bytes), values(0x10000002, 3, 5, 7, 1));
    EXPECT_FALSE(encode(s2c::HouseGuests{.version = 0, .access = 0x10000}));
}

TEST(Options, EachHasABitOfItsOwn) {
    std::uint64_t all = 0;
    for (std::uint32_t option = 0; option <= std::uint32_t(Option::listen_to_pk_death_messages); ++option)
        all |= option_mask(Option{option});
    EXPECT_EQ(std::popcount(all), 53);
    EXPECT_EQ(option_mask(Option::ignore_all_trade_requests), option_bit::ignore_trade_requests);
    EXPECT_EQ(option_mask(Option::show_your_cloak) >> 32, option2_bit::show_cloak);
    EXPECT_EQ(option_mask(Option::character_options1_default), 0);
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
void expect_stored_as(Value value, detail::Encoding encoding, const boost::json::value& row) {
    const std::string_view hex = row.at("hex").as_string();
    Bytes bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string{hex.substr(at, 2)}, nullptr, 16)));
    }
    detail::Io writer;
    writer("value", value, encoding);
    EXPECT_EQ(writer.finish(), bytes) << hex;
    detail::Io reader{bytes};
    Value read{};
    reader("value", read, encoding);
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
        expect_stored_as(row.at("value").to_number<DataId>(),
                         detail::Encoding{row.at("type").to_number<DataId>()}, row);
    }
    for (const auto& row : vectors("string16"))
        expect_stored_as(std::string{row.at("value").as_string()}, detail::usual, row);
}

}  // namespace
}  // namespace acdream::net
