#include "demo_world.hpp"

#include <acdream/dat/model.hpp>
#include <acdream/demo/landmarks.hpp>
#include <acdream/world/cells.hpp>

#include <gtest/gtest.h>

#include <bit>

// The demo world has the oddities of retail's dats, so that every test which uses it meets them.

namespace acdream::test {
namespace {

constexpr std::uint32_t fill_bytes = 0xCDCDCDCD;

TEST(Oddities, ACellsTreeEndsInAPlaneWhichStillBoundsIt) {
    world::CellSearch search{demo_world()};
    for (const dat::EnvCell& record : every_cell()) {
        const world::Cell& cell = *search.interior(record.id.block()).find(record.id);
        const dat::BspNode& last = cell.structure->cell_bsp.nodes.back();
        EXPECT_EQ(last.tag, dat::BspTag::childless);
        EXPECT_EQ(cell.boundary.size(), cell.structure->cell_bsp.nodes.size());
    }
}

TEST(Oddities, UnusedFloatsHoldFillBytes) {
    for (const auto& model : every<dat::GfxObj>())
        EXPECT_EQ(std::bit_cast<std::uint32_t>(model.drawing_bsp.nodes.back().plane.d), fill_bytes);
    const dat::Light light = demo_world().get(demo::ids::torch)->lights.begin()->value;
    EXPECT_EQ(std::bit_cast<std::uint32_t>(light.cone_angle), fill_bytes);
}

TEST(Oddities, CellsBeyondTheCountAreNeverEntered) {
    const auto interior = world::load_interior(demo_world(), demo::far_dungeon_block);
    const CellId leftover{demo::places::far_dungeon.cell.value +
                          static_cast<std::uint32_t>(interior->cells.size())};
    ASSERT_NE(demo_world().env_cell(leftover), nullptr);
    EXPECT_EQ(interior->find(leftover), nullptr);
    const Position hinted{leftover, demo::places::far_dungeon.position(1).frame};
    EXPECT_EQ(world::CellSearch{demo_world()}.locate(hinted).value().cell, demo::places::far_dungeon.cell);
}

TEST(Oddities, OneCellOfEachDungeonHasNoDrawingTree) {
    EXPECT_EQ(std::ranges::count_if(every_cell(),
                                    [](const dat::EnvCell& cell) {
                                        return demo_world()
                                            .get(cell.environment)
                                            ->structures.find(cell.structure)
                                            ->drawing_bsp.nodes.empty();
                                    }),
              2);
}

}  // namespace
}  // namespace acdream::test
