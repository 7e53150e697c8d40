#include "town/monuments.hpp"

#include "authoring/model.hpp"
#include "creatures/people.hpp"

#include <acdream/demo/landmarks.hpp>

#include <cmath>

namespace acdream::demo {
namespace {

/// A fixed part, and one at `pivot` that turns about `axis` once in `frames`.
dat::Setup revolving(DatBuilder& dats, const Shape& base, const Mesh& wheel, const Vec3& pivot,
                     const Vec3& axis, int frames) {
    dat::Animation animation;
    for (const float angle : compass(frames))
        animation.frames.push_back(
            {.parts = {{}, pack(Frame{pivot, Quat{Eigen::AngleAxisf{radians(angle), axis}}})}});
    dat::Setup setup = setup_of({add_gfx_obj(dats, base), add_gfx_obj(dats, {wheel})},
                                animation.frames.front(), Mesh{base.drawn}.add(wheel, {pivot}));
    if (!base.solid.faces.empty()) setup.flags |= dat::Setup::has_physics_bsp;
    setup.default_animation = dats.add(std::move(animation));
    return setup;
}

dat::ModelId add_statue(DatBuilder& dats, const TownMaterials& materials) {
    Mesh mesh = Mesh{}
                    .box(materials.masonry, {-2, -2, 0}, {2, 2, 0.4F})
                    .box(materials.pale_stone, {-1.2F, -1.2F, 0.4F}, {1.2F, 1.2F, 2.3F})
                    .box(materials.marble, {-1.4F, -1.4F, 2.3F}, {1.4F, 1.4F, 2.6F});
    const Mesh solid =
        Mesh{}.box({}, {-2, -2, -0.2F}, {2, 2, 0.4F}).box({}, {-1.2F, -1.2F, 0.4F}, {1.2F, 1.2F, 6});
    mesh.card(materials.gold, {0, 1.21F, 1.2F}, {-0.6F, 0, 0}, {0, 0, 0.5F});
    mesh.add(hero(materials.marble, materials.gold).scale({2.4F, 2.4F, 2.4F}), at(0, 0, 2.6F));
    dat::Setup setup = setup_of(dats, {mesh, solid});
    setup.id = ids::statue;
    return as_model(dats.add(std::move(setup)));
}

dat::ModelId add_fountain(DatBuilder& dats, const TownMaterials& materials, const Effects& effects) {
    const Mesh stone = Mesh{}
                           .lathe(materials.pale_stone,
                                  {{0, 3.5F},
                                   {0.62F, 3.4F},
                                   {0.75F, 3.5F},
                                   {0.8F, 3.4F},
                                   {0.8F, 3.05F},
                                   {0.15F, 2.95F},
                                   {0.1F, 0}},
                                  12)
                           .lathe(materials.marble,
                                  {{0.1F, 0.8F},
                                   {0.9F, 0.35F},
                                   {1.6F, 0.35F},
                                   {2, 1.3F},
                                   {2.1F, 1.3F},
                                   {1.95F, 0.3F},
                                   {2.8F, 0.14F},
                                   {3, 0.28F},
                                   {3.2F, 0}},
                                  10);
    const Mesh water = Mesh{}
                           .lathe(materials.water, {{0.6F, 3.04F}, {0.6F, 0}}, 12)
                           .lathe(materials.water, {{2.08F, 1.25F}, {2.08F, 0}}, 10)
                           .lathe(materials.falling_water, {{0.6F, 1.6F}, {1.6F, 1.5F}, {2.1F, 1.3F}}, 10);
    const Mesh solid = Mesh{}.column({}, 3.5F, -0.2F, 0.8F, 12).column({}, 1.2F, 0.8F, 3, 6);
    dat::Setup setup =
        setup_of({add_gfx_obj(dats, {stone, solid}), add_gfx_obj(dats, {water})}, {.parts = {{}, {}}}, stone);
    setup.id = ids::fountain;
    setup.flags |= dat::Setup::has_physics_bsp;
    dat::PhysicsScript script{
        .steps = {call(effects.splash), {0, {.action = dat::hook::TextureVelocityPart{1, 0, -0.35F}}}}};
    for (const float heading : compass(6)) script.steps.push_back(emit(effects.jet, at(0, 0, 3.2F, heading)));
    setup.default_script = dats.add(std::move(script));
    return as_model(dats.add(std::move(setup)));
}

dat::ModelId add_crystal(DatBuilder& dats, const TownMaterials& materials, const Effects& effects) {
    const Mesh plinth =
        Mesh{}.lathe(materials.rock, {{0, 1.1F}, {0.5F, 0.7F}, {0.55F, 0}}, 6).roughen(0.08F, 3);
    const Mesh gem =
        Mesh{}.lathe(materials.glass, {{-1, 0}, {-0.3F, 0.5F}, {0.6F, 0.42F}, {1.3F, 0}}, 5).roughen(0, 0);
    dat::Setup setup = revolving(dats, {plinth}, gem, {0, 0, 1.7F}, {0, 0, 1}, 240);
    setup.id = ids::crystal;
    setup.cylinders = {{{}, 0.8F, 3}};
    return add_lit(dats, std::move(setup), {pack(at(0, 0, 2)), pack(rgb(0x4888F0)), 50, 7},
                   {emit(effects.motes, at(0, 0, 0.6F))});
}

/// Windows at `height`, on the flat sides of a column.
Mesh lights_round(const TownMaterials& materials, float out, float height, int count) {
    Mesh mesh;
    for (const float heading : compass(count))
        mesh.add(Mesh{}.card(materials.lit_window, {0, -out - 0.04F, height}, {0.4F, 0, 0}, {0, 0, 1.5F}),
                 at(0, 0, 0, heading));
    return mesh;
}

dat::ModelId add_windmill(DatBuilder& dats, const TownMaterials& materials) {
    const Mesh body = Mesh{}
                          .lathe(materials.masonry, {{-2, 4.4F}, {3, 4}}, 10)
                          .lathe(materials.plasters[0], {{3, 4}, {13, 2.7F}}, 10)
                          .lathe(materials.thatch, {{12.7F, 2.7F}, {12.7F, 3.3F}, {15, 2.3F}, {17, 0}}, 10)
                          .tube(materials.timber, {0, 0, 13.4F}, {0, 4.3F, 13.4F}, 0.35F, 0.3F, 6)
                          .box(materials.timber, {-0.8F, 3, 0}, {0.8F, 4.3F, 2.4F})
                          .add(lights_round(materials, 3.5F, 7, 2));
    Mesh sail = Mesh{}
                    .card(materials.sailcloth, {1.05F, 0, 2}, {-0.95F, 0.15F, 0}, {0, 0, 7.8F})
                    .add_backs()
                    .tube(materials.timber, {0, 0, 0}, {0, 0, 10}, 0.2F, 0.1F);
    for (const float z : spread(2, 9.8F, 6))
        sail.tube(materials.timber, {0, 0.2F, z}, {2.05F, -0.1F, z}, 0.06F, 0.06F, 3);
    Mesh sails;
    for (const float angle : compass(4)) sails.add(sail, {{0, 0, 0}, turned(0, angle + 30)});
    dat::Setup setup =
        revolving(dats, {body, Mesh{}.column({}, 4.3F, -2, 13, 10)}, sails, {0, 4.3F, 13.4F}, {0, 1, 0}, 360);
    setup.id = ids::windmill;
    return as_model(dats.add(std::move(setup)));
}

dat::ModelId add_tower(DatBuilder& dats, const TownMaterials& materials, const Material& walls,
                       const Material& roof) {
    Mesh mesh = Mesh{}
                    .column(materials.masonry, 4.3F, -6, 3, 8)
                    .column(walls, 3.8F, 3, 17, 8)
                    .column(materials.masonry, 4.1F, 9.5F, 10, 8)
                    .column(materials.masonry, 4.5F, 17, 17.8F, 8)
                    .column(walls, 4.2F, 17.8F, 21, 8)
                    .box(materials.timber, {-0.9F, -4.1F, 0}, {0.9F, -3, 2.6F})
                    .tube(materials.iron, {0, 0, 29}, {0, 0, 33}, 0.1F, 0.05F)
                    .ellipsoid(materials.gold, {0, 0, 30}, {0.45F, 0.45F, 0.45F});
    mesh.add(Mesh{}.lathe(roof, {{20.8F, 4}, {20.8F, 5.2F}, {23, 3.2F}, {30, 0}}, 8).roughen(0, 0),
             at(0, 0, 0, 22.5F));
    mesh.add(Mesh{}
                 .polygon(materials.awnings[0], {{0, 0, 31.6F}, {3.6F, 0.5F, 32.1F}, {0, 0, 32.9F}})
                 .make_two_sided());
    mesh.add(lights_round(materials, 3.52F, 5.5F, 4))
        .add(lights_round(materials, 3.52F, 12.5F, 4))
        .add(lights_round(materials, 3.89F, 18.5F, 8));
    return as_model(add_gfx_obj(dats, {mesh, Mesh{}.column({}, 4.3F, -6, 21, 8)}));
}

/// A stone arch with a whirl of light in it.
dat::ModelId add_gateway(DatBuilder& dats, const TownMaterials& materials, const Effects& effects) {
    const Canvas spiral{
        128, [](float u, float v) {
            const float out = 2 * std::hypot(u - 0.5F, v - 0.5F);
            const float arm = 0.6F + 0.4F * std::sin(3 * std::atan2(u - 0.5F, v - 0.5F) + 11 * out);
            return mix(rgb(0xF0D0FF), rgb(0x6418D0), 1.6F * out) * (mix(1, arm, out) * ramp(1, 0.6F, out));
        }};
    const Material light =
        add_material(dats, spiral, {.flags = dat::Surface::image | dat::Surface::additive, .luminosity = 1});
    Mesh solid = Mesh{}.box({}, {-3.3F, -0.7F, 4.2F}, {3.3F, 0.7F, 5.2F});
    for (const float x : {-3.0F, 1.9F}) solid.box({}, {x, -0.6F, -0.5F}, {x + 1.1F, 0.6F, 4.2F});
    const Mesh whirl = Mesh{}.card(light, {0, 0, -2}, {2, 0, 0}, {0, 0, 4}).make_two_sided();
    const Shape arch{Mesh{solid}.paint(materials.rock).roughen(0.15F, 4), solid};
    return add_lit(dats, revolving(dats, arch, whirl, {0, 0, 2.1F}, {0, 1, 0}, 120),
                   {pack(at(0, 0, 2)), pack(rgb(0x9858F0)), 30, 5}, {emit(effects.vortex, at(0, 0, 2.1F))});
}

/// Three arches under a humped deck with parapets.
Shape bridge(const TownMaterials& materials) {
    constexpr float half_span = 40, half_width = 3.4F, piece = 1, stretch = 4;
    const auto deck = [](float y) { return 7 * (1 - y * y / (half_span * half_span)); };
    const auto soffit = [&](float y) {
        const float from_crown = std::abs(std::remainder(y, 20.0F)) / 8;
        return from_crown < 1 && std::abs(y) < 29
                   ? mix(-2.2F, deck(y) - 0.9F, std::sqrt(1 - from_crown * from_crown))
                   : -2.2F;
    };
    const auto slab = [](const Material& material, float y, float length, const auto& low, const auto& high,
                         float east, float width) {
        return Mesh{}.prism(material,
                            {{east, y, low(y)},
                             {east, y + length, low(y + length)},
                             {east, y + length, high(y + length)},
                             {east, y, high(y)}},
                            {-width, 0, 0});
    };
    const auto parapet = [&](float y) { return deck(y) + 1; };
    Shape shape;
    for (const float y : spread(-half_span, half_span - piece, 80))
        shape.drawn.add(slab(materials.pale_stone, y, piece, soffit, deck, half_width, 2 * half_width));
    std::erase_if(shape.drawn.faces, [](const Face& face) {
        return std::abs(face.plane().normal.y) > 0.999F || face.plane().normal.z > 0.5F;
    });
    for (const float y : spread(-half_span, half_span - stretch, 20)) {
        const Mesh roadway = slab(
            materials.flagstones, y, stretch, [&](float along) { return deck(along) - 0.5F; }, deck,
            half_width - 0.1F, 2 * half_width - 0.2F);
        Mesh walls;
        for (const float east : {half_width + 0.1F, 0.4F - half_width})
            walls.add(slab(
                materials.masonry, y, stretch, [&](float along) { return deck(along) - 0.2F; }, parapet, east,
                0.5F));
        shape.drawn.add(walls.add(roadway));
        shape.solid.add(walls.paint({}));
    }
    return shape;
}

}  // namespace

Monuments add_monuments(DatBuilder& dats, const TownMaterials& materials, const Effects& effects) {
    const Mesh menhir =
        Mesh{}
            .lathe(materials.rock, {{-1, 0.9F, 0.6F}, {2, 0.85F, 0.55F}, {3.6F, 0.55F, 0.4F}, {3.9F, 0, 0}},
                   5)
            .roughen(0.15F, 5);
    return {.statue = add_statue(dats, materials),
            .fountain = add_fountain(dats, materials, effects),
            .crystal = add_crystal(dats, materials, effects),
            .windmill = add_windmill(dats, materials),
            .tower = add_tower(dats, materials, materials.pale_stone, materials.slates),
            .lighthouse = add_tower(dats, materials, materials.plasters[0], materials.tiles),
            .standing_stone = as_model(dats.add(post_of(dats, menhir, 0.75F))),
            .gateway = add_gateway(dats, materials, effects),
            .bridge = as_model(add_gfx_obj(dats, bridge(materials)))};
}

}  // namespace acdream::demo
