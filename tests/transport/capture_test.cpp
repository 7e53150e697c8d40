#include "client_and_server.hpp"
#include "support/scratch_folder.hpp"

#include <acdream/net/capture.hpp>

#include <gmock/gmock.h>

#include <fstream>

namespace acdream::test {
namespace {

/// Records a session on a bad network, and returns what each side sent.
std::vector<Bytes> record(const std::filesystem::path& path) {
    ClientAndServer session{bad_network};
    session.link = net::CaptureWriter::create(path).value().tap(std::move(session.link));
    EXPECT_TRUE(session.log_in());
    std::vector<Bytes> sent;
    for (std::uint32_t number = 0; number < 200; ++number, session.step()) {
        session.client.send(sent.emplace_back(numbered_message(number, 4 + number * 5)));
        session.server.listener.send(session.server.peer, sent.back());
    }
    session.run(30s);
    return sent;
}

TEST(Capture, ARecordingReadsBackInOrderWithoutThePassword) {
    const ScratchFolder folder;
    const auto sent = record(folder / "talk.pcap");
    std::vector<Bytes> up, down;
    std::optional<std::string> account;
    const net::CaptureVisitor visitor{[&](const net::CapturedDatagram& datagram) {
                                          EXPECT_EQ(datagram.sound, true);
                                          if (datagram.account) account = datagram.account;
                                      },
                                      [&](const net::CapturedMessage& message) {
                                          (message.from_server ? down : up).push_back(message.bytes);
                                      }};
    ASSERT_TRUE(net::read_capture(folder / "talk.pcap", visitor));
    EXPECT_TRUE(up == sent);
    EXPECT_TRUE(down == sent);
    EXPECT_EQ(account, "tester");
    std::ifstream file{folder / "talk.pcap", std::ios::binary};
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>{file}, {}).find("secret"), std::string::npos);
}

TEST(Capture, ACutFileGivesWhatPrecedesTheCutAndThenAnError) {
    const ScratchFolder folder;
    const auto path = folder / "cut.pcap";
    const auto sent = record(path);
    std::filesystem::resize_file(path, std::filesystem::file_size(path) - 3);
    std::size_t count = 0;
    const auto read = net::read_capture(path, {.message = [&](const net::CapturedMessage&) { ++count; }});
    ASSERT_FALSE(read);
    EXPECT_THAT(read.error().message, testing::HasSubstr("cut.pcap, frame"));
    EXPECT_EQ(count, 2 * sent.size());
}

TEST(Capture, ErrorsNameTheFile) {
    const ScratchFolder folder;
    EXPECT_TRUE(net::read_capture(folder / "absent.pcap", {}).error().absent);
    std::ofstream{folder / "text.pcap"} << "This is not a capture at all.";
    EXPECT_THAT(net::read_capture(folder / "text.pcap", {}).error().message,
                testing::HasSubstr("text.pcap: not a pcap"));
    EXPECT_THAT(net::CaptureWriter::create(folder / "no/such.pcap").error().message,
                testing::HasSubstr("such.pcap"));
}

}  // namespace
}  // namespace acdream::test
