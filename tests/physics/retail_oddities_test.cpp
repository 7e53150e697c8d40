#include "random_input.hpp"
#include "support/boxes.hpp"
#include "support/motions.hpp"
#include "support/world_folder.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/dat/cell.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/world/assets.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <random>
#include <set>
#include <utility>
#include <vector>

// What the retail dats hold and the demo's do not.

namespace acdream::physics {
namespace {

class RetailOddities : public testing::Test {
protected:
    static constexpr LandblockId block{0x0230};
    static constexpr dat::ModelId human{0x02000001};
    static constexpr CellId west_cell = CellId::in(block, 0x100), east_cell = CellId::in(block, 0x101);

    /// Turning has no clip, the crouch has a frame rate of 0, and sitting has neither clip nor link.
    RetailOddities() {
        folder.add(test::counting_animation({0x03000001}, 10));
        folder.add(test::counting_animation({0x03000002}, 10, 0.1F));
        test::OneStance motions{{0x09000001}, Motion::ready};
        motions.cycle(Motion::ready, {.clips = {{{0x03000001}}}});
        motions.cycle(Motion::walk_forward, {.clips = {{{0x03000002}}}});
        motions.cycle(Motion::run_forward, {.clips = {{{0x03000002}, 0, -1, 70}}});
        motions.cycle(Motion::crouch, {.clips = {{{0x03000002}, 3, 3, 0}}});
        motions.cycle(Motion::sitting, {});
        motions.modifier(Motion::turn_right, {.omega = {0, 0, -radians(90)}});
        folder.add(motions.table);
        folder.add(dat::Setup{.id = {human.value},
                              .spheres = {{{0, 0, 0.475F}, 0.48F}, {{0, 0, 1.35F}, 0.48F}},
                              .step_up_height = 0.6F,
                              .step_down_height = 1.5F,
                              .default_motion_table = motions.table.id});
    }

    /// A cell 6 m square that is open to the east. Its cell tree ends in a childless plane, which is the
    /// ceiling, and its physics tree is 63 levels deep.
    static dat::CellStructure open_cell() {
        constexpr int levels = 63;
        constexpr dat::Sphere bounds{{0, 0, 2}, 6};
        const test::BoxGeometry box{{-3, -3, 0}, {3, 3, 4}, test::BoxGeometry::Facing::inwards};
        dat::BspTree physics;
        for (std::int32_t ground_z = 1; ground_z < levels; ++ground_z) {
            physics.nodes.push_back({.tag = dat::BspTag::both,
                                     .plane = {{0, 0, 1}, static_cast<float>(ground_z - 70)},
                                     .front = 2 * ground_z - 1,
                                     .back = 2 * ground_z,
                                     .bounds = bounds});
            physics.nodes.emplace_back();
        }
        physics.nodes.push_back({.bounds = bounds, .polygons = {0, 2, 3, 4, 5}});
        return {.vertices = box.vertices,
                .polygons = box.polygons,
                .cell_bsp = box.tree,
                .physics_polygons = box.polygons,
                .physics_bsp = physics};
    }

    /// Two such cells that face each other across `middle`, turned by a heading.
    world::Assets dungeon_at(const Vec3& middle, float heading) {
        dat::Environment environment{.id = {0x0D000001}};
        environment.structures.add(0, open_cell());
        folder.add(environment);
        for (const auto& [id, other] : {std::pair{west_cell, east_cell}, {east_cell, west_cell}}) {
            const Quat rotation = from_heading(id == west_cell ? heading : heading + 180);
            folder.add(dat::EnvCell{
                .id = id,
                .environment = environment.id,
                .frame = pack(Frame{middle - rotation * Vec3{3, 0, 0}, rotation}),
                .portals = {
                    {.flags = dat::PortalFlags::portal_side, .polygon = 1, .other_cell = other.index()}}});
        }
        folder.add(dat::LandblockInfo{.id = block, .cell_count = 2});
        folder.add(dat::Landblock{.id = block, .has_objects = true});
        return folder.open();
    }

