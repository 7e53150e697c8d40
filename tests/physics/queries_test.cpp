#include "flat_world.hpp"

#include <acdream/base/math.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/queries.hpp>
#include <acdream/physics/traits.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::physics {
namespace {

using Raycasts = FlatWorld;
using Outlines = FlatWorld;

TEST_F(Raycasts, ARayOrSphereStopsExactlyAtTerrainAndWalls) {
    for (const float radius : {0.F, 0.3F}) {
        const CastResult down = world.cast(at(180, 20, 10), {40, 0, -20}, {.radius = radius}).value();
        EXPECT_NEAR(down.end.frame.origin.z(), ground_z + radius, 1e-3);
        EXPECT_EQ(down.end.cell.block(), east_block);
        EXPECT_TRUE(down.hit->normal.isApprox(Vec3::UnitZ()));

        const CastResult ahead = world.cast(at(50, 100, 2), {0, 80, 0}, {.radius = radius}).value();
        EXPECT_NEAR(ahead.distance, 49.8F - radius, 1e-3);
        EXPECT_TRUE(ahead.hit->normal.isApprox(-Vec3::UnitY()));
        EXPECT_EQ(ahead.hit->body, BodyId::none);
    }
}

TEST_F(Raycasts, ASphereHitsAnEdgeThatARayPasses) {
    const CastResult ray = world.cast(at(102.3F, 140, 2), {0, 20, 0}).value();
    EXPECT_FALSE(ray.hit);
    EXPECT_FLOAT_EQ(ray.distance, 20);
    const CastResult sphere = world.cast(at(102.3F, 140, 2), {0, 20, 0}, {.radius = 0.5F}).value();
    EXPECT_NEAR(sphere.distance, 8 - 0.4F, 1e-3);
    EXPECT_TRUE(sphere.hit->normal.isApprox(Vec3{0.6F, -0.8F, 0}, 1e-3F));
}

TEST_F(Raycasts, ACameraIgnoresCreaturesAndPickingDoesNot) {
    const Body self = add_player(at(20, 18));
    const Body sign_body = add_object(sign, at(20, 25, 1.355F));
    const Body monster = add_creature(at(20, 30));
    const Body pillar = add_object(post, at(20, 40));
    const auto first_from = [&](float y, CastOptions::Bodies bodies) {
        const CastResult cast =
            world.cast(at(20, y, 1.355F), {0, 50, 0}, {.bodies = bodies, .except = self.id()}).value();
        return std::pair{cast.hit ? cast.hit->body : BodyId::none,
                         std::round(cast.end.frame.origin.y() * 100)};
    };
    EXPECT_EQ(first_from(10, CastOptions::Bodies::all), std::pair(sign_body.id(), 2400.F));
    EXPECT_EQ(first_from(27, CastOptions::Bodies::all), std::pair(monster.id(), 2952.F));
    EXPECT_EQ(first_from(10, CastOptions::Bodies::solid_objects), std::pair(pillar.id(), 3950.F));
    EXPECT_EQ(first_from(10, CastOptions::Bodies::none), std::pair(BodyId::none, 6000.F));
    EXPECT_NEAR(world.cast(at(20, 40, 9), {0, 0, -20})->distance, 6, 1e-3);
}

TEST_F(Raycasts, BadInputIsRefusedAndALongCastEnds) {
    EXPECT_FALSE(world.cast(at(20, 20, 1), {std::nanf(""), 0, 0}));
    EXPECT_FALSE(world.cast(at(20, 20, 1), {1, 0, 0}, {.radius = -1}));
    EXPECT_FALSE(world.cast({}, {1, 0, 0}));
    EXPECT_EQ(world.cast(at(20, 20, 1), Vec3::Zero())->distance, 0);
    EXPECT_EQ(world.cast(at(20, 20, 1), {1e9F, 0, 1e9F})->distance, CastOptions::max_length);
}

TEST_F(Outlines, ShowWhatIsNearOnceEvenAcrossALandblockBorder) {
    const Body body = add_player(at(195, 100));
    const auto lines = world.outline(body.position(), 8);
    EXPECT_EQ(std::ranges::count(lines, DebugLine::Of::object, &DebugLine::of), 6 * 4);
    EXPECT_EQ(std::ranges::count(lines, DebugLine::Of::body, &DebugLine::of), 2 * 3 * 16);
    EXPECT_GT(std::ranges::count(lines, DebugLine::Of::terrain, &DebugLine::of), 0);
    for (const DebugLine& line : lines) {
        if (line.of != DebugLine::Of::object) continue;
        EXPECT_FLOAT_EQ(std::abs(line.from.x() + 1), 2);
    }
}

}  // namespace
}  // namespace acdream::physics
