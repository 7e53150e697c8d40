#include "town/props.hpp"

#include "kit/bsp.hpp"
#include "kit/model.hpp"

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

Mesh trestle(const Stock& stock, float half_width, float half_depth, float height) {
    Mesh mesh = Mesh{}.box(stock.planks, {-half_width, -half_depth, height - 0.08F},
                           {half_width, half_depth, height});
    for (const float side : both_ways) {
        const float x = side * (half_width - 0.25F);
        mesh.box(stock.timber, {x - 0.05F, -0.7F * half_depth, 0},
                 {x + 0.05F, 0.7F * half_depth, height - 0.08F});
    }
    return mesh;
}

Mesh laid_table(const Stock& stock) {
    Mesh mesh = trestle(stock, 1.1F, 0.5F, 0.8F);
    for (const float x : {-0.6F, 0.55F})
        mesh.add(Mesh{}.column(stock.iron, 0.06F, 0.8F, 0.95F, 6), at(x, 0.3F * x, 0));
    return mesh.lathe(stock.bone, {{0.8F, 0.1F}, {0.9F, 0.22F}, {0.83F, 0}}, 8);
}

Mesh barrel(const Stock& stock) {
    Mesh mesh =
        Mesh{}.lathe(stock.planks, {{0, 0.34F}, {0.3F, 0.42F}, {0.7F, 0.42F}, {1, 0.34F}, {0.96F, 0}}, 8);
    for (const float z : {0.3F, 0.64F}) mesh.lathe(stock.iron, {{z, 0.43F}, {z + 0.06F, 0.43F}}, 8);
    return mesh;
}

Mesh crate(const Stock& stock) {
    Mesh mesh = Mesh{}.box(stock.planks, {-0.4F, -0.4F, 0}, {0.4F, 0.4F, 0.8F});
    Mesh battens;
    for (const float z : {0.0F, 0.7F})
        battens.card(stock.timber, {0, -0.41F, z}, {0.41F, 0, 0}, {0, 0, 0.1F});
    battens.card(stock.timber, {-0.32F, -0.41F, 0.1F}, {0.07F, 0, 0}, {0.64F, 0, 0.6F});
    for (const float heading : compass(4)) mesh.add(battens, at(0, 0, 0, heading));
    return mesh;
}

Mesh bed(const Stock& stock) {
    return Mesh{}
        .box(stock.timber, {-0.6F, -1.05F, 0}, {0.6F, 1.05F, 0.3F})
        .box(stock.timber, {-0.6F, 1.05F, 0}, {0.6F, 1.12F, 1})
        .box(stock.awnings[1], {-0.56F, -1, 0.3F}, {0.56F, 0.6F, 0.52F})
        .box(stock.sailcloth, {-0.5F, 0.6F, 0.3F}, {0.5F, 1.02F, 0.58F});
}

Mesh cart(const Stock& stock) {
    Mesh mesh = Mesh{}
                    .box(stock.planks, {-0.7F, -1.2F, 0.6F}, {0.7F, 1.2F, 1.1F})
                    .ball(stock.thatch, {0, 0, 1.1F}, {0.7F, 1.15F, 0.6F});
    for (const float side : both_ways) {
        mesh.add(Mesh{}.column(stock.timber, 0.6F, -0.05F, 0.05F, 10),
                 {{0.78F * side, -0.2F, 0.58F}, turned(0, 90)});
        mesh.rod(stock.timber, {0.55F * side, 1.1F, 0.7F}, {0.45F * side, 2.7F, 0}, 0.05F, 0.04F);
    }
    return mesh;
}

Mesh well(const Stock& stock) {
    Mesh mesh =
        Mesh{}
            .lathe(stock.masonry, {{0, 1.1F}, {0.85F, 1.1F}, {0.9F, 1.05F}, {0.9F, 0.8F}, {0.2F, 0.75F}}, 10)
            .column(stock.iron, 0.8F, 0, 0.3F, 8);
    for (const float side : both_ways)
        mesh.rod(stock.timber, {0.95F * side, 0, 0.8F}, {0.95F * side, 0, 2.4F}, 0.09F, 0.09F);
    return mesh.rod(stock.planks, {-1, 0, 1.7F}, {1, 0, 1.7F}, 0.1F, 0.1F)
        .prism(stock.tiles, {{1.3F, -1.1F, 2.3F}, {1.3F, 1.1F, 2.3F}, {1.3F, 0, 3.1F}}, {-2.6F, 0, 0});
}

