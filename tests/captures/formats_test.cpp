#include "capture_builder.hpp"

#include <zlib.h>

#include <random>

namespace acdream::test {
namespace {

using testing::HasSubstr;

std::string gzipped(std::string plain) {
    std::string packed(plain.size() + 200, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(plain.data()),
                    .avail_in = uInt(plain.size()),
                    .next_out = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_out = uInt(packed.size())};
    deflateInit2(&stream, 6, Z_DEFLATED, 31, 8, Z_DEFAULT_STRATEGY);
    EXPECT_EQ(deflate(&stream, Z_FINISH), Z_STREAM_END);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// A pcapng section whose frames alternate between raw IP in microseconds and Ethernet in 1/1024 s.
std::string as_pcapng(std::span<const TestFrame> frames, bool big_endian) {
    using u16 = std::uint16_t;
    FileBytes file{big_endian};
    const auto block = [&](std::uint32_t type, std::string body) {
        body.resize((body.size() + 3) / 4 * 4);
        file.put(type, std::uint32_t(body.size() + 12)).bytes += body;
        file.put(std::uint32_t(body.size() + 12));
    };
    const auto fields = [&](auto... numbers) { return FileBytes{big_endian}.put(numbers...).bytes; };
    block(0x0A0D0D0A, fields(0x1A2B3C4DU, u16{1}, u16{0}, std::int64_t{-1}));
    block(1, fields(u16{101}, u16{0}, 0U));
    block(4, "a block of another type");
    block(1, fields(u16{1}, u16{0}, 0U, u16{9}, u16{1}, std::uint8_t{0x8A}));
    for (std::uint32_t index = 0; const auto& [time, ip] : frames) {
        const std::uint32_t interface = index++ % 2;
        std::string frame = interface == 0 ? "" : std::string(12, 'm') + '\x08' + '\0';
        frame.append(ip.begin(), ip.end());
        const auto ticks = std::uint64_t(time * (interface == 0 ? 1e6 : 1024));
        const auto size = std::uint32_t(frame.size());
        block(6, fields(interface, std::uint32_t(ticks >> 32), std::uint32_t(ticks), size, size) + frame);
    }
    return file.bytes;
}

class CaptureFormats : public CaptureTest {
protected:
    void SetUp() override {
        now = 1.7e9;
        Sender server = log_in(home, 5);
        for (std::uint32_t number = 0; const char* word : {"one", "two", "three", "four"})
            send(server, number++, ace_id, system_text(word));
    }
    void expect_whole(const std::string& file) {
        ASSERT_TRUE(read(file));
        ASSERT_EQ(texts(), "one two three four ");
        for (std::size_t index = 0; index < 4; ++index)
            EXPECT_NEAR(messages[index].time, 0.75 + 0.25 * double(index), 1e-5);
        EXPECT_THAT(summary.losses(), testing::IsEmpty());
    }
};

TEST_F(CaptureFormats, PcapInBothByteOrdersAndTimeUnits) {
    for (const bool big_endian : {false, true})
        for (const bool nanoseconds : {false, true}) expect_whole(as_pcap(frames, big_endian, nanoseconds));
}

TEST_F(CaptureFormats, PcapngWithSeveralSectionsAndInterfaces) {
    expect_whole(as_pcapng(std::span{frames}.first(4), true) +
                 as_pcapng(std::span{frames}.subspan(4), false));
}

TEST_F(CaptureFormats, GzipOfOneOrSeveralMembers) {
    const std::string plain = as_pcapng(frames, false), packed = gzipped(plain);
    expect_whole(packed);
    expect_whole(gzipped(plain.substr(0, 101)) + gzipped(plain.substr(101)));
    EXPECT_THAT(read(packed.substr(0, packed.size() - 4)).error().message,
                HasSubstr("gzip data is cut short"));
    EXPECT_EQ(texts(), "one two three four ");
}

TEST_F(CaptureFormats, OthersAreNamed) {
    EXPECT_THAT(read("PK\x03\x04 and so on").error().message, HasSubstr("zip archive"));
    std::string radio = as_pcap(frames);
    radio[20] = 127;
    EXPECT_THAT(read(radio).error().message, HasSubstr("link type, 127"));
}

TEST_F(CaptureFormats, CutFramesAreCounted) {
    ASSERT_TRUE(read(as_pcap(frames, false, false, 60)));
    EXPECT_EQ(summary.cut_datagrams, 6);  // All but the connect response.
    EXPECT_EQ(summary.missing_datagrams, 0);
    EXPECT_THAT(summary.losses(), testing::ElementsAre(HasSubstr("snapshot length: 6")));
}

TEST_F(CaptureFormats, AnyDamageGivesAnErrorOrFewerMessages) {
    std::mt19937 random{3};
    for (const std::string& whole : {as_pcap(frames), as_pcapng(frames, true), gzipped(as_pcap(frames))}) {
        for (int round = 0; round < 300; ++round) {
            std::string file = whole.substr(0, round % 4 == 0 ? 1 + random() % whole.size() : whole.size());
            file[random() % file.size()] = static_cast<char>(random());
            const auto result = read(file);
            EXPECT_TRUE(result || result.error().message.contains("test.pcap"));
            EXPECT_LE(messages.size(), 4);
        }
    }
}

}  // namespace
}  // namespace acdream::test
