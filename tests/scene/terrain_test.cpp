#include "support/log_capture.hpp"
#include "support/world_folder.hpp"
#include "world/terrain/landblocks.hpp"

#include <acdream/dat/scenery.hpp>
#include <acdream/scene/detail/horizon.hpp>
#include <acdream/scene/horizon.hpp>
#include <acdream/scene/pick.hpp>
#include <acdream/scene/streamer.hpp>
#include <acdream/world/scenery.hpp>

#include <gmock/gmock.h>

#include <random>

namespace acdream::test {
namespace {

TEST(DamagedLandblocks, AZeroedOrMisfiledOneIsNeverUsedForTerrainSceneryOrTheHorizon) {
    constexpr LandblockId good{0x1010}, zeroed{0x1011}, misfiled{0x1110};
    WorldFolder folder;
    const dat::GfxObj tree{.id = {0x01000001}};
    const dat::SceneryList wood{.id = {0x12000001},
                                .objects = {{.model = {tree.id.value}, .frequency = 1, .max_slope = 1}}};
    folder.add(tree);
    folder.add(wood);
    folder.region.scene_types = {{.scenes = {wood.id}}};
    folder.region.terrain_types = {{.scene_types = {0}}};
    folder.add(shaped_block(good, [](int, int) { return 10; }));
    const dat::Bytes other = dat::encode(shaped_block({0x2020}, [](int, int) { return 200; })).value();
    folder.cell.add(CellId::in(misfiled, dat::Landblock::cell_index).value, other);
    folder.cell.add(CellId::in(zeroed, dat::Landblock::cell_index).value, dat::Bytes(other.size()));
    const LogCapture log;
    const world::Assets assets = folder.open({.log = log.logger(), .workers = 1});

    for (const LandblockId block : {zeroed, misfiled}) {
        EXPECT_FALSE(world::load_terrain(assets, block));
        EXPECT_FALSE(world::ground_at(assets, outdoor_position(block, {{96, 96, 0}})));
        EXPECT_THAT(world::place_scenery(assets, block), testing::IsEmpty());
    }
    EXPECT_THAT(world::place_scenery(assets, good), testing::Not(testing::IsEmpty()));
    const auto mesh = world::load_terrain(assets, good);
    EXPECT_EQ(mesh.value().normal(8, 8), Vec3::UnitZ()) << "a damaged neighbour tilted a normal";

    const auto horizon = scene::load_horizon(assets);
    EXPECT_EQ(horizon->landblocks, 1U);
    EXPECT_EQ(horizon->max_height, 10);

    scene::Scene scene;
    scene::Streamer{assets, {.radius = 2, .object_radius = -1}}.finish(scene, outdoor_position(good, {}));
    EXPECT_EQ(scene.landblock_count(), 1U);
    EXPECT_THAT(log.lines(),
                testing::ElementsAre(testing::HasSubstr("0x1011FFFF"), testing::HasSubstr("0x1110FFFF")));
}

TEST(HorizonPicking, FindsTheTerrainAtAnyDistanceAndNothingWhereTheDatsLackIt) {
    WorldFolder folder;
    for (int x = 0; x < map_blocks; ++x) folder.add(random_block(LandblockId::at(x, 100), 1, 3));
    const world::Assets assets = folder.open();
    scene::Scene scene;
    scene.set_horizon(scene::load_horizon(assets));

    const Position eye = outdoor_position(LandblockId::at(0, 100), {{10, 96, 20'000}});
    const auto pick_towards = [&](const Vec3& target) {
        const Quat rotation = Quat::FromTwoVectors(Vec3::UnitY(), target - eye.frame.origin);
        return scene::pick(scene, {.eye = {eye.cell, {eye.frame.origin, rotation}}}, {640, 360});
    };
    std::minstd_rand random{1};
    for (int round = 0; round < 50; ++round) {
        Vec3 target{static_cast<float>(random() % 48'000) + 20.5F,
                    static_cast<float>(random() % 170) + 10.25F, 0};
        target.z() = world::ground_at(assets, {eye.cell, {target}}).value().height;
        const auto hit = pick_towards(target);
        ASSERT_TRUE(hit) << target.transpose();
        EXPECT_FALSE(hit->instance);
        EXPECT_LT((hit->point.seen_from(eye.cell.block()) - target).norm(), 0.1F) << target.transpose();
    }
    EXPECT_FALSE(pick_towards({9000, 400, 0}));
}

}  // namespace
}  // namespace acdream::test
