#include "flat_world.hpp"

#include "support/boxes.hpp"
#include "support/motions.hpp"

#include <acdream/dat/model.hpp>

namespace acdream::physics {
namespace {

dat::GfxObj solid_box(std::uint32_t id, const Vec3& low, const Vec3& high) {
    const test::BoxGeometry box{low, high, test::BoxGeometry::Facing::outwards};
    return {.id = {id}, .vertices = box.vertices, .physics_polygons = box.polygons, .physics_bsp = box.tree};
}

/// Adds a human that walks at 3 m/s, runs at 4 and turns 90 degrees a second.
void add_human(test::WorldFolder& folder, dat::ModelId id) {
    const auto cycle = [&](std::uint32_t animation, float stride) {
        folder.add(test::counting_animation({animation}, 10, stride));
        return dat::MotionData{.clips = {{{animation}}}};
    };
    test::OneStance motions{{0x09000001}, Motion::ready};
    motions.cycle(Motion::ready, cycle(0x03000001, 0));
    motions.cycle(Motion::walk_forward, cycle(0x03000002, 0.1F));
    motions.cycle(Motion::run_forward, cycle(0x03000003, 4.F / 30));
    motions.cycle(Motion::falling, cycle(0x03000004, 0));
    motions.cycle(Motion::crouch, cycle(0x03000005, 0));
    motions.modifier(Motion::turn_right, {.omega = {0, 0, -radians(90)}});
    folder.add(motions.table);
    folder.add(dat::Setup{.id = {id.value},
                          .spheres = {{{0, 0, 0.475F}, 0.48F}, {{0, 0, 1.35F}, 0.48F}},
                          .height = 1.8F,
                          .radius = 0.5F,
                          .step_up_height = 0.6F,
                          .step_down_height = 1.5F,
                          .default_motion_table = motions.table.id});
}

void add_door(test::WorldFolder& folder, dat::ModelId id) {
    folder.add(solid_box(0x01000002, {-1, -0.1F, 0}, {1, 0.1F, 3}));
    auto sliding = test::counting_animation({0x03000010}, 4);
    sliding.frames[1].hooks = {{dat::HookDirection::forward, dat::hook::Ethereal{true}},
                               {dat::HookDirection::backward, dat::hook::Ethereal{false}}};
    folder.add(sliding);
    test::OneStance motions{{0x09000002}, Motion::off};
    motions.cycle(Motion::off, {.clips = {{sliding.id, 0, 0, 0}}});
    motions.cycle(Motion::on, {.clips = {{sliding.id, 3, 3, 0}}});
    motions.link(Motion::off, Motion::on, {sliding.id, 0, -1, 10});
    motions.link(Motion::on, Motion::off, {sliding.id, 0, -1, -10});
    folder.add(motions.table);
    folder.add(
        dat::Setup{.id = {id.value}, .parts = {{0x01000002}}, .default_motion_table = motions.table.id});
}

}  // namespace

const world::Assets& FlatWorld::assets() {
    static test::WorldFolder folder;
    static const world::Assets made = [] {
        add_human(folder, human);
        add_door(folder, door);
        folder.add(dat::Setup{.id = {small_sphere.value}, .spheres = {{{0, 0, 0.1F}, 0.1F}}});
        folder.add(dat::Setup{.id = {post.value}, .cylinders = {{{}, 0.5F, 3}}});
        folder.add(dat::Setup{.id = {sign.value}, .selection_sphere = {{}, 1}});
        dat::Setup posed{.id = {furniture.value}, .parts = {{cube.value}}};
        posed.placements.add(dat::Setup::default_placement, {.parts = {{.origin = {10, 0, 0}}}});
        posed.placements.add(dat::Setup::resting_placement, {.parts = {{.origin = {0, 0, 0}}}});
        posed.placements.add(103, {.parts = {{.origin = {-10, 0, 0}}}});
        folder.add(posed);
        folder.add(solid_box(cube.value, {-2, -2, 0}, {2, 2, 4}));
        folder.add(solid_box(wall.value, {-10, -0.2F, 0}, {10, 0.2F, 5}));
        for (const LandblockId id : {block, east_block}) {
            dat::Landblock land{.id = id, .has_objects = id == block};
            land.height_index.fill(static_cast<std::uint8_t>(ground_z));
            folder.add(land);
        }
        dat::LandblockInfo info{.id = block,
                                .objects = {{wall, {{50, 150, ground_z}}},
                                            {cube, {{100, 150, ground_z}}},
                                            {cube, {{191, 100, ground_z}}}}};
        info.restrictions.add(CellId::outdoors(block, 1, 1), house);
        folder.add(info);
        return folder.open();
    }();
    return made;
}

}  // namespace acdream::physics
