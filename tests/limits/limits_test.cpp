// The programs, with little memory, are given inputs beyond the limits of docs/limits.md.

#include "capture/frame.hpp"
#include "support/demo_dats_copy.hpp"
#include "support/program.hpp"
#include "transport/packet.hpp"

#include <acdream/dat/animation.hpp>
#include <acdream/dat/image.hpp>
#include <acdream/net/capture.hpp>

#include <gmock/gmock.h>
#include <stb_image_write.h>
#include <zlib.h>

#include <bit>
#include <fstream>

namespace acdream::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

template <class... Numbers>
std::string bytes_of(const Numbers&... numbers) {
    return (std::string{reinterpret_cast<const char*>(&numbers), sizeof numbers} + ...);
}

std::string times(std::size_t count, std::string_view text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

std::string deflated(std::string_view plain) {
    Bytes packed(1 << 20);
    uLongf size = packed.size();
    EXPECT_EQ(compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(plain.data()), plain.size(), 1),
              Z_OK);
    return {packed.data(), packed.data() + size};
}

class UnderAMemoryCap : public testing::Test {
protected:
    static constexpr std::uint32_t entry_id = 0x0300FEDC;
    static constexpr const char* entry = "0x0300FEDC";

    /// The cap is on addresses, so it counts the program and its mapped dats. A hang meets a limit too.
    template <class... Arguments>
    [[nodiscard]] Outcome capped(const std::string& program, const Arguments&... arguments) const {
        return run("/bin/sh", "-c", R"(ulimit -v $(($0 * 1024)); ulimit -t 60; exec "$@")",
                   std::to_string(mebibytes), "env", "ALSOFT_DRIVERS=null",
                   "XDG_CONFIG_HOME=" + work.path().string(), "XDG_DATA_HOME=" + work.path().string(),
                   fs::path{ACDREAM_BIN_DIR} / program, arguments...);
    }
    /// What it says, if it fails in good order.
    template <class... Arguments>
    [[nodiscard]] std::string refusal(const std::string& program, const Arguments&... arguments) const {
        const Outcome outcome = capped(program, arguments...);
        return outcome.status == 1 || outcome.status == 2 ? outcome.err + outcome.out
                                                          : "status " + std::to_string(outcome.status);
    }

    [[nodiscard]] fs::path file(const fs::path& name, std::string_view contents) const {
        fs::create_directories((work / name).parent_path());
        write_file(work / name, contents);
        return work / name;
    }
    /// It is a sparse file, which takes no disk space.
    [[nodiscard]] fs::path huge(const fs::path& name) const {
        fs::resize_file(file(name, ""), std::uintmax_t{3} << 30);
        return work / name;
    }
    [[nodiscard]] fs::path dat_with(std::string_view stored, bool compressed = false) const {
        dat::DatWriter writer{dat::DatKind::portal};
        writer.add(entry_id, {stored.begin(), stored.end()});
        const fs::path path = work / "client_portal.dat";
        writer.save(path).value();
        std::string whole = read_file(path);
        whole.at(whole.rfind(bytes_of(dat::Entry{}.version, entry_id)) - 2) = static_cast<char>(compressed);
        return file(path.filename(), whole);
    }
    [[nodiscard]] std::string import(const char* id, const fs::path& source) const {
        return refusal("acdat", "import", dat_with("x"), id, source);
    }

    ScratchFolder work;
    int mebibytes = 512;
};

TEST_F(UnderAMemoryCap, AnEntryIsNotInflatedBeyondTheLimit) {
    constexpr std::uint32_t claimed = 900 << 20;
    EXPECT_THAT(refusal("acdat", "dump", dat_with(bytes_of(claimed) + std::string(1 << 20, 0), true), entry),
                HasSubstr("the limit is 64 MiB"));
    EXPECT_THAT(refusal("acdat", "dump", dat_with(bytes_of(claimed) + "short", true), entry),
                HasSubstr("cannot hold"));
}

TEST_F(UnderAMemoryCap, ARecordTakesLittleMemoryWhateverItCounts) {
    const auto animation = [](std::uint32_t frames) { return bytes_of(entry_id, 0U, 0U, frames); };
    EXPECT_THAT(refusal("acdat", "dump", dat_with(animation(0xFFFFFFFF)), entry), HasSubstr("does not fit"));

    // Each empty frame is 4 bytes that become 48, and all of them deflate to under a megabyte.
    constexpr std::uint32_t frames = 15'000'000;
    const std::string plain = animation(frames) + std::string(std::size_t{4} * frames, 0);
    const auto dat = dat_with(bytes_of(static_cast<std::uint32_t>(plain.size())) + deflated(plain), true);
    EXPECT_THAT(refusal("acdat", "dump", dat, entry),
                HasSubstr("its lists need more than the limit of 64 MiB"));
}

