#include "demo_world.hpp"

#include <acdream/dat/model.hpp>
#include <acdream/demo/landmarks.hpp>
#include <acdream/world/cells.hpp>
#include <acdream/world/scenery.hpp>
#include <acdream/world/sequencer.hpp>
#include <acdream/world/terrain.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace acdream::test {
namespace {

namespace places = demo::places;

Vec3 middle_of(const world::Portal& portal) {
    Vec3 sum = Vec3::Zero();
    for (const Vec3& corner : portal.corners) sum += corner;
    return sum / static_cast<float>(portal.corners.size());
}

TEST(Portals, AreMutualAndFaceTheirOwnCells) {
    world::CellSearch search{demo_world()};
    for (const dat::EnvCell& record : every_cell()) {
        SCOPED_TRACE(to_string(record.id));
        const world::Interior& interior = search.interior(record.id.block());
        const world::Cell* cell = interior.find(record.id);
        ASSERT_TRUE(cell && !record.portals.empty() && cell->portals.size() == record.portals.size());
        for (std::size_t index = 0; index < record.portals.size(); ++index) {
            const world::Portal& portal = cell->portals[index];
            EXPECT_TRUE(cell->contains(middle_of(portal) + 0.05F * portal.plane.normal));
            if (portal.is_exit()) continue;
            const world::Cell* other = interior.find(portal.leads_to);
            ASSERT_NE(other, nullptr);
            const std::size_t back = record.portals[index].other_portal;
            EXPECT_EQ(other->portals.at(back).leads_to, record.id);
            EXPECT_EQ(other->record->portals[back].other_portal, index);
            EXPECT_LT((middle_of(other->portals[back]) - middle_of(portal)).norm(), 1e-3F);
            EXPECT_EQ(std::ranges::count(record.visible_cells, portal.leads_to.index()), 1);
        }
    }
}

TEST(Portals, OfAHouseMatchItsShellWhichFitsALandCellOfItsOwn) {
    const auto interior = world::load_interior(demo_world(), demo::town_block);
    const auto info = demo_world().landblock_info(demo::town_block);
    std::set<CellId> plots;
    for (const dat::Building& building : info->buildings) {
        const Frame frame = unpack(building.frame);
        const CellId plot = outdoor_position(info->id, frame).cell;
        EXPECT_TRUE(plots.insert(plot).second);
        const auto shell = demo_world().get(Id<dat::GfxObj>{building.model.value});
        const auto corner = [&](std::uint16_t key) {
            return frame.to_outer(unpack(shell->vertices.find(key)->position));
        };
        for (const auto& [key, wall] : shell->physics_polygons)
            for (const std::uint16_t vertex : wall.vertices)
                EXPECT_EQ(outdoor_position(info->id, {corner(vertex)}).cell, plot);

        const dat::BspPortal doorway = shell->drawing_bsp.nodes.front().portals.at(0);
        const dat::BuildingPortal& way_in = building.portals.at(doorway.portal);
        const world::Portal& way_out =
            interior->find(CellId::in(info->id, way_in.other_cell))->portals.at(way_in.other_portal);
        EXPECT_TRUE(way_out.is_exit());
        const auto& outline = shell->polygons.find(doorway.polygon)->vertices;
        EXPECT_LT(((corner(outline.at(0)) + corner(outline.at(2))) / 2 - middle_of(way_out)).norm(), 1e-3F);
    }
    EXPECT_GE(plots.size(), 12U);
}

TEST(Landmarks, LieInTheirCellsAndOnTheGround) {
    using namespace places;
    world::CellSearch search{demo_world()};
    for (const demo::Landmark& place :
         {square, statue, fountain, crowd, pasture, ramp, forest, inn_outside, inn_door, inn_room, inn_stairs,
          inn_cellar, dungeon, dungeon_hall, dungeon_crypt, far_dungeon}) {
        SCOPED_TRACE(to_string(place.position()));
        for (const float height : {0.05F, 1.7F})
            EXPECT_EQ(search.locate(place.position(height)).value().cell, place.cell);
        if (place.cell.indoors()) continue;
        EXPECT_NEAR(world::ground_at(demo_world(), place.position()).value().height, place.origin.z, 1e-3);
    }
    EXPECT_TRUE(world::is_dungeon(demo_world(), demo::dungeon_block));
    EXPECT_GT(world::place_scenery(demo_world(), forest.cell.block()).size(), 200U);
}

TEST(Landmarks, TheCellarIsUnderTheGround) {
    const auto interior = world::load_interior(demo_world(), demo::town_block);
    EXPECT_LT(interior->find(places::inn_cellar.cell)->high.z(), demo::town_height);
}

TEST(Creatures, MoveAtRetailsSpeeds) {
    using namespace demo::ids;
    using world::Motion;
    for (const auto creature : {human, wolf, deer, boar, sheep}) {
        for (const Motion stance : {Motion::non_combat, Motion::hand_combat}) {
            const auto second_of = [&](Motion motion) {
                world::Sequencer player{demo_world(), motions_of(creature)};
                EXPECT_TRUE(player.perform(stance) && player.perform(motion));
                player.advance(2.01F);
                return player.advance(1);
            };
            EXPECT_NEAR(second_of(Motion::walk_forward).origin.y(), 3.12, 1e-3);
            EXPECT_NEAR(second_of(Motion::run_forward).origin.y(), 4, 1e-3);
            EXPECT_NEAR(second_of(Motion::sidestep_right).origin.x(), 1.25, 1e-3);
            EXPECT_NEAR(heading_of(second_of(Motion::turn_right).rotation), degrees(1.5), 0.1);
            EXPECT_LT(second_of(Motion::walk_backward).origin.y(), -1);
            EXPECT_EQ(second_of(Motion::falling).origin.norm(), 0);
        }
    }
}

}  // namespace
}  // namespace acdream::test
