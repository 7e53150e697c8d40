#include "flat_world.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/math.hpp>
#include <acdream/base/position.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/world/terrain_mesh.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace acdream::physics {
namespace {

using Placement = FlatWorld;

TEST_F(Placement, ABodySettlesFromWithinAStepAndIsLiftedOutOfTheGround) {
    for (const float height : {1.F, 0.F, -8.F}) {
        const Body body = add_player(at(20, 20, height));
        EXPECT_NEAR(origin_of(body).z(), standing_z, 1e-4) << height;
        EXPECT_EQ(body.support(), Support::walkable);
        EXPECT_NEAR(body.contact_plane()->distance({0, 0, ground_z}), 0, 1e-4);
    }
    const Body high = add_player(at(20, 20, 5));
    EXPECT_EQ(high.support(), Support::air);
    EXPECT_EQ(high.sequencer().state(), Motion::falling);
}

TEST_F(Placement, ABodyWithNoRoomIsMovedAside) {
    const Body first = add_creature(at(20, 20));
    const Body second = add_creature(at(20, 20));
    EXPECT_NEAR((origin_of(second) - origin_of(first)).norm(), 1.33F, 0.01);
    const Body beside_the_cube = add_player(at(100, 150));
    EXPECT_GE((origin_of(beside_the_cube) - Vec3{100, 150, standing_z}).norm(), 2.48F);
}

TEST_F(Placement, ABadPositionIsRefusedWithItsCauseAndChangesNothing) {
    const Body huge_cube =
        world
            .add({.model = cube, .scale = 5, .traits = {.role = Role::thing}, .placing = Placing::exact},
                 at(60, 60))
            .value();
    Body body = add_player(at(20, 20));
    const CellId cell = body.position().cell;
    const std::vector<std::pair<Position, std::string>> cases{
        {{cell, {{std::nanf(""), 20, ground_z}}}, "not all numbers"},
        {{cell, {{20, 20, ground_z}, Quat{0, 0, 0, 0}}}, "not a rotation"},
        {{cell, {{20, 20, 1e30F}}}, "off the map"},
        {{cell, {{-20'000, 20, ground_z}}}, "off the map"},
        {{{}, {{20, 20, ground_z}}}, "no such cell"},
        {{CellId::in(block, 0x41), {{20, 20, ground_z}}}, "no such cell"},
        {{CellId::in(block, 0x100), {{20, 20, ground_z}}}, "no such cell"},
        {{CellId{0xFFFF0001}, {{20, 20, ground_z}}}, "no such cell"},
        {at(20, 300), "no terrain"},
        {at(60, 60), "no room"}};
    for (const auto& [position, cause] : cases) {
        const auto placed = body.place(position);
        ASSERT_FALSE(placed) << cause;
        EXPECT_THAT(placed.error().message, testing::HasSubstr(cause));
        EXPECT_THAT(placed.error().message, testing::HasSubstr(to_string(position.cell)));
        EXPECT_FALSE(world.add({.model = human}, position));
    }
    EXPECT_EQ(origin_of(body).head<2>(), (Vec2{20, 20}));
}

TEST_F(Placement, BadOptionsAreRefused) {
    const auto cause = [&](const BodyOptions& options) {
        return world.add(options, at(20, 20)).error().message;
    };
    EXPECT_THAT(cause({.model = {0x02000999}}), testing::HasSubstr("0x02000999"));
    EXPECT_THAT(cause({.model = human, .scale = 0}), testing::HasSubstr("scale"));
    EXPECT_THAT(cause({.model = human, .scale = std::nanf("")}), testing::HasSubstr("scale"));
    auto first = world.add({.model = human, .id = BodyId{7}}, at(20, 20));
    EXPECT_THAT(cause({.model = human, .id = BodyId{7}}), testing::HasSubstr("already"));
    first = std::unexpected{Error{}};
    EXPECT_TRUE(world.add({.model = human, .id = BodyId{7}}, at(20, 20)));
}

TEST_F(Placement, NumbersThatAreNotFiniteAreIgnored) {
    Body body = add_player(at(20, 20));
    const Vec3 before = origin_of(body);
    for (const float bad : {std::nanf(""), std::numeric_limits<float>::infinity()}) {
        EXPECT_FALSE(body.move({bad, 0, 0}));
        body.set_velocity({bad, 0, 0});
        body.set_angular_velocity({0, 0, bad});
        body.set_heading(bad);
        body.set_input({.forward = {Motion::walk_forward, bad}});
        body.turn_to({.target = bad});
        body.move_to({.target = Position{body.position().cell, {{bad, 0, 0}}}});
        body.tick(bad);
        run_for(0.2F);
    }
    EXPECT_EQ(origin_of(body), before);
    EXPECT_EQ(heading(body), 0);
}

TEST_F(Placement, AnItemMadeJustAboveTheFloorComesToRestOnIt) {
    for (const auto& [x, floor] : {std::pair{20.F, 0.F}, {100.F, 4.F}}) {
        for (const float gap : {0.001F, 0.02F, 0.3F}) {
            const Body item =
                world.add({.model = small_sphere, .traits = {.role = Role::thing}}, at(x, 150, floor + gap))
                    .value();
            run_for(2);
            EXPECT_NEAR(origin_of(item).z(), ground_z + floor, 0.001) << gap;
            EXPECT_EQ(item.support(), Support::walkable);
            EXPECT_EQ(item.velocity(), Vec3::Zero());
        }
    }
}

TEST_F(Placement, ABodyOutlivesItsWorld) {
    Body body = World{assets()}.add({.model = human}, at(20, 20)).value();
    EXPECT_TRUE(body.move({1, 0, 0}));
    EXPECT_NEAR(origin_of(body).x(), 21, 1e-4);
}

/// Returns a triangle's height at a point, in double precision and from its corners alone.
std::optional<double> height_on(const world::Triangle& triangle, double x, double y) {
    const Eigen::Vector3d corner = triangle[0].cast<double>();
    const Eigen::Vector3d first = triangle[1].cast<double>() - corner;
    const Eigen::Vector3d second = triangle[2].cast<double>() - corner;
    const double area = first.x() * second.y() - first.y() * second.x();
    const double u = ((x - corner.x()) * second.y() - (y - corner.y()) * second.x()) / area;
    const double v = (first.x() * (y - corner.y()) - first.y() * (x - corner.x())) / area;
    if (u < 0 || v < 0 || u + v > 1 + 1e-12) return std::nullopt;
    return corner.z() + u * first.z() + v * second.z();
}

TEST(Terrain, OverAMillionPointsABodyStandsWithinAMillimetreOfTheDrawnTriangle) {
    std::mt19937 random{2};
    test::WorldFolder folder;
    folder.add(dat::Setup{.id = {0x02000001}, .spheres = {{{0, 0, 0.5F}, 0.5F}}, .step_down_height = 0.1F});
    const std::array blocks{LandblockId{0x0000}, LandblockId{0x7F7F}, LandblockId{0xA9B4},
                            LandblockId{0xFEFE}};
    for (const LandblockId id : blocks) {
        dat::Landblock land{.id = id};
        for (auto& height : land.height_index)
            height = static_cast<std::uint8_t>(id.x() * 3 / 4 + random() % 60);
        folder.add(land);
    }
    const auto assets = folder.open();
    Body body = World{assets}.add({.model = {0x02000001}}, outdoor_position(blocks[0], {{9, 9, 0}})).value();

    std::uniform_real_distribution<float> across{0.001F, block_size - 0.001F};
    double worst = 0;
    for (const LandblockId id : blocks) {
        const auto triangles = world::load_terrain(assets, id)->triangles();
        for (int point = 0; point < 250'000; ++point) {
            const Position asked = outdoor_position(id, {{across(random), across(random), -1}});
            ASSERT_TRUE(body.place(asked));
            const Vec3& origin = body.position().frame.origin;
            const std::size_t first = 2 * std::size_t{asked.cell.index() - 1U};
            auto drawn = height_on(triangles.at(first), origin.x(), origin.y());
            if (!drawn) drawn = height_on(triangles.at(first + 1), origin.x(), origin.y());
            ASSERT_TRUE(drawn) << to_string(body.position());
            worst = std::max(worst, std::abs(origin.z() - *drawn));
        }
    }
    RecordProperty("worst_micrometres", static_cast<int>(worst * 1e6));
    EXPECT_LT(worst, 0.001);
}

}  // namespace
}  // namespace acdream::physics
