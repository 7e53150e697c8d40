#include "random_input.hpp"
#include "support/allocations.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/demo/landmarks.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/queries.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/world/assets.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/scenery.hpp>
#include <acdream/world/terrain.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::physics {
namespace {

namespace places = demo::places;

constexpr float foot_radius = 0.48F;
const BodyOptions player{.model = {demo::ids::human.value},
                         .motion_table = demo::ids::motions_of(demo::ids::human),
                         .skills = {.run = 200, .jump = 200}};

Position foot_of(const Body& body) {
    return {body.position().cell, {body.position().frame.to_outer({0, 0, 0.475F})}};
}

/// Walks a human at random, and checks each step by other means than those that took it.
class RandomWalk {
public:
    explicit RandomWalk(const std::filesystem::path& dats) : assets_{world::Assets::open(dats).value()} {}

    /// Walks from each start in turn. ACDREAM_WALK_STEPS sets the number of steps.
    void run(const std::vector<Position>& starts) {
        constexpr long steps_from_each_start = 1000;
        const char* asked = std::getenv("ACDREAM_WALK_STEPS");
        const long steps = asked != nullptr ? std::atol(asked) : 40'000;
        Body body = world_.add(player, starts.front()).value();
        std::set<CellId> visited;
        for (long step = 0; step < steps; ++step) {
            if (step % steps_from_each_start == 0) {
                ASSERT_TRUE(body.place(
                    starts[static_cast<std::size_t>(step / steps_from_each_start) % starts.size()]));
            }
            if (random_() % 20 == 0) test::apply_random_input(body, random_);
            const Position before = foot_of(body);
            body.tick(min_tick);
            const std::string_view fault = find_fault(before, foot_of(body));
            ASSERT_EQ(fault, "") << "step " << step << ": " << to_string(before) << " to "
                                 << to_string(foot_of(body));
            visited.insert(body.position().cell);
        }
        EXPECT_GT(visited.size(), 2 * starts.size());
    }

private:
    std::string_view find_fault(const Position& before, const Position& foot) {
        if (!foot.frame.origin.allFinite()) return "not a number";
        const auto located = search_.locate(foot);
        if (!located || located->cell != foot.cell) return "in the wrong cell";
        if (foot.cell.indoors()) {
            if (!world_.cast(foot, {0, 0, -50})->hit) return "under the floor";
        } else {
            const auto ground = world::ground_at(assets_, foot).value();
            const float depth = (ground.height - foot.frame.origin.z() + foot_radius) * ground.normal.z();
            if (depth > (is_by_water(foot) ? 0.901F : 0.001F)) return "under the ground";
        }
        // It started outside every solid, so it is inside one only if its centre has passed a surface.
        if (is_by_water(before) || is_by_water(foot)) return "";
        const auto path = world_.cast(before, foot.seen_from(before.cell.block()) - before.frame.origin);
        return path->hit ? "through a surface" : "";
    }

    [[nodiscard]] bool is_by_water(const Position& position) const {
        if (position.cell.indoors()) return false;
        const auto land = assets_.landblock(position.cell.block()).value();
        const int index = position.cell.index() - 1;
        const std::size_t corner = world::grid_index(index / block_cells, index % block_cells);
        return std::ranges::any_of(std::array{0U, 1U, 9U, 10U}, [&](unsigned next) {
            return world::is_water(land.terrain.at(corner + next).type());
        });
    }

