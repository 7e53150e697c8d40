#include "support/boxes.hpp"
#include "support/world_folder.hpp"

#include <acdream/base/ids.hpp>
#include <acdream/base/position.hpp>
#include <acdream/dat/model.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/physics/queries.hpp>
#include <acdream/physics/traits.hpp>
#include <acdream/physics/world.hpp>
#include <acdream/world/assets.hpp>

#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <random>
#include <utility>
#include <vector>

namespace acdream::physics {
namespace {

/// Returns a number unchanged, or now and then replaces it with an absurd one.
class Corruptor {
public:
    explicit Corruptor(unsigned seed) : random_{seed} {}

    float operator()(float value) {
        using Limits = std::numeric_limits<float>;
        static constexpr std::array absurd{
            0.F, -1.F, 1e-30F, 1e30F, -1e30F, Limits::infinity(), Limits::quiet_NaN()};
        return random_() % 15 == 0 ? absurd.at(random_() % absurd.size()) : value;
    }
    PackedVec3 operator()(const PackedVec3& value) {
        return {(*this)(value.x), (*this)(value.y), (*this)(value.z)};
    }
    dat::Sphere operator()(const dat::Sphere& value) {
        return {(*this)(value.center), (*this)(value.radius)};
    }

private:
    std::mt19937 random_;
};

constexpr LandblockId damaged_block{0x4040};
constexpr std::array<dat::ModelId, 3> damaged_models{{{0x02000001}, {0x02000002}, {0x02000003}}};

/// Makes dats with a mover, a box and a cylinder, each also standing in a row as a static object.
world::Assets damaged_world(test::WorldFolder& folder, Corruptor corrupt) {
    test::BoxGeometry box{{-1, -1, 0}, {1, 1, 0.5F}, test::BoxGeometry::Facing::outwards};
    for (auto& [key, vertex] : box.vertices.entries) vertex.position = corrupt(vertex.position);
    for (dat::BspNode& node : box.tree.nodes) {
        node.plane = {corrupt(node.plane.normal), corrupt(node.plane.d)};
        node.bounds = corrupt(node.bounds);
    }
    folder.add(dat::GfxObj{.id = {0x01000001},
                           .vertices = box.vertices,
                           .physics_polygons = box.polygons,
                           .physics_bsp = box.tree});
    folder.add(dat::Setup{
        .id = {0x02000001},
        .spheres = {corrupt(dat::Sphere{{0, 0, 0.5F}, 0.5F}), corrupt(dat::Sphere{{0, 0, 1.3F}, 0.5F})},
        .step_up_height = corrupt(0.6F),
        .step_down_height = corrupt(1.5F)});
    folder.add(
        dat::Setup{.id = {0x02000002}, .parts = {{0x01000001}}, .scales = {corrupt(PackedVec3{1, 1, 1})}});
    folder.add(
        dat::Setup{.id = {0x02000003}, .cylinders = {{corrupt(PackedVec3{}), corrupt(1.F), corrupt(0.4F)}}});

    dat::LandblockInfo info{.id = damaged_block};
    for (const dat::ModelId model : damaged_models) {
        const float x = 32 - 4 * static_cast<float>(info.objects.size());
        info.objects.push_back({model, {corrupt(PackedVec3{x, 20, 0}), {corrupt(1.F), corrupt(0.F), 0, 0}}});
    }
    folder.add(info);
    folder.add(dat::Landblock{.id = damaged_block, .has_objects = true});
    return folder.open();
}

TEST(DamagedShapes, NeverGiveAPositionThatIsNotANumber) {
    int placed = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        test::WorldFolder folder;
        World world{damaged_world(folder, Corruptor{seed})};
        std::vector<Body> bodies;
        for (const dat::ModelId model : damaged_models) {
            const auto position =
                outdoor_position(damaged_block, {{12 + 4 * static_cast<float>(bodies.size()), 20, 0}});
            if (auto body = world.add({.model = model, .traits = {.role = Role::creature}}, position))
                bodies.push_back(std::move(*body));
        }
        if (bodies.empty()) continue;
        ++placed;
        Body& mover = bodies.front();
        for (int step = 0; step < 60; ++step) {
            if (step % 20 == 10) mover.set_velocity({3, 0, 4});
            mover.move({0.4F, 0, 0});
            world.tick(0.05F);
            ASSERT_TRUE(mover.position().frame.origin.allFinite() && mover.velocity().allFinite()) << seed;
            const auto cast = world.cast(mover.position(), {2, 0, 0.1F},
                                         {.radius = 0.2F, .bodies = CastOptions::Bodies::all});
            ASSERT_TRUE(!cast || cast->end.frame.origin.allFinite()) << seed;
        }
    }
    EXPECT_GT(placed, 100);
}

}  // namespace
}  // namespace acdream::physics
