#include "town/props.hpp"

#include "authoring/bsp.hpp"
#include "authoring/model.hpp"

#include <acdream/demo/landmarks.hpp>

namespace acdream::demo {
namespace {

/// The degrade distance of what is seen from afar only through a doorway.
constexpr float indoor_range = 5;

/// Drawn as `mesh`, and solid as a box that stands on the ground.
Shape boxed(const Mesh& mesh, float half_width, float half_depth, float height) {
    return {mesh, Mesh{}.box({}, {-half_width, -half_depth, -0.2F}, {half_width, half_depth, height})};
}

dat::Setup named(dat::Setup setup, Id<dat::Setup> id) {
    setup.id = id;
    return setup;
}

Mesh trestle(const TownMaterials& materials, float half_width, float half_depth, float height) {
    Mesh mesh = Mesh{}.box(materials.planks, {-half_width, -half_depth, height - 0.08F},
                           {half_width, half_depth, height});
    for (const float side : both_ways) {
        const float x = side * (half_width - 0.25F);
        mesh.box(materials.timber, {x - 0.05F, -0.7F * half_depth, 0},
                 {x + 0.05F, 0.7F * half_depth, height - 0.08F});
    }
    return mesh;
}

Mesh laid_table(const TownMaterials& materials) {
    Mesh mesh = trestle(materials, 1.1F, 0.5F, 0.8F);
    for (const float x : {-0.6F, 0.55F})
        mesh.add(Mesh{}.column(materials.iron, 0.06F, 0.8F, 0.95F, 6), at(x, 0.3F * x, 0));
    return mesh.lathe(materials.bone, {{0.8F, 0.1F}, {0.9F, 0.22F}, {0.83F, 0}}, 8);
}

Mesh barrel(const TownMaterials& materials) {
    Mesh mesh =
        Mesh{}.lathe(materials.planks, {{0, 0.34F}, {0.3F, 0.42F}, {0.7F, 0.42F}, {1, 0.34F}, {0.96F, 0}}, 8);
    for (const float z : {0.3F, 0.64F}) mesh.lathe(materials.iron, {{z, 0.43F}, {z + 0.06F, 0.43F}}, 8);
    return mesh;
}

Mesh crate(const TownMaterials& materials) {
    Mesh mesh = Mesh{}.box(materials.planks, {-0.4F, -0.4F, 0}, {0.4F, 0.4F, 0.8F});
    Mesh battens;
    for (const float z : {0.0F, 0.7F})
        battens.card(materials.timber, {0, -0.41F, z}, {0.41F, 0, 0}, {0, 0, 0.1F});
    battens.card(materials.timber, {-0.32F, -0.41F, 0.1F}, {0.07F, 0, 0}, {0.64F, 0, 0.6F});
    for (const float heading : compass(4)) mesh.add(battens, at(0, 0, 0, heading));
    return mesh;
}

Mesh bed(const TownMaterials& materials) {
    return Mesh{}
        .box(materials.timber, {-0.6F, -1.05F, 0}, {0.6F, 1.05F, 0.3F})
        .box(materials.timber, {-0.6F, 1.05F, 0}, {0.6F, 1.12F, 1})
        .box(materials.awnings[1], {-0.56F, -1, 0.3F}, {0.56F, 0.6F, 0.52F})
        .box(materials.sailcloth, {-0.5F, 0.6F, 0.3F}, {0.5F, 1.02F, 0.58F});
}

Mesh cart(const TownMaterials& materials) {
    Mesh mesh = Mesh{}
                    .box(materials.planks, {-0.7F, -1.2F, 0.6F}, {0.7F, 1.2F, 1.1F})
                    .ellipsoid(materials.thatch, {0, 0, 1.1F}, {0.7F, 1.15F, 0.6F});
    for (const float side : both_ways) {
        mesh.add(Mesh{}.column(materials.timber, 0.6F, -0.05F, 0.05F, 10),
                 {{0.78F * side, -0.2F, 0.58F}, turned(0, 90)});
        mesh.tube(materials.timber, {0.55F * side, 1.1F, 0.7F}, {0.45F * side, 2.7F, 0}, 0.05F, 0.04F);
    }
    return mesh;
}

Mesh well(const TownMaterials& materials) {
    Mesh mesh = Mesh{}
                    .lathe(materials.masonry,
                           {{0, 1.1F}, {0.85F, 1.1F}, {0.9F, 1.05F}, {0.9F, 0.8F}, {0.2F, 0.75F}}, 10)
                    .column(materials.iron, 0.8F, 0, 0.3F, 8);
    for (const float side : both_ways)
        mesh.tube(materials.timber, {0.95F * side, 0, 0.8F}, {0.95F * side, 0, 2.4F}, 0.09F, 0.09F);
    return mesh.tube(materials.planks, {-1, 0, 1.7F}, {1, 0, 1.7F}, 0.1F, 0.1F)
        .prism(materials.tiles, {{1.3F, -1.1F, 2.3F}, {1.3F, 1.1F, 2.3F}, {1.3F, 0, 3.1F}}, {-2.6F, 0, 0});
}

Mesh stall(const TownMaterials& materials, const Material& awning, const Material& goods) {
    Mesh mesh = Mesh{}
                    .card(awning, {0, 1.2F, 2.15F}, {-1.7F, 0, 0}, {0, -2.4F, 0.65F})
                    .card(awning, {0, 1.2F, 1.9F}, {-1.7F, 0, 0}, {0, 0, 0.25F})
                    .make_two_sided()
                    .box(materials.planks, {-1.5F, 0.2F, 0}, {1.5F, 1, 0.85F});
    for (const float side : both_ways) {
        mesh.tube(materials.timber, {1.55F * side, 1, 0}, {1.55F * side, 1, 2.2F}, 0.06F, 0.06F);
        mesh.tube(materials.timber, {1.55F * side, -1.1F, 0}, {1.55F * side, -1.1F, 2.75F}, 0.06F, 0.06F);
    }
    for (const float x : spread(-1, 1, 3))
        mesh.ellipsoid(x == 0 ? materials.thatch : goods, {x, 0.6F, 0.87F}, {0.4F, 0.32F, 0.2F}, 5);
    return mesh;
}

Mesh fence(const TownMaterials& materials) {
    Mesh mesh;
    for (const float x : {-2.0F, 0.0F})
        mesh.add(Mesh{}.lathe(materials.timber, {{0, 0.09F}, {1.1F, 0.08F}, {1.2F, 0}}, 4), at(x, 0, 0));
    for (const float z : {0.45F, 0.92F}) mesh.tube(materials.planks, {-2, 0, z}, {2, 0, z}, 0.06F, 0.06F, 3);
    return mesh;
}

Mesh boat(const TownMaterials& materials) {
    Mesh hull = Mesh{}.lathe(
        materials.planks,
        {{-0.2F, 0.8F, 2.6F}, {0.8F, 1.4F, 3.8F, 0.2F}, {0.75F, 1.25F, 3.55F, 0.2F}, {0.25F, 0, 0}}, 8);
    Mesh sails = Mesh{}
                     .polygon(materials.sailcloth, {{0, 0.7F, 1.6F}, {0, 0.7F, 8}, {1.6F, -3.2F, 1.7F}})
                     .polygon(materials.sailcloth, {{0, 3.9F, 1}, {0, 0.9F, 7}, {0.7F, 1, 1.4F}});
    return hull.tube(materials.timber, {0, 0.8F, 0}, {0, 0.8F, 8.4F}, 0.1F, 0.05F)
        .add(sails.make_two_sided());
}

void add_fires(DatBuilder& dats, const TownMaterials& materials, const Effects& effects, Props& props) {
    const Material embers =
        add_material(dats, rgb(0xFFA038), {.flags = dat::Surface::luminous, .luminosity = 1});
    const auto cup = [&](float z, float radius) {
        return Mesh{}
            .lathe(materials.iron, {{z - 1.4F * radius, 0.2F * radius}, {z, radius}}, 6)
            .lathe(embers, {{z, radius}, {z + 0.7F * radius, 0}}, 6);
    };
    const auto burning = [&](dat::Setup setup, Id<dat::ParticleEmitter> flame, const Frame& spot,
                             float falloff) {
        const dat::Light light{pack(spot * at(0, 0.3F, 0.2F)), pack(rgb(0xF0A860)), 20, falloff};
        std::vector<dat::ScriptStep> script{emit(flame, spot)};
        if (flame == effects.blaze) script.push_back(call(effects.crackle));
        return add_lit(dats, std::move(setup), light, std::move(script));
    };
    const Mesh torch = cup(2.5F, 0.16F).tube(materials.timber, {0, 0, 0}, {0, 0, 2.35F}, 0.08F, 0.05F);
    props.torch = burning(named(post_of(dats, torch, 0.12F), ids::torch), effects.flame, at(0, 0, 2.6F), 8);
    const Mesh sconce = Mesh{}
                            .add(cup(2.1F, 0.1F), at(0, 0.35F, 0))
                            .tube(materials.iron, {0, 0, 1.6F}, {0, 0.35F, 2}, 0.03F, 0.03F);
    props.sconce =
        burning(setup_of(dats, {sconce}, {{{}, indoor_range}}), effects.flame, at(0, 0.35F, 2.2F), 5);
    const Mesh brazier = cup(1, 0.45F).lathe(materials.iron, {{0, 0.35F}, {0.15F, 0.08F}, {0.5F, 0.1F}}, 6);
    props.brazier = burning(post_of(dats, brazier, 0.45F), effects.blaze, at(0, 0, 1.3F), 7);

    Mesh hearth = Mesh{}
                      .box(materials.masonry, {-1.2F, 0, 1.3F}, {1.2F, 0.9F, 1.6F})
                      .box(materials.masonry, {-0.9F, 0, 1.6F}, {0.9F, 0.7F, 3.2F})
                      .card(materials.iron, {0, 0.05F, 0}, {-0.8F, 0, 0}, {0, 0, 1.3F})
                      .ellipsoid(embers, {0, 0.45F, 0}, {0.45F, 0.25F, 0.16F});
    for (const float x : {-1.1F, 0.75F}) hearth.box(materials.masonry, {x, 0, 0}, {x + 0.35F, 0.8F, 1.3F});
    const Mesh bulk = Mesh{}.box({}, {-1.1F, 0, -0.2F}, {1.1F, 0.8F, 3.2F});
    props.hearth =
        burning(setup_of(dats, {hearth, bulk}, {{{}, indoor_range}}), effects.blaze, at(0, 0.5F, 0.3F), 6);

    dat::Setup pot = setup_of(dats, {Mesh{}.column(materials.tiles, 0.22F, 0, 0.5F, 5)});
    pot.default_script = dats.add(dat::PhysicsScript{.steps = {emit(effects.smoke, at(0, 0, 0.8F))}});
    props.chimney_pot = as_model(dats.add(std::move(pot)));
}

}  // namespace

dat::ModelId add_lit(DatBuilder& dats, dat::Setup setup, const dat::Light& light,
                     std::vector<dat::ScriptStep> script) {
    setup.lights.add(0, {light.frame, light.color, light.intensity, light.falloff, unset_float});
    setup.default_script = dats.add(dat::PhysicsScript{.steps = std::move(script)});
    return as_model(dats.add(std::move(setup)));
}

Props add_props(DatBuilder& dats, const TownMaterials& materials, const Effects& effects) {
    const auto post = [&dats](const Mesh& mesh, float radius) {
        return as_model(dats.add(post_of(dats, mesh, radius, {{{}, 200}})));
    };
    const auto market = [&](std::size_t awning, const Material& goods) {
        return add_prop(dats,
                        {stall(materials, materials.awnings[awning], goods),
                         Mesh{}.box({}, {-1.5F, 0.2F, -0.2F}, {1.5F, 1, 1})},
                        300);
    };
    const Mesh wedge =
        Mesh{}.prism(materials.planks, {{1.5F, 0, 0}, {1.5F, 9, 0}, {1.5F, 9, 2}, {1.5F, 6, 2}}, {-3, 0, 0});
    const Mesh flag = Mesh{}
                          .card(materials.banner, {0, 0.1F, 3}, {-0.6F, 0, 0}, {0, 0, 2.6F})
                          .make_two_sided()
                          .tube(materials.timber, {0, 0, 0}, {0, 0, 6}, 0.09F, 0.05F)
                          .tube(materials.gold, {-0.75F, 0.1F, 5.6F}, {0.75F, 0.1F, 5.6F}, 0.04F, 0.04F);
    Props props{
        .crate = as_model(dats.add(
            named(setup_of(dats, boxed(crate(materials), 0.4F, 0.4F, 0.8F), {{{}, 120}}), ids::crate))),
        .barrel = as_model(dats.add(
            post_of(dats, barrel(materials), 0.42F,
                    {{Mesh{}.lathe(materials.planks, {{0, 0.42F}, {1, 0.42F}, {1, 0}}, 5), indoor_range},
                     {{}, 120}}))),
        .table = add_prop(dats, boxed(laid_table(materials), 1.1F, 0.5F, 0.8F), indoor_range),
        .bench = add_prop(dats, boxed(trestle(materials, 1, 0.18F, 0.45F), 1, 0.18F, 0.45F), indoor_range),
        .bed = add_prop(dats, boxed(bed(materials), 0.6F, 1.1F, 0.5F), indoor_range),
        .cart = add_prop(dats, boxed(cart(materials), 0.85F, 1.2F, 1.4F)),
        .haystack = post(
            Mesh{}.lathe(materials.thatch, {{-0.3F, 1.5F}, {1.2F, 1.6F}, {2.4F, 0.9F}, {3, 0}}, 8), 1.5F),
        .well = post(well(materials), 1.1F),
        .banner = post(flag, 0.1F),
        .boat = add_prop(dats, {boat(materials)}, 900),
        .ramp = as_model(dats.add(named(setup_of(dats, {wedge, Mesh{wedge}.paint({})}), ids::ramp))),
        .fence = add_prop(dats, boxed(fence(materials), 2, 0.08F, 1.1F)),
        .stalls = {market(0, materials.flower_bed), market(1, materials.tiles), market(2, materials.gold)}};
    add_fires(dats, materials, effects, props);
    return props;
}

}  // namespace acdream::demo