    world::Assets assets_;
    World world_{assets_};
    world::CellSearch search_{assets_};
    std::mt19937 random_{5};
};

TEST(RandomWalker, NeverGoesWrongInTheDemoTown) {
    RandomWalk{ACDREAM_DEMO_DIR}.run({places::square.position(), places::fountain.position(),
                                      places::ramp.position(), places::pasture.position(),
                                      places::forest.position(), places::inn_door.position(),
                                      places::inn_room.position(), places::inn_cellar.position()});
}

TEST(RandomWalker, NeverGoesWrongInTheDemoDungeon) {
    RandomWalk{ACDREAM_DEMO_DIR}.run({places::dungeon.position(), places::dungeon_crypt.position()});
}

TEST(RandomWalker, NeverGoesWrongOnTheConformanceCourse) {
    if (!std::filesystem::exists(ACDREAM_COURSE_DIR)) GTEST_SKIP() << "there is no " << ACDREAM_COURSE_DIR;
    std::vector<Position> starts;
    // Hills, water, brinks and borders; the yard's obstacles; the houses; the dungeon.
    for (const auto* place : {"0x7F80001B [82 49 22]",  "0x7F810039 [190 1 20]",  "0x81810023 [101 72 20]",
                              "0x8082001A [76 47 20]",  "0x80820024 [101 74 50]", "0x7F820014 [71 85 24]",
                              "0x80810019 [80 16 20]",  "0x80810031 [159 9 20]",  "0x8081000A [30 37 20]",
                              "0x8081001A [87 40 20]",  "0x8081002A [128 32 20]", "0x80810032 [157 41 21]",
                              "0x8081000B [31 62 20]",  "0x80810013 [60 60 22]",  "0x80810004 [13 81 20]",
                              "0x80810014 [63 86 20]",  "0x80810017 [56 149 20]", "0x80810101 [56 156 20]",
                              "0x80810106 [63 149 17]", "0x01500100 [9 -13 0]",   "0x01500102 [32 -10 0]",
                              "0x01500104 [28 -30 -6]", "0x01500107 [10 -24 0]"}) {
        starts.push_back(parse_place(place).value().position);
    }
    RandomWalk{ACDREAM_COURSE_DIR}.run(starts);
}

class DemoTown : public testing::Test {
protected:
    void tick_for(float seconds) {
        for (auto ticks = std::lround(seconds / min_tick); ticks > 0; --ticks) world.tick(min_tick);
    }

