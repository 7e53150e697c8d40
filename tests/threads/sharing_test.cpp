// What threads may share, all at once. These matter most under the sanitize-threads preset.

#include "support/demo_dats_copy.hpp"
#include "support/log_capture.hpp"
#include "support/network.hpp"

#include <acdream/client/client.hpp>
#include <acdream/demo/landmarks.hpp>
#include <acdream/present/presenter.hpp>
#include <acdream/scene/detail/draw_list.hpp>
#include <acdream/scene/snapshot.hpp>
#include <acdream/scene/streamer.hpp>
#include <acdream/serve/server.hpp>

#include <gtest/gtest.h>

#include <future>
#include <thread>

namespace acdream::test {
namespace {

using namespace std::chrono_literals;

class Sharing : public testing::Test {
protected:
    void TearDown() override {
        for (const std::string& line : log.lines())
            EXPECT_TRUE(awaits_cells && line.contains("there is no 0xA9B401")) << line;
    }

    /// The cache is small, so that objects are evicted and made again meanwhile.
    [[nodiscard]] world::Assets open(const std::filesystem::path& folder) {
        return world::Assets::open(folder, {.log = log.logger(), .workers = 3, .cache_bytes = 1 << 20})
            .value();
    }
    static void on_three_threads(const std::function<void()>& work) {
        const std::jthread one{work}, two{work}, three{work};
    }

    LogCapture log;
    bool awaits_cells = false;  ///< They are logged as missing until a server has sent them.
};

/// A client with a scene and a server of its own.
struct TestClient {
    TestClient(const world::Assets& assets, const world::Assets& served, const serve::Options& options = {},
               const std::filesystem::path& patch_folder = {})
        : server{serve::Server::open(served, now, options).value()},
          player{assets, {.patch_folder = patch_folder}} {
        player.connect(network.link(), {"ann", "secret"}, "Ann");
    }

    bool run_until(const std::function<bool()>& done) {
        for (const net::Instant end = now + 120s; now < end && !done();) {
            network.serve(server, now += 100ms);
            const auto events = player.update(now);
            if (each_frame) each_frame(events);
        }
        return done();
    }
    bool arrive(LandblockId block) {
        return run_until([&] {
            const client::Object* self = player.state().self();
            return self != nullptr && !self->hidden() && self->position.value().cell.block() == block;
        });
    }

    net::Instant now{1h};
    Network network;
    serve::Server server;
    client::Client player;
    std::function<void(std::span<const client::Event>)> each_frame;
};

TEST_F(Sharing, ClientsOnSeveralThreadsPlayAndShowOneAssets) {
    const world::Assets assets = open(ACDREAM_DEMO_DIR);
    on_three_threads([&] {
        TestClient session{assets, assets};
        const client::State& state = session.player.state();
        ASSERT_TRUE(session.arrive(demo::town_block));
        scene::Scene scene;
        scene::Streamer streamer{assets, {.radius = 1, .object_radius = 0, .env_cell_radius = 0}};
        scene::Effects effects{assets};
        present::Presenter presenter{assets};
        session.each_frame = [&](std::span<const client::Event> events) {
            const Position& here = state.self()->position.value();
            streamer.update(scene, here);
            effects.enliven(scene, streamer.lively_arrivals());
            presenter.update(scene, effects, state, events);
            effects.update(scene, here, 0.1F);
        };
        const Vec3 start = state.self()->position.value().frame.origin;
        session.player.steer({.forward = {world::Motion::walk_forward}});
        EXPECT_TRUE(session.run_until(
            [&] { return (state.self()->position.value().frame.origin - start).norm() > 2; }));
        presenter.finish(scene, effects, state);
        EXPECT_TRUE(presenter.instance_of(state.player.id));

        // It all goes while the dungeon is still loading.
        session.player.submit("@teleloc " + to_string(demo::places::dungeon.position()));
        EXPECT_TRUE(session.arrive(demo::dungeon_block));
    });
}

TEST_F(Sharing, ClientsOnSeveralThreadsFillOnePatchFolderWhileItIsStreamed) {
    awaits_cells = true;
    const DemoDatsCopy own, newer;
    newer.add_fillers(3, 4);
    own.remove_cells([](CellId cell) { return cell.block() != LandblockId{0x0101}; });
    const world::Assets assets = open(own.path()), served = open(ACDREAM_DEMO_DIR);
    const ScratchFolder folder;
    on_three_threads([&] {
        TestClient session{assets, served, {.patch = newer.dats()}, folder.path()};
        ASSERT_TRUE(session.run_until([&] { return session.player.state().self() != nullptr; }));
        scene::Scene scene;
        scene::Streamer streamer{session.player.assets(),
                                 {.radius = 1, .object_radius = -1, .env_cell_radius = -1}};
        const Position square = demo::places::square.position();
        session.each_frame = [&](auto) { streamer.finish(scene, square); };
        EXPECT_TRUE(session.arrive(demo::town_block));
        EXPECT_TRUE(session.run_until([&] { return scene.landblock_count() == 9; }));
        EXPECT_EQ(session.player.assets().dats().iteration(dat::DatKind::portal), 4U);
    });
}

TEST_F(Sharing, OneThreadListsASnapshotWhileAnotherStreamsTheHorizon) {
    const world::Assets assets = open(ACDREAM_DEMO_DIR);
    scene::Scene scene;
    scene::Streamer streamer{assets, {.radius = 2, .object_radius = 1, .horizon = true, .budget = 64}};
    scene::Effects effects{assets};
    std::array<scene::Snapshot, 2> snapshots;
    scene::detail::DrawListBuilder lists;
    std::future<std::size_t> listed;
    std::size_t frame = 0;
    for (const Position& eye : {demo::places::forest.position(2), demo::places::square.position(2)}) {
        do {
            streamer.update(scene, eye);
            effects.enliven(scene, streamer.lively_arrivals());
            effects.update(scene, eye, 0.1F);
            scene::Snapshot& snapshot = snapshots[++frame % 2];
            snapshot.take(scene);
            if (listed.valid()) listed.wait();
            listed = std::async(std::launch::async, [&, eye] {
                return lists.build(snapshot.scene(), {.eye = eye}).parts.size();
            });
            std::this_thread::sleep_for(10ms);
        } while (!streamer.settled());
    }
    const std::size_t in_snapshot = listed.get();
    EXPECT_EQ(in_snapshot, lists.build(scene, {.eye = demo::places::square.position(2)}).parts.size());
    EXPECT_EQ(scene.landblock_count(), std::size_t{map_blocks} * map_blocks);
}

}  // namespace
}  // namespace acdream::test
