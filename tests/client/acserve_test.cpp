#include "scripted_server.hpp"

#include <acdream/serve/server.hpp>

#include <list>

namespace acdream::test {
namespace {

using Cause = client::Ending::Cause;

/// Clients and a practice server, on a simulated network and clock unless `ports` is set.
struct AcserveSession {
    explicit AcserveSession(const Faults& faults = {}, const serve::Options& options = {})
        : network{faults, options.seed}, server{serve::Server::open(demo_assets(), now, options).value()} {}

    RecordingClient& join(const std::string& name, client::ClientOptions options = {},
                          const char* password = "secret") {
        RecordingClient& player = players.emplace_back(std::move(options));
        player.connect(ports ? net::open_udp("127.0.0.1", ports->port()).value() : network.link(),
                       {name, password}, name);
        return player;
    }
    bool run_until(const std::function<bool()>& done, std::chrono::milliseconds limit = 120s) {
        for (const net::Instant end = now + limit; now < end && !done();) {
            now = ports ? std::chrono::steady_clock::now() : now + 40ms;
            for (RecordingClient& player : players) player.step(now);
            if (!ports) {
                network.serve(server, now);
                continue;
            }
            for (const auto& arrival : ports->receive(10ms)) server.receive(arrival, now);
            for (const auto& departure : server.update(now)) ports->send(departure);
        }
        return done();
    }
    void run(std::chrono::milliseconds time) {
        run_until([] { return false; }, time);
    }
    bool arrive(const RecordingClient& player, LandblockId block = demo::town_block) {
        return run_until([&] {
            return player.state().stage == Stage::playing && !player.state().self()->hidden() &&
                   player.position().cell.block() == block;
        });
    }
    Cause ending_of(const RecordingClient& player) {
        run_until([&] { return player.state().ending.has_value(); });
        return player.state().ending.value().cause;
    }

    net::Instant now = std::chrono::steady_clock::now();
    Network network;
    serve::Server server;
    std::optional<net::LoopbackPorts> ports;
    std::list<RecordingClient> players;
};

void expect_to_see_each_other_walk(AcserveSession& session) {
    RecordingClient &ann = session.join("Ann"), &bo = session.join("Bo");
    ASSERT_TRUE(session.arrive(ann) && session.arrive(bo));
    ASSERT_TRUE(session.run_until([&] { return ann.named("Bo") && bo.named("Ann"); }));
    for (const auto& pair : {std::pair{&ann, &bo}, {&bo, &ann}}) {
        RecordingClient& walker = *pair.first;
        const client::Object& seen = *pair.second->state().find(walker.state().player.id);
        const Vec3 start = seen.position->frame.origin;
        walker.face(180);
        walker.steer({.forward = {world::Motion::walk_forward}, .run = true});
        ASSERT_TRUE(session.run_until([&] { return (seen.position->frame.origin - start).norm() > 3; }));
        EXPECT_EQ(seen.body->motion().forward.motion, world::Motion::run_forward);
        walker.steer({});
        EXPECT_TRUE(session.run_until(
            [&] {
                return seen.body->motion().forward.motion == world::Motion::ready &&
                       (seen.position->frame.origin - walker.position().frame.origin).norm() < 0.1F;
            },
            20s));
    }
}

TEST(OnAcserve, TwoClientsSeeEachOtherWalk) {
    AcserveSession session;
    expect_to_see_each_other_walk(session);
}

TEST(OnAcserve, TwoClientsSeeEachOtherWalkOnRealSockets) {
    AcserveSession session;
    session.ports.emplace(net::LoopbackPorts::open(0).value());
    expect_to_see_each_other_walk(session);
}

TEST(OnAcserve, EveryLoginGetsThroughABadNetworkAndLoadsOnceForEachArrival) {
    for (std::uint32_t seed = 1; seed <= 200; ++seed) {
        int loads = 0;
        AcserveSession session{bad_network, {.seed = seed}};
        RecordingClient& player =
            session.join("Ann", {.filter = [&](Bytes& message, bool from_server) {
                             loads += !from_server && net::peek_kind(message) == c2s::Loaded::kind;
                             return true;
                         }});
        ASSERT_TRUE(session.arrive(player))
            << seed << ": " << player.state().ending.value_or(client::Ending{}).message;
        ASSERT_EQ(loads, 1) << seed;
        player.submit("@teleloc " + to_string(demo::places::dungeon.position()));
        ASSERT_TRUE(session.arrive(player, demo::dungeon_block)) << seed;
        ASSERT_EQ(loads, 2) << seed;
        ASSERT_EQ(find_inconsistency(player.state()), "") << seed;
    }
}

TEST(OnAcserve, EachRefusalHasItsCause) {
    AcserveSession session;
    RecordingClient& ann = session.join("Ann");
    ASSERT_TRUE(session.arrive(ann));
    EXPECT_EQ(session.ending_of(session.join("Ann", {}, "guess")), Cause::wrong_password);
    EXPECT_EQ(session.ending_of(session.join("Ann")), Cause::account_in_use);
    EXPECT_EQ(session.ending_of(ann), Cause::account_in_use);

    RecordingClient& bo = session.join("Bo");
    ASSERT_TRUE(session.arrive(bo));
    session.server.boot("bo", " for idling");
    EXPECT_EQ(session.ending_of(bo), Cause::booted);

    AcserveSession retail{{}, {.iterations = {{2072, 982, 994}}}};
    EXPECT_EQ(retail.ending_of(retail.join("Ann")), Cause::wrong_dats);
}

TEST(OnAcserve, ANewCharacterEnters) {
    AcserveSession session{{}, {.ready_made_character = false}};
    RecordingClient& player = session.join("Ann");
    ASSERT_TRUE(session.run_until([&] { return player.state().stage == Stage::choosing; }));
    const auto rules = client::CreationRules::load(demo_assets()).value();
    player.create_character(rules.with_profession({.name = "Merla", .sex = 2}, 3));
    ASSERT_TRUE(session.run_until([&] { return !player.state().characters.empty(); })) << player.chat();
    player.enter_world(player.state().characters[0].id);
    ASSERT_TRUE(session.arrive(player));
    const client::Player& sheet = player.state().player;
    EXPECT_EQ(sheet[client::Attribute::self].value, 100);
    for (const client::VitalStat& vital : sheet.vitals) EXPECT_EQ(vital.value, vital.current);
}

TEST(OnAcserve, WhatIsDroppedComesBackOnReturning) {
    AcserveSession session;
    RecordingClient& player = session.join("Ann");
    ASSERT_TRUE(session.arrive(player));
    session.run(1s);
    const std::size_t known = player.state().objects.size();
    for (const demo::Landmark& away : {demo::places::dungeon, demo::places::inn_cellar}) {
        player.submit("@teleloc " + to_string(away.position()));
        session.run(40s);
        ASSERT_EQ(player.position().cell, away.cell);
        player.submit("@teleloc " + to_string(demo::places::square.position()));
        session.run(40s);
        EXPECT_EQ(player.state().objects.size(), known);
    }
}

}  // namespace
}  // namespace acdream::test