    world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
    World world{assets};
};

TEST_F(DemoTown, WalkingNorthLeadsThroughTheInnToItsCellar) {
    Body body = world.add(player, places::inn_outside.position()).value();
    body.set_input({.forward = {Motion::walk_forward}});
    std::vector<CellId> cells{body.position().cell};
    for (int tick = 0; tick < 300; ++tick) {
        world.tick(min_tick);
        ASSERT_EQ(body.support(), Support::walkable);
        if (body.position().cell != cells.back()) cells.push_back(body.position().cell);
    }
    EXPECT_EQ(cells, (std::vector{places::inn_outside.cell, places::inn_door.cell, places::inn_room.cell,
                                  places::inn_stairs.cell, places::inn_cellar.cell}));
}

TEST_F(DemoTown, ACameraInTheCellarStaysInItThoughTheTerrainIsOverhead) {
    const CastResult up = world.cast(places::inn_cellar.position(1), {0, 0, 20}, {.radius = 0.3F}).value();
    EXPECT_EQ(up.end.cell, places::inn_cellar.cell);
    EXPECT_LT(up.hit->normal.z(), 0);
    const CastResult out = world.cast(places::inn_room.position(1.5F), {0, -7, 0}, {.radius = 0.3F}).value();
    EXPECT_FALSE(out.hit);
    EXPECT_EQ(out.end.cell, places::inn_outside.cell);
}

TEST_F(DemoTown, BetweenTheDungeonsCellsIsRefusedAndAnItemRestsOnItsFloor) {
    EXPECT_NE(
        world.add(player, places::dungeon.position(50)).error().message.find("none of the dungeon's cells"),
        std::string::npos);
    const Body item = world
                          .add({.model = player.model, .scale = 0.2F, .traits = {.role = Role::thing}},
                               places::dungeon.position(0.6F))
                          .value();
    tick_for(2);
    EXPECT_NEAR(item.position().frame.origin.z(), 0.001F, 0.001);
}

TEST_F(DemoTown, AnAttackerThatDiesInMidSwingLetsGo) {
    Position beside = places::square.position();
    beside.frame.origin.x() += 1.3F;
    Body attacker = world.add(player, places::square.position()).value();
    Body target = world.add(player, beside).value();
    ASSERT_TRUE(attacker.act(Motion::wave));
    attacker.stick_to(target.id());
    tick_for(0.1F);
    attacker.set_motion({.forward = {Motion::dead}});
    const Vec3 fell_at = attacker.position().frame.origin;
    beside.frame.origin.x() += 3;
    ASSERT_TRUE(target.place(beside));
    tick_for(0.8F);
    EXPECT_LT((attacker.position().frame.origin - fell_at).norm(), 0.1F);
}

TEST_F(DemoTown, OnATurnedScaledRampABodyWalksUpAndStaysGrounded) {
    for (const float scale : {0.7F, 1.F, 1.8F}) {
        Position place = places::square.position();
        place.frame = {{100, 90, demo::town_height}, from_heading(217)};
        const Body ramp = world
                              .add({.model = {demo::ids::ramp.value},
                                    .scale = scale,
                                    .traits = {.role = Role::thing, .fixed = true},
                                    .placing = Placing::exact},
                                   place)
                              .value();
        const auto on_ramp = [&](const Body& body) {
            return place.frame.to_inner(body.position().frame.origin);
        };
        Body body = world.add(player, {place.cell, place.frame * Frame{{0, -1, 0}}}).value();
        body.set_input({.forward = {Motion::walk_forward}});
        for (int tick = 0; tick < 300 && on_ramp(body).y() < 3 * scale; ++tick) {
            world.tick(min_tick);
            ASSERT_EQ(body.support(), Support::walkable);
        }
        body.set_input({});
        tick_for(1);
        const Vec3 stopped = on_ramp(body);
        tick_for(10);
        EXPECT_EQ(body.support(), Support::walkable);
        EXPECT_EQ(on_ramp(body), stopped);
        EXPECT_GT(stopped.y(), 3 * scale);
        EXPECT_NEAR(stopped.z(), stopped.y() / 3 + 0.031F, 0.003) << scale;
        EXPECT_NEAR(body.contact_plane()->distance(foot_of(body).frame.origin), foot_radius, 0.001);
    }
}

TEST_F(DemoTown, TheForestsTreesAreInTheWay) {
    const LandblockId block = places::forest.cell.block();
    preload(assets, block);
    const auto scenery = world::place_scenery(assets, block);
    const auto oak = std::ranges::find(scenery, dat::ModelId{demo::ids::oak.value}, &world::Placement::model);
    ASSERT_NE(oak, scenery.end());
    Body body = world.add(player, outdoor_position(block, {oak->frame.origin - Vec3{2, 0, 0}})).value();
    body.move({4, 0, 0});
    EXPECT_LT(body.position().seen_from(block).x(), oak->frame.origin.x() - foot_radius);
}

TEST_F(DemoTown, ATickAllocatesNothing) {
    std::mt19937 random{3};
    std::vector<Body> bodies;
    BodyOptions npc = player;
    npc.traits.role = Role::creature;
    for (const auto& place : {places::square, places::inn_room, places::dungeon}) {
        for (int each = 0; each < 4; ++each) bodies.push_back(world.add(npc, place.position()).value());
    }
    // The first round loads what the walkers and their motions need.
    std::size_t allocated = 0;
    for (int round = 0; round < 2; ++round) {
        allocated = 0;
        for (int change = 0; change < 15; ++change) {
            for (Body& body : bodies) test::apply_random_input(body, random);
            const test::AllocationCount allocations;
            tick_for(0.5F);
            allocated += allocations.count();
        }
    }
    EXPECT_EQ(allocated, 0);
}

}  // namespace
}  // namespace acdream::physics
