#include "support/program.hpp"
#include "support/scratch_folder.hpp"

#include <acdream/net/capture.hpp>
#include <acdream/net/connection.hpp>
#include <acdream/net/messages.hpp>

#include <gmock/gmock.h>

#include <thread>

namespace acdream::test {
namespace {

using testing::HasSubstr;
using testing::Not;

bool wait_for(const std::function<bool()>& done) {
    for (int tries = 0; tries < 6000; ++tries, std::this_thread::sleep_for(std::chrono::milliseconds{10}))
        if (done()) return true;
    return false;
}

TEST(Acserve, TakesALoginOnRealSocketsWhichAcnetReadsBackWithoutPasswords) {
    const ScratchFolder folder;
    Program server{"acserve", {ACDREAM_DEMO_DIR, "--port", "0"}};
    ASSERT_TRUE(wait_for([&] { return server.out_so_far().ends_with('\n'); }));
    ASSERT_THAT(server.out_so_far(), testing::StartsWith("127.0.0.1:"));
    const auto port = static_cast<std::uint16_t>(std::stoi(server.out_so_far().substr(10)));
    const auto link = net::CaptureWriter::create(folder / "login.pcap")
                          .value()
                          .tap(net::open_udp("127.0.0.1", port).value());
    net::Connection connection{{"ann", "first secret"}, std::chrono::steady_clock::now()};
    connection.send(net::encode(net::c2s::Say{"@PassWd second secret"}).value());
    ASSERT_TRUE(wait_for([&] {
        connection.exchange(*link, std::chrono::steady_clock::now());
        return net::peek_kind(connection.next_message().value_or(Bytes{})) == net::s2c::WorldName::kind;
    }));

    const Outcome text = run("acnet", "decode", folder / "login.pcap");
    EXPECT_THAT(text.out, HasSubstr("CharacterList"));
    EXPECT_THAT(text.out, HasSubstr("@PassWd ***\""));
    const Outcome packets = run("acnet", "decode", folder / "login.pcap", "--packets", "--jsonl");
    EXPECT_THAT(packets.out, HasSubstr(R"("flags":65536,)"));
    EXPECT_THAT(packets.out + text.out, Not(HasSubstr("secret")));
    EXPECT_THAT(read_file(folder / "login.pcap"), Not(HasSubstr("secret")));
}

TEST(Acserve, EndsWhenItsInputCloses) {
    EXPECT_EQ(run("acserve", ACDREAM_DEMO_DIR, "--port", "0", "--until-input-closes").status, 0);
}

TEST(Acserve, SaysWhatIsWrongWithItsFolder) {
    const ScratchFolder empty;
    const Outcome outcome = run("acserve", empty.path(), "--port", "0");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(empty.path().string()));
}

}  // namespace
}  // namespace acdream::test