Mesh stall(const Stock& stock, const Material& awning, const Material& goods) {
    Mesh mesh = Mesh{}
                    .card(awning, {0, 1.2F, 2.15F}, {-1.7F, 0, 0}, {0, -2.4F, 0.65F})
                    .card(awning, {0, 1.2F, 1.9F}, {-1.7F, 0, 0}, {0, 0, 0.25F})
                    .make_two_sided()
                    .box(stock.planks, {-1.5F, 0.2F, 0}, {1.5F, 1, 0.85F});
    for (const float side : both_ways) {
        mesh.rod(stock.timber, {1.55F * side, 1, 0}, {1.55F * side, 1, 2.2F}, 0.06F, 0.06F);
        mesh.rod(stock.timber, {1.55F * side, -1.1F, 0}, {1.55F * side, -1.1F, 2.75F}, 0.06F, 0.06F);
    }
    for (const float x : spread(-1, 1, 3))
        mesh.ball(x == 0 ? stock.thatch : goods, {x, 0.6F, 0.87F}, {0.4F, 0.32F, 0.2F}, 5);
    return mesh;
}

Mesh fence(const Stock& stock) {
    Mesh mesh;
    for (const float x : {-2.0F, 0.0F})
        mesh.add(Mesh{}.lathe(stock.timber, {{0, 0.09F}, {1.1F, 0.08F}, {1.2F, 0}}, 4), at(x, 0, 0));
    for (const float z : {0.45F, 0.92F}) mesh.rod(stock.planks, {-2, 0, z}, {2, 0, z}, 0.06F, 0.06F, 3);
    return mesh;
}

Mesh boat(const Stock& stock) {
    Mesh hull = Mesh{}.lathe(
        stock.planks,
        {{-0.2F, 0.8F, 2.6F}, {0.8F, 1.4F, 3.8F, 0.2F}, {0.75F, 1.25F, 3.55F, 0.2F}, {0.25F, 0, 0}}, 8);
    Mesh sails = Mesh{}
                     .polygon(stock.sailcloth, {{0, 0.7F, 1.6F}, {0, 0.7F, 8}, {1.6F, -3.2F, 1.7F}})
                     .polygon(stock.sailcloth, {{0, 3.9F, 1}, {0, 0.9F, 7}, {0.7F, 1, 1.4F}});
    return hull.rod(stock.timber, {0, 0.8F, 0}, {0, 0.8F, 8.4F}, 0.1F, 0.05F).add(sails.make_two_sided());
}

void add_fires(Catalog& catalog, const Stock& stock, const Effects& effects, Props& props) {
    const Material embers =
        add_material(catalog, rgb(0xFFA038), {.flags = dat::Surface::luminous, .luminosity = 1});
    const auto cup = [&](float z, float radius) {
        return Mesh{}
            .lathe(stock.iron, {{z - 1.4F * radius, 0.2F * radius}, {z, radius}}, 6)
            .lathe(embers, {{z, radius}, {z + 0.7F * radius, 0}}, 6);
    };
    const auto burning = [&](dat::Setup setup, Id<dat::ParticleEmitter> flame, const Frame& spot,
                             float falloff) {
        const dat::Light light{pack(spot * at(0, 0.3F, 0.2F)), pack(rgb(0xF0A860)), 20, falloff};
        std::vector<dat::ScriptStep> script{emit(flame, spot)};
        if (flame == effects.blaze) script.push_back(call(effects.crackle));
        return add_lit(catalog, std::move(setup), light, std::move(script));
    };
    const Mesh torch = cup(2.5F, 0.16F).rod(stock.timber, {0, 0, 0}, {0, 0, 2.35F}, 0.08F, 0.05F);
    props.torch =
        burning(named(post_of(catalog, torch, 0.12F), ids::torch), effects.flame, at(0, 0, 2.6F), 8);
    const Mesh sconce = Mesh{}
                            .add(cup(2.1F, 0.1F), at(0, 0.35F, 0))
                            .rod(stock.iron, {0, 0, 1.6F}, {0, 0.35F, 2}, 0.03F, 0.03F);
    props.sconce =
        burning(setup_of(catalog, {sconce}, {{{}, indoor_range}}), effects.flame, at(0, 0.35F, 2.2F), 5);
    const Mesh brazier = cup(1, 0.45F).lathe(stock.iron, {{0, 0.35F}, {0.15F, 0.08F}, {0.5F, 0.1F}}, 6);
    props.brazier = burning(post_of(catalog, brazier, 0.45F), effects.blaze, at(0, 0, 1.3F), 7);

    Mesh hearth = Mesh{}
                      .box(stock.masonry, {-1.2F, 0, 1.3F}, {1.2F, 0.9F, 1.6F})
                      .box(stock.masonry, {-0.9F, 0, 1.6F}, {0.9F, 0.7F, 3.2F})
                      .card(stock.iron, {0, 0.05F, 0}, {-0.8F, 0, 0}, {0, 0, 1.3F})
                      .ball(embers, {0, 0.45F, 0}, {0.45F, 0.25F, 0.16F});
    for (const float x : {-1.1F, 0.75F}) hearth.box(stock.masonry, {x, 0, 0}, {x + 0.35F, 0.8F, 1.3F});
    const Mesh bulk = Mesh{}.box({}, {-1.1F, 0, -0.2F}, {1.1F, 0.8F, 3.2F});
    props.hearth =
        burning(setup_of(catalog, {hearth, bulk}, {{{}, indoor_range}}), effects.blaze, at(0, 0.5F, 0.3F), 6);

    dat::Setup pot = setup_of(catalog, {Mesh{}.column(stock.tiles, 0.22F, 0, 0.5F, 5)});
    pot.default_script = catalog.add(dat::PhysicsScript{.steps = {emit(effects.smoke, at(0, 0, 0.8F))}});
    props.chimney_pot = as_model(catalog.add(std::move(pot)));
}

}  // namespace

