#include "support/log_capture.hpp"
#include "support/scratch_folder.hpp"

#include <acdream/demo/stress.hpp>
#include <acdream/world/cells.hpp>

#include <gtest/gtest.h>

namespace acdream::test {
namespace {

TEST(StressWorld, ItsGreatDungeonIsWholeAndLikeRetails) {
    const ScratchFolder folder;
    ASSERT_TRUE(demo::generate_stress(folder.path(), {.size = 9}));
    LogCapture log;
    const auto assets = world::Assets::open(folder.path(), {.log = log.logger()}).value();
    const auto dungeon = world::load_interior(assets, demo::great_dungeon.cell.block());
    ASSERT_EQ(dungeon->cells.size(), demo::great_dungeon_cells);
    EXPECT_TRUE(dungeon->is_dungeon);
    EXPECT_TRUE(
        dungeon->find(demo::great_dungeon.cell)->contains(demo::great_dungeon.position(1).frame.origin));

    double portals = 0;
    for (const world::Cell& cell : dungeon->cells) {
        for (const world::Portal& portal : cell.portals) {
            const Vec3 middle = (portal.corners.at(0) + portal.corners.at(2)) / 2;
            ASSERT_TRUE(cell.contains(middle + portal.plane.normal)) << hex_id(cell.id.value);
            ASSERT_TRUE(dungeon->find(portal.leads_to)->contains(middle - portal.plane.normal))
                << hex_id(cell.id.value);
            ++portals;
        }
    }
    EXPECT_NEAR(portals / demo::great_dungeon_cells, 2.5, 0.1);
    EXPECT_EQ(log.lines(), std::vector<std::string>{});
}

}  // namespace
}  // namespace acdream::test
