#include "gear/gear.hpp"

#include "authoring/model.hpp"
#include "creatures/motion_table.hpp"
#include "town/effects.hpp"

#include <acdream/dat/animation.hpp>
#include <acdream/demo/gear.hpp>
#include <acdream/demo/landmarks.hpp>

namespace acdream::demo {
namespace {

struct GearMaterials {
    Material wood, dark_wood, iron, steel, gold, leather, red, paper;
};

Material add_glow(DatBuilder& dats, std::uint32_t middle, std::uint32_t rim) {
    return add_material(dats, soft_disc(rgb(middle), rgb(rim), 0.8F), glowing);
}

void add_as(DatBuilder& dats, Id<dat::Setup> id, dat::Setup setup) {
    setup.id = id;
    dats.add(std::move(setup));
}

/// `frames_at` places the parts, from 0 for shut to 1 for open.
void add_hinged(DatBuilder& dats, Id<dat::Setup> id, const std::vector<Shape>& shapes,
                const std::function<std::vector<Frame>(float)>& frames_at) {
    constexpr int frames = 20;
    dat::Animation opening;
    for (const float phase : spread(0, 1, frames)) {
        auto& parts = opening.frames.emplace_back().parts;
        for (const Frame& frame : frames_at(phase)) parts.push_back(pack(frame));
    }
    std::vector<Id<dat::GfxObj>> parts;
    Mesh whole;
    for (const Shape& shape : shapes) {
        whole.add(shape.drawn, frames_at(0)[parts.size()]);
        parts.push_back(add_gfx_obj(dats, shape));
    }
    dat::Setup setup = setup_of(parts, opening.frames.front(), whole);
    setup.default_motion_table = ids::motions_of(id);
    if (shapes.front().solid.faces.empty())
        setup.cylinders = {{{}, setup.radius * 0.8F, setup.height}};
    else
        setup.flags |= dat::Setup::has_physics_bsp;
    add_as(dats, id, std::move(setup));

    const auto animation = dats.add(std::move(opening));
    const auto clip = [&](int low, int high, float rate) {
        return dat::MotionData{.clips = {{animation, low, high, rate}}};
    };
    const auto key = [](std::uint32_t motion) { return dat::MotionTable::key(command::non_combat, motion); };
    dat::MotionTable table{ids::motions_of(id), command::non_combat};
    table.style_defaults.add(command::non_combat, command::off);
    table.cycles.add(key(command::off), clip(0, 0, 0));
    table.cycles.add(key(command::on), clip(frames - 1, frames - 1, 0));
    table.links.add(key(command::off), {{{command::on, clip(0, frames - 1, 30)}}});
    table.links.add(key(command::on), {{{command::off, clip(0, frames - 1, -30)}}});
    dats.add(std::move(table));
}

void add_door(DatBuilder& dats, const GearMaterials& paints) {
    Shape leaf{.solid = Mesh{}.box({}, {0, -0.08F, 0}, {1.5F, 0.08F, 3.6F})};
    for (int plank = 0; plank < 5; ++plank) {
        const float x = 0.3F * static_cast<float>(plank);
        leaf.drawn.box(plank % 2 == 0 ? paints.wood : paints.dark_wood, {x, -0.05F, 0},
                       {x + 0.3F, 0.05F, 3.6F});
    }
    for (const float z : {0.6F, 2.4F}) leaf.drawn.box(paints.iron, {0, -0.07F, z}, {1.45F, 0.07F, z + 0.16F});
    leaf.drawn.ellipsoid(paints.gold, {1.33F, 0, 1.25F}, {0.06F, 0.14F, 0.06F});
    add_hinged(dats, ids::door, {leaf, leaf}, [](float open) {
        return std::vector{at(-1.5F, 0, 0, -85 * open), at(1.5F, 0, 0, 180 + 85 * open)};
    });
}

void add_chest(DatBuilder& dats, const GearMaterials& paints) {
    Mesh body = Mesh{}.box(paints.wood, {-0.55F, -0.35F, 0}, {0.55F, 0.35F, 0.5F});
    body.box(paints.iron, {-0.5F, -0.3F, 0.4F}, {0.5F, 0.3F, 0.505F})
        .box(paints.gold, {-0.07F, 0.35F, 0.3F}, {0.07F, 0.38F, 0.48F});
    const auto vaulted = [](float x, float rise) {
        return Points{{x, 0.7F + rise, 0}, {x, 0.55F, 0.2F + rise}, {x, 0.15F, 0.2F + rise}, {x, -rise, 0}};
    };
    Mesh lid = Mesh{}.prism(paints.dark_wood, vaulted(0.55F, 0), {-1.1F, 0, 0});
    for (const float x : {-0.3F, 0.4F}) {
        body.box(paints.iron, {x - 0.1F, -0.365F, 0}, {x, 0.365F, 0.49F});
        lid.prism(paints.iron, vaulted(x, 0.015F), {-0.1F, 0, 0});
    }
    add_hinged(dats, ids::chest, {{body}, {lid}},
               [](float open) { return std::vector<Frame>{{}, {{0, -0.35F, 0.5F}, turned(100 * open)}}; });
}

/// Three cards at angles, so that it shows from every side, and sparks.
dat::Setup radiance(DatBuilder& dats, const Material& glow, const Vec3& middle, float width, float height,
                    dat::ParticleEmitter sparks) {
    const Mesh card =
        Mesh{}.card(glow, middle - Vec3{0, 0, height / 2}, {width / 2, 0, 0}, {0, 0, height}).add_backs();
    dat::Setup setup = setup_of(dats, {Mesh{card}.add(card, at(0, 0, 0, 60)).add(card, at(0, 0, 0, 120))});
    sparks.gfx_obj = sparks.hardware_gfx_obj = add_sprite(dats, glow, 0.3F);
    sparks.max_particles = static_cast<std::int32_t>(sparks.lifespan / sparks.birthrate) + 2;
    sparks.final_translucency = 1;
    setup.default_script = dats.add(dat::PhysicsScript{.steps = {emit(dats.add(sparks), {middle})}});
    return setup;
}

void add_lights(DatBuilder& dats) {
    add_as(dats, ids::portal,
           radiance(dats, add_glow(dats, 0x6828D0, 0x5010C0), {0, 0, 1.5F}, 2.2F, 3,
                    {.particle_type = dat::ParticleType::implode,
                     .birthrate = 0.05F,
                     .initial_particles = 8,
                     .lifespan = 1.5F,
                     .offset = {{0, 0, 1}, 1, 1.4F},
                     .a = {{1, 0, 0}, 1, 1},
                     .c = {{1, 1, 1}, 1, 1}}));
    const auto add_bolt = [&](Id<dat::Setup> id, std::uint32_t middle, std::uint32_t rim) {
        dat::Setup setup = radiance(dats, add_glow(dats, middle, rim), {0, 0, 0}, 0.6F, 0.6F,
                                    {.particle_type = dat::ParticleType::global_velocity,
                                     .birthrate = 0.02F,
                                     .lifespan = 0.4F,
                                     .a = {{0, 0, 1}, 0.2F, 0.6F}});
        setup.spheres = {{{}, 0.1F}};
        add_as(dats, id, std::move(setup));
    };
    add_bolt(ids::flame_bolt, 0xFFC050, 0xFF3808);
    add_bolt(ids::frost_bolt, 0xE0F4FF, 0x2070FF);
}

/// The grip is at the origin, and +Y is where a fist's thumb points. On the ground it lies on its side.
void add_held(DatBuilder& dats, Id<dat::Setup> id, const Mesh& mesh) {
    constexpr std::uint32_t in_right_hand = 1, in_left_hand = 3, as_shield = 6, resting = 101;
    dat::Setup setup = setup_of(dats, {mesh});
    for (const std::uint32_t placement : {in_right_hand, in_left_hand, as_shield})
        setup.placements.add(placement, {.parts = {PackedFrame{}}});
    setup.placements.add(resting, {.parts = {pack(Frame{{0, 0, 0.05F}, turned(0, 90)})}});
    setup.radius = std::min(setup.radius, 0.4F);
    add_as(dats, id, std::move(setup));
}

void add_arms(DatBuilder& dats, const GearMaterials& paints) {
    add_held(dats, ids::sword,
             Mesh{}
                 .tube(paints.steel, {0, 0.1F, 0}, {0, 0.85F, 0}, 0.04F, 0.012F)
                 .scale({0.4F, 1, 1})
                 .tube(paints.leather, {0, -0.1F, 0}, {0, 0.1F, 0}, 0.02F, 0.02F)
                 .box(paints.gold, {-0.02F, 0.08F, -0.11F}, {0.02F, 0.11F, 0.11F}));
    Mesh bow = Mesh{}.tube(paints.paper, {0, -0.62F, 0.18F}, {0, 0.62F, 0.18F}, 0.005F, 0.005F);
    for (const float side : both_ways)
        bow.tube(paints.wood, {0, 0, 0}, {0, 0.33F * side, 0.04F}, 0.024F, 0.02F)
            .tube(paints.wood, {0, 0.33F * side, 0.04F}, {0, 0.62F * side, 0.18F}, 0.02F, 0.01F);
    add_held(dats, ids::bow, bow);
    add_held(dats, ids::wand,
             Mesh{}
                 .tube(paints.dark_wood, {0, -0.08F, 0}, {0, 0.42F, 0}, 0.018F, 0.012F)
                 .ellipsoid(paints.gold, {0, 0.45F, 0}, {0.04F, 0.05F, 0.04F}));
    add_held(dats, ids::shield,
             Mesh{}
                 .ellipsoid(paints.red, {0, 0, 0}, {0.04F, 0.3F, 0.3F}, 10)
                 .ellipsoid(paints.steel, {-0.03F, 0, 0}, {0.05F, 0.08F, 0.08F}));
}

void add_goods(DatBuilder& dats, const GearMaterials& paints) {
    const auto add = [&](Id<dat::Setup> id, const Mesh& mesh) {
        dat::Setup setup = setup_of(dats, {mesh});
        setup.spheres = {{{0, 0, 0.05F}, 0.05F}};
        setup.selection_sphere.radius = std::max(setup.selection_sphere.radius, 0.25F);
        add_as(dats, id, std::move(setup));
    };
    add(ids::sack,
        Mesh{}.lathe(paints.leather,
                     {{0, 0.12F}, {0.1F, 0.19F}, {0.24F, 0.13F}, {0.31F, 0.04F}, {0.37F, 0.08F}, {0.37F, 0}},
                     8));
    add(ids::flask, Mesh{}
                        .ellipsoid(paints.red, {0, 0, 0.09F}, {0.09F, 0.09F, 0.09F})
                        .column(paints.paper, 0.025F, 0.16F, 0.26F, 6));
    add(ids::book, Mesh{}
                       .box(paints.red, {-0.12F, -0.16F, 0}, {0.12F, 0.16F, 0.07F})
                       .box(paints.paper, {-0.11F, -0.165F, 0.01F}, {0.125F, 0.165F, 0.06F}));
    add(ids::key, Mesh{}
                      .column(paints.gold, 0.05F, 0, 0.02F, 8)
                      .box(paints.gold, {-0.01F, 0, 0}, {0.01F, 0.22F, 0.02F})
                      .box(paints.gold, {0, 0.16F, 0}, {0.05F, 0.21F, 0.02F}));
    add(ids::coins, Mesh{}.lathe(paints.gold, {{0, 0.16F}, {0.04F, 0.09F}, {0.09F, 0}}, 7));
    add(ids::gem, Mesh{}.ellipsoid(paints.red, {0, 0, 0.12F}, {0.1F, 0.1F, 0.12F}, 5));
    add(ids::arrow, Mesh{}
                        .tube(paints.wood, {0, -0.35F, 0.03F}, {0, 0.3F, 0.03F}, 0.01F, 0.01F)
                        .tube(paints.steel, {0, 0.3F, 0.03F}, {0, 0.38F, 0.03F}, 0.022F, 0.002F)
                        .tube(paints.red, {0, -0.35F, 0.03F}, {0, -0.24F, 0.03F}, 0.03F, 0.01F));
}

}  // namespace

void add_gear(DatBuilder& dats) {
    const auto paint = [&](std::uint32_t color) { return add_material(dats, rgb(color)); };
    const GearMaterials paints{paint(0x8C5E30), paint(0x6C4622), paint(0x383A40), paint(0xC8D0DC),
                               paint(0xE0B440), paint(0x9C7448), paint(0xB03028), paint(0xE8DCB8)};
    add_door(dats, paints);
    add_chest(dats, paints);
    add_lights(dats);
    add_arms(dats, paints);
    add_goods(dats, paints);
}

}  // namespace acdream::demo
