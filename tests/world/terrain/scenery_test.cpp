#include "landblocks.hpp"

#include "support/log_capture.hpp"
#include "support/world_folder.hpp"

#include <acdream/dat/model.hpp>
#include <acdream/dat/scenery.hpp>
#include <acdream/world/scenery.hpp>

#include <gmock/gmock.h>

namespace acdream::world {
namespace {

/// Flat terrain with one scene, at one vertex. At the map's origin every hash is simple enough to do by hand.
class Scenery : public testing::Test {
protected:
    static constexpr Id<dat::SceneryList> scene_id{0x12000001};
    static constexpr Id<dat::GfxObj> part_id{0x01000001};

    Scenery() {
        folder.region.terrain_types = {{}, {.scene_types = {dat::SceneType::none, 0}}};
        folder.region.scene_types = {{.scenes = {scene_id}}};
        plant(4, 4);
    }

    void plant(int x, int y) {
        block.terrain.fill({});
        block.terrain[grid_index(x, y)] = dat::TerrainWord::of(1, 0, 1);
    }

    [[nodiscard]] std::vector<Placement> place(std::vector<dat::SceneryObject> objects) {
        block.has_objects = true;
        folder.add(block);
        info.id = block.id;
        folder.add(info);
        folder.add(part);
        folder.add(setup);
        folder.add(dat::SceneryList{scene_id, std::move(objects)});
        return place_scenery(folder.open({.log = log.logger()}), block.id);
    }
    [[nodiscard]] std::vector<Placement> place() { return place({object}); }

    /// Sets the object's base so that it lands on a point, however the scene at (4, 4) is turned.
    void aim(float x, float y) {
        if (!east_goes) {
            object.base.origin = {1, 0, 0};
            east_goes = place().at(0).frame.origin.head<2>() - Vec2{96, 96};
        }
        const Vec2 way = Vec2{x, y} - Vec2{96, 96};
        object.base.origin = {way.dot(*east_goes), way.dot(Vec2{-east_goes->y(), east_goes->x()}), 50};
    }
    [[nodiscard]] bool stands_at(float x, float y) {
        aim(x, y);
        return !place().empty();
    }