dat::ModelId add_lit(Catalog& catalog, dat::Setup setup, const dat::Light& light,
                     std::vector<dat::ScriptStep> script) {
    setup.lights.add(0, {light.frame, light.color, light.intensity, light.falloff, unset_float});
    setup.default_script = catalog.add(dat::PhysicsScript{.steps = std::move(script)});
    return as_model(catalog.add(std::move(setup)));
}

Props add_props(Catalog& catalog, const Stock& stock, const Effects& effects) {
    const auto post = [&catalog](const Mesh& mesh, float radius) {
        return as_model(catalog.add(post_of(catalog, mesh, radius, {{{}, 200}})));
    };
    const auto market = [&](std::size_t awning, const Material& goods) {
        return add_prop(
            catalog,
            {stall(stock, stock.awnings[awning], goods), Mesh{}.box({}, {-1.5F, 0.2F, -0.2F}, {1.5F, 1, 1})},
            300);
    };
    const Mesh wedge =
        Mesh{}.prism(stock.planks, {{1.5F, 0, 0}, {1.5F, 9, 0}, {1.5F, 9, 2}, {1.5F, 6, 2}}, {-3, 0, 0});
    const Mesh flag = Mesh{}
                          .card(stock.banner, {0, 0.1F, 3}, {-0.6F, 0, 0}, {0, 0, 2.6F})
                          .make_two_sided()
                          .rod(stock.timber, {0, 0, 0}, {0, 0, 6}, 0.09F, 0.05F)
                          .rod(stock.gold, {-0.75F, 0.1F, 5.6F}, {0.75F, 0.1F, 5.6F}, 0.04F, 0.04F);
    Props props{
        .crate = as_model(catalog.add(
            named(setup_of(catalog, boxed(crate(stock), 0.4F, 0.4F, 0.8F), {{{}, 120}}), ids::crate))),
        .barrel = as_model(catalog.add(post_of(
            catalog, barrel(stock), 0.42F,
            {{Mesh{}.lathe(stock.planks, {{0, 0.42F}, {1, 0.42F}, {1, 0}}, 5), indoor_range}, {{}, 120}}))),
        .table = add_prop(catalog, boxed(laid_table(stock), 1.1F, 0.5F, 0.8F), indoor_range),
        .bench = add_prop(catalog, boxed(trestle(stock, 1, 0.18F, 0.45F), 1, 0.18F, 0.45F), indoor_range),
        .bed = add_prop(catalog, boxed(bed(stock), 0.6F, 1.1F, 0.5F), indoor_range),
        .cart = add_prop(catalog, boxed(cart(stock), 0.85F, 1.2F, 1.4F)),
        .haystack =
            post(Mesh{}.lathe(stock.thatch, {{-0.3F, 1.5F}, {1.2F, 1.6F}, {2.4F, 0.9F}, {3, 0}}, 8), 1.5F),
        .well = post(well(stock), 1.1F),
        .banner = post(flag, 0.1F),
        .boat = add_prop(catalog, {boat(stock)}, 900),
        .ramp = as_model(catalog.add(named(setup_of(catalog, {wedge, Mesh{wedge}.paint({})}), ids::ramp))),
        .fence = add_prop(catalog, boxed(fence(stock), 2, 0.08F, 1.1F)),
        .stalls = {market(0, stock.flower_bed), market(1, stock.tiles), market(2, stock.gold)}};
    add_fires(catalog, stock, effects, props);
    return props;
}

}  // namespace acdream::demo
