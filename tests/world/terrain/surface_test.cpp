#include "landblocks.hpp"

#include "support/world_folder.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace acdream::world {
namespace {

TEST(Surface, SplitsCellsAsRetailsObjectHeightsShow) {
    EXPECT_EQ(split_of({0xE74E}, 3, 2), Split::southeast_northwest);
    EXPECT_EQ(split_of({0x050E}, 5, 2), Split::southwest_northeast);
}

TEST(Surface, GroundLiesOnTheTriangleThatIsDrawn) {
    const HeightTable heights = test::uneven_heights();
    std::minstd_rand random{11};
    std::uniform_real_distribution share{0.02F, 1.0F};
    for (const LandblockId id : {LandblockId{0x0000}, {0xA9B4}, {0xFEFE}}) {
        const dat::Landblock block = test::random_block(id, 5, 60);
        TerrainMesh mesh;
        mesh_terrain({{{}, {nullptr, &block, nullptr}, {}}}, heights, mesh);
        std::size_t index = 0;
        for (const auto& [a, b, c] : mesh.triangles()) {
            const Vec3 normal = (b - a).cross(c - a).normalized();
            ASSERT_GT(normal.z(), 0) << "not anticlockwise";
            const float u = share(random), v = share(random), w = share(random);
            const Vec3 point = (a * u + b * v + c * w) / (u + v + w);
            const Ground ground = ground_at(block, heights, point.x(), point.y());
            EXPECT_NEAR(ground.height, point.z(), 0.001F);
            EXPECT_LT((ground.normal - normal).norm(), 1e-5F);
            EXPECT_EQ(ground.triangle, index++ % 2);
        }
    }
}

TEST(Surface, GivesEachVertexItsHeightUpToTheFarEdges) {
    const HeightTable heights = test::uneven_heights();
    const dat::Landblock block = test::random_block({0x1234}, 9);
    for (int at = 0; at < dat::grid_points; ++at) {
        const int x = at / 9 * 24, y = at % 9 * 24;
        EXPECT_NEAR(ground_at(block, heights, static_cast<float>(x), static_cast<float>(y)).height,
                    heights[block.height_index[at]], 1e-4F);
    }
}

TEST(Surface, FindsTheBlockThatAPositionIsReallyIn) {
    test::WorldFolder folder;
    folder.add(test::shaped_block({0x0000}, [](int, int) { return 10; }));
    folder.add(test::shaped_block({0x0100}, [](int, int) { return 20; }));
    const Assets assets = folder.open();
    const auto ground = [&](float x, float y) {
        return ground_at(assets, {CellId::outdoors({0x0000}, 0, 0), {{x, y, 0}}});
    };
    EXPECT_EQ(ground(100, 5).value().height, 10);
    EXPECT_EQ(ground(200, 5).value().height, 20);
    EXPECT_FALSE(ground(5, 200));
    EXPECT_FALSE(ground(-1, 5));
    EXPECT_FALSE(ground(std::numeric_limits<float>::quiet_NaN(), 5));
}

}  // namespace
}  // namespace acdream::world