TEST_F(UnderAMemoryCap, AnImageIsRefusedByItsHeader) {
    std::string jpeg;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    stbi_write_jpg_to_func(append, &jpeg, 1, 1, 3, "rgb", 80);
    const auto claiming = [&](std::string_view height_and_width) {
        return file("image.jpg", jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, height_and_width));
    };
    EXPECT_THAT(import("0x06000001", claiming("\x3F\xFF\x3F\xFF")), HasSubstr("each side must be 1 to 8192"));
    EXPECT_THAT(import("0x06000001", claiming("\x1F\xFF\x1F\xFF")),
                HasSubstr("cannot hold a JPEG image of 8191x8191"));
    EXPECT_THAT(import("0x06000001", file("image.png", "P5 8000 8000 255 ")),
                HasSubstr("PNM images are not read"));
}

TEST_F(UnderAMemoryCap, APngIsRefusedForChunksBeyondItsEndOrDataBeyondItsPixels) {
    const auto png = [&](std::uint32_t claimed, const std::string& data) {
        const auto chunk = [](std::uint32_t size, const std::string& body) {
            return bytes_of(std::byteswap(size)) + body + bytes_of(0U);
        };
        const std::string one_grey_pixel = bytes_of(std::byteswap(1U), std::byteswap(1U), '\10', 0U);
        return file("image.png", "\x89PNG\r\n\x1A\n" + chunk(13, "IHDR" + one_grey_pixel) +
                                     chunk(claimed, "IDAT" + data) + chunk(0, "IEND"));
    };
    EXPECT_THAT(import("0x06000001", png(1 << 30, "")), HasSubstr("a chunk is cut short"));
    const std::string zeros = deflated(std::string(1 << 20, 0));
    EXPECT_THAT(import("0x06000001", png(zeros.size(), zeros)), HasSubstr("more data than 1x1 pixels have"));
}

TEST_F(UnderAMemoryCap, AnImportIsRefusedForItsSizeDepthOrNumberOfValues) {
    EXPECT_THAT(import(entry, huge("record.json")), HasSubstr("larger than the limit of 512 MiB"));
    EXPECT_THAT(import(entry, file("record.json", std::string(1'000'000, '['))), HasSubstr("too deep"));
    EXPECT_THAT(import(entry, file("record.json", '[' + times(15'000'000, "0,") + ']')),
                HasSubstr("more than the limit of 4000000 values"));
}

TEST_F(UnderAMemoryCap, ScenariosAreRefusedForTheirSize) {
    EXPECT_THAT(refusal("acworld", "simulate", ACDREAM_DEMO_DIR,
                        file("wide.json", '[' + times(15'000'000, "0,") + ']')),
                HasSubstr("larger than the limit of 4 MiB"));
}

TEST_F(UnderAMemoryCap, WhatIsNoCaptureIsRefusedUnread) {
    for (const fs::path& path : {huge("huge.pcap"), fs::path{"/dev/zero"}}) {
        EXPECT_THAT(refusal("acnet", "decode", path), HasSubstr("not a pcap or pcapng capture"));
        EXPECT_THAT(refusal("acdream", "--headless", "--replay", path),
                    HasSubstr("not a pcap or pcapng capture"));
    }
}

TEST_F(UnderAMemoryCap, ACaptureOfManyClientsHoldsFewUnfinishedMessages) {
    namespace wire = net::wire;
    constexpr std::uint16_t clients = 200, datagrams_each = 100;
    const fs::path path = work / "unfinished.pcap";
    net::CaptureWriter::create(path).value();
    std::ofstream out{path, std::ios::binary | std::ios::app};
    for (std::uint32_t turn = 0; turn < datagrams_each; ++turn) {
        wire::Packet packet{.header = {.sequence = turn + 2, .flags = wire::flag::fragments}};
        for (std::uint32_t message = 0; message < 100; ++message)
            packet.fragments.push_back({.message = turn * 100 + message, .count = 2, .index = 1});
        for (std::uint16_t client = 0; client < clients; ++client) {
            const Bytes frame =
                wire::loopback_frame(net::default_port, 20000 + client, wire::write_packet(packet));
            const auto size = static_cast<std::uint32_t>(frame.size());
            out << bytes_of(0U, 0U, size, size) << std::string{frame.begin(), frame.end()};
        }
    }
    out.close();
    mebibytes = 256;
    const Outcome outcome = capped("acnet", "decode", path);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(UnderAMemoryCap, FlagsAreRefusedBeforeAnythingIsLoaded) {
    EXPECT_THAT(refusal("acdream", "--offscreen", "--size", "16385x1"), HasSubstr("from 1 to 16384"));
    EXPECT_THAT(refusal("acdream", "--offscreen", "--radius", "255"), HasSubstr("from 0 to 254"));
    EXPECT_THAT(refusal("acdream", "--offscreen", "--gpu-budget", std::string(1000, '9')),
                HasSubstr("from 1 to 1048576"));
    EXPECT_THAT(refusal("acdream", "--offscreen", "--at", std::string(100'000, '[')), HasSubstr("--at"));
    EXPECT_THAT(refusal("acworld", "generate", work / "world", "--size", "256"), HasSubstr("255"));
    EXPECT_THAT(refusal("acworld", "map", ACDREAM_DEMO_DIR, "-o", work / "map.png", "--pixels", "8193"),
                HasSubstr("8192"));
}

}  // namespace
}  // namespace acdream::test
