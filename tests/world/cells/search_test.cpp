#include "support/allocations.hpp"
#include "support/boxes.hpp"
#include "support/log_capture.hpp"
#include "support/world_folder.hpp"

#include <acdream/dat/model.hpp>
#include <acdream/world/cells.hpp>

#include <gmock/gmock.h>

#include <cmath>

namespace acdream::world {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

/// A row of cells running east, each 4 m square.
class CellSearching : public testing::Test {
protected:
    static constexpr LandblockId block{0x1020};
    static constexpr Id<dat::GfxObj> plank{0x01000001};
    static constexpr std::uint16_t west_wall = 0, east_wall = 1;

    static constexpr CellId env_cell(int number) {
        return CellId::in(block, static_cast<std::uint16_t>(CellId::first_indoor + number));
    }
    static dat::CellPortal doorway(std::uint16_t wall, std::uint16_t to) {
        return {.flags = dat::PortalFlags::portal_side, .polygon = wall, .other_cell = to};
    }

    /// The first begins at (100, 100, 0). In a house it opens to the west; in a dungeon the ends are joined.
    CellSearch build(int count, bool is_house, const std::function<void(dat::EnvCell&)>& spoil = {}) {
        using Facing = test::BoxGeometry::Facing;
        const test::BoxGeometry inside{{0, 0, 0}, {4, 4, 3}, Facing::inwards};
        dat::Environment shapes{.id = {0x0D000001}};
        shapes.structures.add(
            0, {.vertices = inside.vertices, .polygons = inside.polygons, .cell_bsp = inside.tree});
        folder.add(shapes);
        const test::BoxGeometry wood{{-3, -0.2F, 0}, {3, 0.2F, 0.1F}, Facing::outwards};
        folder.add(dat::GfxObj{.id = plank, .vertices = wood.vertices});

        for (int number = 0; number < count; ++number) {
            dat::EnvCell cell{.id = env_cell(number), .environment = shapes.id};
            cell.frame.origin = {100 + 4 * static_cast<float>(number), 100, 0};
            const auto west = env_cell((number + count - 1) % count).index();
            cell.portals = {doorway(west_wall, is_house && number == 0 ? dat::CellPortal::outdoors : west),
                            doorway(east_wall, env_cell((number + 1) % count).index())};
            if (spoil) spoil(cell);
            folder.add(cell);
        }
        dat::LandblockInfo info{.id = block, .cell_count = static_cast<std::uint32_t>(count)};
        if (is_house)
            info.buildings = {{{plank.value}, {{104, 102, 0}}, 0, {{.other_cell = env_cell(0).index()}}}};
        folder.add(info);
        folder.add(dat::Landblock{.id = block, .has_objects = true});
        return CellSearch{folder.open({.log = log.logger()})};
    }

    std::vector<CellId> reach(CellSearch& search, CellId from, const Sphere& sphere) {
        search.find_overlapping(from, block, std::span{&sphere, 1}, cells);
        return {cells.begin(), cells.end()};
    }