    test::WorldFolder folder;
};

class FarDungeon : public RetailOddities, public testing::WithParamInterface<int> {};

TEST_P(FarDungeon, HoldsBodiesThoughItsCellsAreAKilometreFromItsLandblock) {
    const Frame middle{{1090, -1210, -66}, from_heading(static_cast<float>(GetParam()))};
    World world{dungeon_at(middle.origin, static_cast<float>(GetParam()))};
    const Position start{west_cell, {middle.to_outer({-2, 0, 0})}};
    Body walker = world.add({.model = human}, start).value();
    const Body monster = world.add({.model = human, .traits = {.role = Role::creature}}, start).value();
    EXPECT_GT((monster.position().frame.origin - walker.position().frame.origin).norm(), 0.95F);

    std::mt19937 random{7};
    std::set<CellId> visited;
    int last_grounded = 0;
    for (int tick = 0; tick < 10'000; ++tick) {
        if (tick % 20 == 0) test::apply_random_input(walker, random);
        world.tick(min_tick);
        const Vec3 at = middle.to_inner(walker.position().frame.origin);
        ASSERT_TRUE(std::abs(at.x()) < 5.53F && std::abs(at.y()) < 2.53F && at.z() > 0) << tick;
        if (walker.support() == Support::walkable) last_grounded = tick;
        ASSERT_LT(tick - last_grounded, 60);
        ASSERT_TRUE(std::abs(at.x()) < 0.01F ||
                    walker.position().cell == (at.x() < 0 ? west_cell : east_cell));
        visited.insert(walker.position().cell);
    }
    EXPECT_EQ(visited.size(), 2);

    const Position eye{west_cell, {middle.to_outer({-4, 1, 3})}};
    EXPECT_NEAR(world.cast(eye, middle.rotation * Vec3{20, 0, 0})->distance, 10, 1e-3);
    EXPECT_FALSE(world.cast({west_cell, {middle.to_outer({-4, 1, 4.1F})}}, Vec3::UnitX()));
}

INSTANTIATE_TEST_SUITE_P(Headings, FarDungeon, testing::Values(0, 90, 37));

TEST_F(RetailOddities, AMotionWithNoClipOrARateOfZeroHoldsABodyStillUntilItEnds) {
    World world{dungeon_at({50, 50, 0}, 0)};
    for (const Motion still : {Motion::crouch, Motion::sitting}) {
        Body body = world.add({.model = human}, {west_cell, {{46, 50, 0}, from_heading(90)}}).value();
        const auto x_after_a_second_of = [&](Motion motion) {
            body.set_input({.forward = {motion}});
            EXPECT_EQ(body.sequencer().state(), motion);
            for (int tick = 0; tick < 30; ++tick) world.tick(min_tick);
            return body.position().frame.origin.x();
        };
        const float walked_to = x_after_a_second_of(Motion::walk_forward);
        EXPECT_EQ(x_after_a_second_of(still), walked_to);
        EXPECT_NEAR(x_after_a_second_of(Motion::walk_forward), walked_to + 3, 0.11);
    }
}

TEST_F(RetailOddities, AHouseRestrictionWithKeyZeroRestrictsNoCell) {
    dat::LandblockInfo info{.id = block};
    info.restrictions.add(CellId{}, 0x70230001);
    folder.add(info);
    folder.add(dat::Landblock{.id = block, .has_objects = true});
    World world{folder.open()};
    Body visitor = world.add({.model = human}, outdoor_position(block, {{1, 1, 0}})).value();
    visitor.set_barriers([](std::uint32_t) {
        ADD_FAILURE() << "no cell belongs to a house";
        return true;
    });
    visitor.move({190, 190, 0});
    EXPECT_NEAR(visitor.position().frame.origin.y(), 191, 0.01);
}

}  // namespace
}  // namespace acdream::physics
