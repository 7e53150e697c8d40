#include "capture_builder.hpp"

#include <sys/stat.h>

#include <fstream>
#include <thread>

namespace acdream::test {
namespace {

class Acnet : public CaptureTest {
protected:
    /// Runs a shell command, in which `$0` is acnet and `$1` the capture.
    [[nodiscard]] Outcome shell(const std::string& command) const {
        return run("/bin/sh", "-c", command, ACDREAM_ACNET, path);
    }
};

TEST_F(Acnet, PrintsNoControlCharactersFromACapture) {
    add(client, home, {.header = {.flags = flag::login}, .login = {.credentials = {"a\x1B[2J\x9B\n", "pw"}}});
    Sender server = log_in(home, 1);
    send(server, 0, ace_id, system_text("one\x1B[2J\x7F\r\n\xC2\x9Dtwo"));
    send(server, 1, ace_id,
         net::encode(net::s2c::RoomChat{.text = "\xC2\x9B"
                                                "2J\xE2\x80\xA8"})
             .value());
    write_file(path, as_pcap(frames));
    for (const std::string flags : {"", "--jsonl", "--packets", "--packets --jsonl"}) {
        const Outcome outcome = shell(R"("$0" decode "$1" )" + flags);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(std::ranges::count(outcome.out, '\n'), flags.contains("packets") ? 6 : 2) << flags;
        EXPECT_TRUE(std::ranges::all_of(outcome.out, [](char byte) {
            return byte == '\n' || (byte >= ' ' && byte <= '~');
        })) << flags;
    }
    EXPECT_THAT(run("acnet", "decode", path, "--jsonl").out,
                testing::ContainsRegex(R"(\\u009[bB]2J\\u2028)"));
}

TEST_F(Acnet, FailsIfItsOutputCannotBeWrittenOrIsItsInput) {
    Sender server = log_in(home, 1);
    for (const int lines : {1, 500}) {
        for (int line = 0; line < lines; ++line) send(server, server.sequence, ace_id, system_text("text"));
        write_file(path, as_pcap(frames));
        const Outcome full = shell(R"("$0" decode "$1" >/dev/full)");
        EXPECT_EQ(full.status, 1);
        EXPECT_THAT(full.err, testing::HasSubstr("cannot write"));
    }
    EXPECT_EQ(shell(R"("$0" decode "$1" >>"$1")").status, 1);
    EXPECT_EQ(read_file(path), as_pcap(frames));
}

TEST_F(Acnet, ShowsProgressOnASlowCapture) {
    Sender server = log_in(home, 1);
    send(server, 0, ace_id, system_text("text"));
    ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
    Program acnet{"acnet", {"decode", path.string()}};
    {
        std::ofstream pipe{path, std::ios::binary};
        std::this_thread::sleep_for(std::chrono::milliseconds{1100});
        pipe << as_pcap(frames);
    }
    const Outcome outcome = acnet.wait();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, testing::HasSubstr("MiB read"));
}

}  // namespace
}  // namespace acdream::test