    test::WorldFolder folder;
    test::LogCapture log;
    CellList cells;
    const CellId yard = CellId::outdoors(block, 4, 4);
};

TEST_F(CellSearching, OutdoorsASphereIsInEachCellThatItReachesAcrossLandblocksToo) {
    auto search = build(1, true);
    const CellId corner = CellId::outdoors(block, 0, 0);
    EXPECT_THAT(reach(search, corner, {{5, 5, 0}, 1}), ElementsAre(corner));
    EXPECT_THAT(reach(search, corner, {{-0.5F, 23.5F, 0}, 1}),
                UnorderedElementsAre(corner, CellId{0x10200002}, CellId{0x0F200039}, CellId{0x0F20003A}));
    EXPECT_EQ(search.find_containing(cells, block, {-0.5F, 23.5F, 0}), CellId{0x0F200039});
}

TEST_F(CellSearching, ADoorwayJoinsTheTerrainToACellAndTheCentreDecidesTheHolder) {
    auto search = build(3, true);
    EXPECT_THAT(reach(search, yard, {{99, 102, 1}, 0.5F}), ElementsAre(yard));
    EXPECT_THAT(reach(search, yard, {{99.8F, 102, 1}, 0.5F}), ElementsAre(yard, env_cell(0)));
    EXPECT_EQ(search.find_containing(cells, block, {99.8F, 102, 1}), yard);
    EXPECT_EQ(search.find_containing(cells, block, {100.2F, 102, 1}), env_cell(0));
    EXPECT_THAT(reach(search, env_cell(0), {{100.2F, 102, 1}, 0.5F}), ElementsAre(env_cell(0), yard));
    EXPECT_THAT(reach(search, env_cell(0), {{103.8F, 102, 1}, 0.5F}), ElementsAre(env_cell(0), env_cell(1)));

    const test::AllocationCount allocations;
    const Sphere sphere{{100.2F, 102, 1}, 0.5F};
    search.find_overlapping(yard, block, std::span{&sphere, 1}, cells);
    EXPECT_EQ(allocations.count(), 0);
}

TEST_F(CellSearching, AnObjectIsInEveryCellThatItsBoxReaches) {
    auto search = build(4, true);
    const auto cells_of = [&](float heading) {
        const CellList found =
            search.find_overlapping({plank.value}, {env_cell(1), {{106, 102, 0}, from_heading(heading)}});
        return std::vector(found.begin(), found.end());
    };
    EXPECT_THAT(cells_of(0), UnorderedElementsAre(env_cell(0), env_cell(1), env_cell(2)));
    EXPECT_THAT(cells_of(90), ElementsAre(env_cell(1)));
}

TEST_F(CellSearching, APositionIsLocatedFromAnyHint) {
    auto search = build(3, true);
    EXPECT_EQ(search.locate({yard, {{110, 102, 1}}})->cell, env_cell(2));
    EXPECT_EQ(search.locate({env_cell(0), {{110, 102, 5}}})->cell, yard);
    EXPECT_FALSE(search.locate({yard, {{std::nanf(""), 102, 1}}}));
}

TEST_F(CellSearching, TheYardInTheAngleOfACellIsOutdoors) {
    // The second cell's floor and ceiling cover only its north-west half, and its boundary all the square.
    const test::BoxGeometry inside{{0, 0, 0}, {4, 4, 3}, test::BoxGeometry::Facing::inwards};
    dat::CellStructure angled{
        .vertices = inside.vertices, .polygons = inside.polygons, .cell_bsp = inside.tree};
    angled.polygons.entries[4].value.vertices = {0, 3, 2};
    angled.polygons.entries[5].value.vertices = {4, 6, 7};
    dat::Environment shapes{.id = {0x0D000002}};
    shapes.structures.add(0, angled);
    folder.add(shapes);
    auto search = build(3, true, [&](dat::EnvCell& cell) {
        if (cell.id == env_cell(1)) cell.environment = shapes.id;
    });
    EXPECT_EQ(search.locate({yard, {{105, 103, 0}}})->cell, env_cell(1));
    EXPECT_EQ(search.locate({yard, {{107, 101, 1}}})->cell, yard);
    EXPECT_EQ(search.locate({env_cell(1), {{107, 101, 1}}})->cell, env_cell(1));
}

TEST_F(CellSearching, BetweenADungeonsCellsIsNowhere) {
    auto search = build(3, false);
    EXPECT_TRUE(search.interior(block).is_dungeon);
    EXPECT_FALSE(search.locate({env_cell(0), {{102, 110, 1}}}));
}

TEST_F(CellSearching, PortalsThatFormALoopListEachCellOnceUpToTheLimit) {
    auto search = build(300, false);
    EXPECT_THAT(reach(search, env_cell(0), {{102, 102, 1}, 7}),
                ElementsAre(env_cell(0), env_cell(1), env_cell(2)));
    EXPECT_EQ(reach(search, env_cell(0), {{102, 102, 1}, 1e9F}).size(), CellList::capacity);
}

TEST_F(CellSearching, ADamagedCellCostsOnlyItselfAndIsNamed) {
    auto search = build(3, false, [](dat::EnvCell& cell) {
        if (cell.id == env_cell(0)) cell.portals.push_back(doorway(east_wall, cell.id.index()));
        if (cell.id == env_cell(1)) cell.portals.push_back(doorway(east_wall, 0x7777));
        if (cell.id == env_cell(2)) cell.structure = 9;
    });
    EXPECT_THAT(reach(search, env_cell(0), {{102, 102, 1}, 99}), ElementsAre(env_cell(0), env_cell(1)));
    EXPECT_THAT(log.lines(), ElementsAre(testing::HasSubstr("0x10200102")));
}

}  // namespace
}  // namespace acdream::world