    test::WorldFolder folder;
    test::LogCapture log;
    dat::Landblock block = test::shaped_block({0xA9B4}, [](int, int) { return 7; });
    dat::LandblockInfo info;
    dat::GfxObj part{.id = part_id};
    dat::Setup setup{.id = {0x02000001}, .parts = {part_id}};
    dat::SceneryObject object{.model = {0x02000001}};
    std::optional<Vec2> east_goes;
};

TEST_F(Scenery, DrawsRetailsNumbers) {
    block.id = {0x0000};
    plant(0, 0);
    const auto draw = [](std::uint32_t salt) { return (0U - 0x70892FB7U * (salt + 1)) / 4294967296.0; };
    object = {.model = object.model,
              .base = {{-40, 10, 0}},
              .displace_x = 8,
              .displace_y = 6,
              .min_scale = 0.5F,
              .max_scale = 2,
              .max_rotation = 180};
    // The first is skipped but counted. The scene's hash, 0xE8031203, makes three quarter turns.
    const auto placed = place({{.model = object.model, .weenie = 5}, object});
    ASSERT_EQ(placed.size(), 1U);
    EXPECT_NEAR(placed[0].frame.origin.x(), 10 + 6 * draw(72719), 1e-4);
    EXPECT_NEAR(placed[0].frame.origin.y(), 40 - 8 * draw(45773), 1e-4);
    EXPECT_EQ(placed[0].frame.origin.z(), 7);
    EXPECT_NEAR(heading_of(placed[0].frame.rotation), 180 * draw(63127), 1e-3);
    EXPECT_NEAR(placed[0].scale, 0.5 * std::pow(4, draw(32593)), 1e-6);

    object.frequency = static_cast<float>(draw(23399) + 0.001);
    EXPECT_EQ(place({{.frequency = 0}, object}).size(), 1U);
    object.frequency -= 0.002F;
    EXPECT_EQ(place({{.frequency = 0}, object}).size(), 0U);
}

TEST_F(Scenery, LeavesTheFarEdgesToTheNeighbours) {
    block.terrain.fill(dat::TerrainWord::of(1, 0, 1));
    EXPECT_EQ(place().size(), 64U);
}

TEST_F(Scenery, KeepsOffRoads) {
    struct Case {
        unsigned corners;  // SW 1, SE 2, NE 4, NW 8.
        Vec2 on, off;
    };
    aim(0, 0);
    for (const auto& [corners, on, off] : std::initializer_list<Case>{{1, {2, 2.9F}, {2, 3.1F}},
                                                                      {2, {22, 2.9F}, {22, 3.1F}},
                                                                      {4, {22, 21.1F}, {22, 20.9F}},
                                                                      {8, {2, 21.1F}, {2, 20.9F}},
                                                                      {3, {12, 4.9F}, {12, 5.1F}},
                                                                      {6, {19.1F, 12}, {18.9F, 12}},
                                                                      {12, {12, 19.1F}, {12, 18.9F}},
                                                                      {9, {4.9F, 12}, {5.1F, 12}},
                                                                      {5, {12, 16.9F}, {12, 17.1F}},
                                                                      {10, {12, 7.1F}, {12, 6.9F}},
                                                                      {7, {20, 12}, {12, 12}},
                                                                      {7, {12, 4}, {1, 23}},
                                                                      {15, {12, 12}, {12, 40}}}) {
        const std::array vertices{grid_index(1, 1), grid_index(2, 1), grid_index(2, 2), grid_index(1, 2)};
        for (unsigned corner = 0; corner < 4; ++corner) {
            block.terrain[vertices[corner]] =
                dat::TerrainWord::of(0, (corners >> corner & 1) * (1 + corner % 3));
        }
        EXPECT_FALSE(stands_at(24 + on.x(), 24 + on.y())) << corners;
        EXPECT_TRUE(stands_at(24 + off.x(), 24 + off.y())) << corners;
    }
}

TEST_F(Scenery, KeepsOutOfACellWithABuildingsOrigin) {
    info.buildings = {{.frame = {{25, 49, 0}}}, {.frame = {{-500, 1e30F, 0}}}};
    info.objects = {{.frame = {{49, 60, 0}}}};
    EXPECT_FALSE(stands_at(47, 71));
    EXPECT_TRUE(stands_at(49, 60));
    EXPECT_TRUE(stands_at(23, 49));
}

TEST_F(Scenery, StandsOnlyOnSlopesWithinItsLimits) {
    object.min_slope = object.max_slope = 1;
    EXPECT_EQ(place().size(), 1U);
    block.height_index =
        test::shaped_block({}, [](int x, int) { return 18 * x; }).height_index;  // Normal z 0.8.
    EXPECT_EQ(place().size(), 0U);
    object.min_slope = 0.79F;
    EXPECT_EQ(place().size(), 1U);
    object.max_slope = 0.795F;
    EXPECT_EQ(place().size(), 0U);
}

TEST_F(Scenery, FacesUphillIfAlignedAndElseKeepsItsBase) {
    object.base.rotation = pack(from_heading(200));
    EXPECT_NEAR(heading_of(place().at(0).frame.rotation), 200, 1e-3);
    object.align = 1;
    EXPECT_TRUE(place().at(0).frame.rotation.isApprox(Quat::Identity()));
    block.height_index = test::shaped_block({}, [](int x, int) { return 5 * x; }).height_index;
    EXPECT_TRUE(place().at(0).frame.rotation.isApprox(from_heading(90)));
}

TEST_F(Scenery, MustFitInTheBlockByWhatItCollidesWith) {
    const auto min_x = [&] {
        int x = 0;
        while (x < 20 && !stands_at(static_cast<float>(x), 96)) ++x;
        return x;
    };
    object.min_scale = object.max_scale = 3;
    setup.sorting_sphere.radius = 5.5F;
    EXPECT_EQ(min_x(), 0);
    setup.spheres = {{.radius = 1}};
    EXPECT_EQ(min_x(), 6);
    setup.cylinders = {{.radius = 1}, {.base = {-1, 0, 0}, .radius = 1.5F}};
    EXPECT_EQ(min_x(), 3);
    part.physics_bsp.nodes = {{.bounds = {.radius = 8.5F}}};
    EXPECT_EQ(min_x(), 6);
    object.model = {part_id.value};
    EXPECT_EQ(min_x(), 9);
}

TEST_F(Scenery, LosesOnlyTheObjectsThatAreDamaged) {
    constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
    block.terrain[0] = dat::TerrainWord::of(31, 0, 31);
    block.terrain[1] = dat::TerrainWord::of(1, 0, 31);
    block.terrain[2] = dat::TerrainWord::of(1, 0, 0);
    const auto placed = place({{.model = {0x02000099}},
                               {.model = {0x02000099}},
                               object,
                               {.model = object.model, .base = {{not_a_number, 0, 0}}},
                               {.model = object.model, .min_scale = 0}});
    EXPECT_EQ(placed.size(), 1U);
    EXPECT_THAT(log.lines(), testing::ElementsAre(testing::HasSubstr("0x02000099")));
}

}  // namespace
}  // namespace acdream::world
