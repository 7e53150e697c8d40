#include "support/demo_dats_copy.hpp"
#include "support/network.hpp"

#include <acdream/client/client.hpp>
#include <acdream/client/replay.hpp>
#include <acdream/dat/detail/patches.hpp>
#include <acdream/net/capture.hpp>
#include <acdream/serve/server.hpp>

#include <gmock/gmock.h>

namespace acdream::test {
namespace {

class ReplayPatches : public testing::Test {
protected:
    void SetUp() override { newer.add_fillers(2, 3); }

    /// Records a login to a server that has the newer dats. Its patches are kept in `folders / "server"`.
    void record(const char* file, bool names_server) {
        auto writer = net::CaptureWriter::create(scratch / file).value();
        if (names_server) writer.set_server("server");
        log_in(writer, "server", {.patch = newer.dats(), .patch_rate = 100});
    }
    void log_in(const net::CaptureWriter& writer, const char* name, const serve::Options& options) {
        auto server = serve::Server::open(assets, now, options).value();
        Network network;
        client::Client player{assets, {.patch_folder = folders / name}};
        player.connect(writer.tap(network.link()), {"ann", "secret"}, "ann");
        for (int step = 0; step < 2000 && player.state().stage != client::Stage::playing; ++step) {
            player.update(now += std::chrono::milliseconds{50});
            network.serve(server, now);
        }
        ASSERT_EQ(player.state().stage, client::Stage::playing);
    }
    /// The notes of a replay, after "patched" or "unpatched".
    std::string outcome(const char* file, const std::filesystem::path& patch_folders,
                        std::size_t connection = 0) {
        auto replay = client::Replay::open(scratch / file, {.connection = connection}).value();
        const world::Assets used = replay.apply_patches(assets, patch_folders);
        const auto record =
            dat::detail::Patches::read(used.dats(), dat::DatKind::portal, DemoDatsCopy::first_filler + 5);
        std::string text = record == DemoDatsCopy::filler(5) ? "patched" : "unpatched";
        for (const std::string& note : replay.notes()) text += ' ' + note;
        return text;
    }

    DemoDatsCopy newer;
    ScratchFolder scratch;
    std::filesystem::path folders = scratch / "patches";
    world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
    net::Instant now{std::chrono::hours{1}};
};

TEST_F(ReplayPatches, ComeFromTheCaptureOrElseFromItsServersFolder) {
    using testing::StartsWith;
    ASSERT_NO_FATAL_FAILURE(record("first.pcap", true));
    ASSERT_NO_FATAL_FAILURE(record("named.pcap", true));
    ASSERT_NO_FATAL_FAILURE(record("unnamed.pcap", false));
    EXPECT_EQ(outcome("first.pcap", {}), "patched The replay uses the capture's patches (6 records).");
    EXPECT_THAT(outcome("named.pcap", {}),
                StartsWith("unpatched The capture was made with newer or patched dats"));
    EXPECT_THAT(outcome("unnamed.pcap", folders), StartsWith("patched The replay uses the patches in"));

    std::filesystem::copy(folders / "server", folders / "other", std::filesystem::copy_options::recursive);
    EXPECT_EQ(outcome("named.pcap", folders),
              "patched The replay uses the patches in " + (folders / "server").string() + '.');
    EXPECT_THAT(outcome("unnamed.pcap", folders), StartsWith("unpatched The capture was made with newer"));
}

TEST_F(ReplayPatches, ALoginToAServerWithOtherDatsIsPlayedByItself) {
    auto writer = net::CaptureWriter::create(scratch / "both.pcap").value();
    writer.set_server("plain");
    ASSERT_NO_FATAL_FAILURE(log_in(writer, "plain", {}));
    writer.set_server("also plain");
    ASSERT_NO_FATAL_FAILURE(log_in(writer, "also plain", {}));
    EXPECT_EQ(outcome("both.pcap", folders), "unpatched");

    writer.set_server("patched");
    ASSERT_NO_FATAL_FAILURE(log_in(writer, "patched", {.patch = newer.dats(), .patch_rate = 100}));
    EXPECT_THAT(outcome("both.pcap", folders), testing::ContainsRegex("^unpatched .* left out: 3 "));
    EXPECT_THAT(outcome("both.pcap", folders, 3), testing::StartsWith("patched"));
}

}  // namespace
}  // namespace acdream::test
