#include <acdream/demo/landmarks.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/place.hpp>

#include <gmock/gmock.h>

namespace acdream::test {
namespace {

struct ResolvePlace : testing::Test {
    [[nodiscard]] Result<Position> resolve(std::string_view text) const {
        return world::resolve_place(assets, parse_place(text).value());
    }

    world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
};

TEST_F(ResolvePlace, PutsAPlaceWithNoHeightOnTheGround) {
    EXPECT_EQ(resolve(to_string(demo::places::square.cell)).value().frame.origin.z(), demo::town_height);
    EXPECT_EQ(resolve("42.1N, 33.6E, 300m").value().frame.origin.z(), 300);
}

TEST_F(ResolvePlace, PutsEachIndoorCellOnItsOwnFloor) {
    for (const LandblockId block : {demo::town_block, demo::dungeon_block}) {
        const auto interior = world::load_interior(assets, block);
        ASSERT_FALSE(interior->cells.empty());
        for (const world::Cell& cell : interior->cells) {
            const Position feet = resolve(to_string(cell.id)).value();
            EXPECT_EQ(feet.cell, cell.id);
            EXPECT_TRUE(cell.contains(feet.frame.origin + Vec3{0, 0, 0.05F})) << to_string(feet);
            EXPECT_FALSE(cell.contains(feet.frame.origin - Vec3{0, 0, 0.05F})) << to_string(feet);
        }
    }
    EXPECT_EQ(resolve(to_string(demo::dungeon_block)).value().cell, CellId::in(demo::dungeon_block, 0x100));
}

TEST_F(ResolvePlace, NamesACellThatTheDatsLack) {
    EXPECT_THAT(resolve("0x01D90FFF").error().message, testing::HasSubstr("no cell 0x01D90FFF"));
}

}  // namespace
}  // namespace acdream::test
