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

/// A row of rooms running east, each 4 m square.
class CellSearching : public testing::Test {
protected:
    static constexpr LandblockId block{0x1020};
    static constexpr Id<dat::GfxObj> plank{0x01000001};
    static constexpr std::uint16_t west_wall = 0, east_wall = 1;

    static constexpr CellId room(int number) {
        return CellId::in(block, static_cast<std::uint16_t>(CellId::first_indoor + number));
    }
    static dat::CellPortal doorway(std::uint16_t wall, std::uint16_t to) {
        return {.flags = dat::PortalFlags::portal_side, .polygon = wall, .other_cell = to};
    }

    /// The first begins at (100, 100, 0). In a house it opens to the west; in a dungeon the ends are joined.
    CellSearch build(int rooms, bool is_house, const std::function<void(dat::EnvCell&)>& spoil = {}) {
        using Facing = test::BoxGeometry::Facing;
        const test::BoxGeometry inside{{0, 0, 0}, {4, 4, 3}, Facing::inwards};
        dat::Environment shapes{.id = {0x0D000001}};
        shapes.structures.add(
            0, {.vertices = inside.vertices, .polygons = inside.polygons, .cell_bsp = inside.tree});
        folder.add(shapes);
        const test::BoxGeometry wood{{-3, -0.2F, 0}, {3, 0.2F, 0.1F}, Facing::outwards};
        folder.add(dat::GfxObj{.id = plank, .vertices = wood.vertices});

        for (int number = 0; number < rooms; ++number) {
            dat::EnvCell cell{.id = room(number), .environment = shapes.id};
            cell.frame.origin = {100 + 4 * static_cast<float>(number), 100, 0};
            const auto west = room((number + rooms - 1) % rooms).index();
            cell.portals = {doorway(west_wall, is_house && number == 0 ? dat::CellPortal::outdoors : west),
                            doorway(east_wall, room((number + 1) % rooms).index())};
            if (spoil) spoil(cell);
            folder.add(cell);
        }
        dat::LandblockInfo info{.id = block, .cell_count = static_cast<std::uint32_t>(rooms)};
        if (is_house)
            info.buildings = {{{plank.value}, {{104, 102, 0}}, 0, {{.other_cell = room(0).index()}}}};
        folder.add(info);
        folder.add(dat::Landblock{.id = block, .has_objects = true});
        return CellSearch{folder.open({.log = log.logger()})};
    }

    std::vector<CellId> reach(CellSearch& search, CellId from, const Sphere& sphere) {
        search.reach(from, block, std::span{&sphere, 1}, cells);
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
    EXPECT_EQ(search.holder(cells, block, {-0.5F, 23.5F, 0}), CellId{0x0F200039});
}

TEST_F(CellSearching, ADoorwayJoinsTheLandToARoomAndTheCentreDecidesTheHolder) {
    auto search = build(3, true);
    EXPECT_THAT(reach(search, yard, {{99, 102, 1}, 0.5F}), ElementsAre(yard));
    EXPECT_THAT(reach(search, yard, {{99.8F, 102, 1}, 0.5F}), ElementsAre(yard, room(0)));
    EXPECT_EQ(search.holder(cells, block, {99.8F, 102, 1}), yard);
    EXPECT_EQ(search.holder(cells, block, {100.2F, 102, 1}), room(0));
    EXPECT_THAT(reach(search, room(0), {{100.2F, 102, 1}, 0.5F}), ElementsAre(room(0), yard));
    EXPECT_THAT(reach(search, room(0), {{103.8F, 102, 1}, 0.5F}), ElementsAre(room(0), room(1)));

    const test::AllocationCount allocations;
    const Sphere sphere{{100.2F, 102, 1}, 0.5F};
    search.reach(yard, block, std::span{&sphere, 1}, cells);
    EXPECT_EQ(allocations.count(), 0);
}

TEST_F(CellSearching, AnObjectIsInEveryRoomThatItsBoxReaches) {
    auto search = build(4, true);
    const auto rooms_of = [&](float heading) {
        const CellList found = search.reach({plank.value}, {room(1), {{106, 102, 0}, from_heading(heading)}});
        return std::vector(found.begin(), found.end());
    };
    EXPECT_THAT(rooms_of(0), UnorderedElementsAre(room(0), room(1), room(2)));
    EXPECT_THAT(rooms_of(90), ElementsAre(room(1)));
}

TEST_F(CellSearching, APositionIsLocatedFromAnyHint) {
    auto search = build(3, true);
    EXPECT_EQ(search.locate({yard, {{110, 102, 1}}})->cell, room(2));
    EXPECT_EQ(search.locate({room(0), {{110, 102, 5}}})->cell, yard);
    EXPECT_FALSE(search.locate({yard, {{std::nanf(""), 102, 1}}}));
}

TEST_F(CellSearching, TheYardInTheAngleOfARoomIsOutdoors) {
    // The second room's floor and ceiling cover only its north-west half, and its boundary all the square.
    const test::BoxGeometry inside{{0, 0, 0}, {4, 4, 3}, test::BoxGeometry::Facing::inwards};
    dat::CellStructure angled{
        .vertices = inside.vertices, .polygons = inside.polygons, .cell_bsp = inside.tree};
    angled.polygons.entries[4].value.vertices = {0, 3, 2};
    angled.polygons.entries[5].value.vertices = {4, 6, 7};
    dat::Environment shapes{.id = {0x0D000002}};
    shapes.structures.add(0, angled);
    folder.add(shapes);
    auto search = build(3, true, [&](dat::EnvCell& cell) {
        if (cell.id == room(1)) cell.environment = shapes.id;
    });
    EXPECT_EQ(search.locate({yard, {{105, 103, 0}}})->cell, room(1));
    EXPECT_EQ(search.locate({yard, {{107, 101, 1}}})->cell, yard);
    EXPECT_EQ(search.locate({room(1), {{107, 101, 1}}})->cell, room(1));
}

TEST_F(CellSearching, BetweenADungeonsRoomsIsNowhere) {
    auto search = build(3, false);
    EXPECT_TRUE(search.interior(block).is_dungeon);
    EXPECT_FALSE(search.locate({room(0), {{102, 110, 1}}}));
}

TEST_F(CellSearching, PortalsThatFormALoopListEachRoomOnceUpToTheLimit) {
    auto search = build(300, false);
    EXPECT_THAT(reach(search, room(0), {{102, 102, 1}, 7}), ElementsAre(room(0), room(1), room(2)));
    EXPECT_EQ(reach(search, room(0), {{102, 102, 1}, 1e9F}).size(), CellList::capacity);
}

TEST_F(CellSearching, ADamagedRoomCostsOnlyItselfAndIsNamed) {
    auto search = build(3, false, [](dat::EnvCell& cell) {
        if (cell.id == room(0)) cell.portals.push_back(doorway(east_wall, cell.id.index()));
        if (cell.id == room(1)) cell.portals.push_back(doorway(east_wall, 0x7777));
        if (cell.id == room(2)) cell.structure = 9;
    });
    EXPECT_THAT(reach(search, room(0), {{102, 102, 1}, 99}), ElementsAre(room(0), room(1)));
    EXPECT_THAT(log.lines(), ElementsAre(testing::HasSubstr("0x10200102")));
}

}  // namespace
}  // namespace acdream::world
