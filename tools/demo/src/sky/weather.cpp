#include "sky/weather.hpp"

#include "authoring/model.hpp"
#include "authoring/sounds.hpp"

#include <acdream/dat/effect.hpp>

namespace acdream::demo {
namespace {

constexpr Color rain_color = rgb(0xC4D0E0);
constexpr SurfaceOptions wet{.flags = dat::Surface::image | dat::Surface::alpha,
                             .format = dat::PixelFormat::a8r8g8b8,
                             .luminosity = 0.2F};

/// A tall cylinder round the viewer, seen from inside. Weather models stand at z = -120.
Mesh rain_curtain(DatBuilder& dats) {
    Canvas streaks{256};
    Random random{30};
    for (int drop = 0; drop < 260; ++drop) {
        const Stroke stroke{
            random.between(0, 1), random.between(0, 1), 0, random.between(0.06F, 0.16F), 0, 0};
        streaks.draw(stroke, rain_color.with_alpha(random.between(0.15F, 0.45F)));
    }
    SurfaceOptions finish = wet;
    finish.tile = 16;
    return Mesh{}.lathe(add_material(dats, streaks, finish), {{900, 28}, {0, 28}}, 12);
}

dat::ParticleEmitter raindrops(DatBuilder& dats) {
    const Material drop = add_material(dats, soft_disc(rain_color.with_alpha(0.6F), rain_color, 1), wet);
    const Mesh streak = Mesh{}.card(drop, {0, 0, 0}, {0.018F, 0, 0}, {0, 0, 0.9F}).add_backs();
    const auto model = add_gfx_obj(dats, {streak}, {}, dat::DegradeMode::about_z);
    return {.particle_type = dat::ParticleType::global_velocity,
            .gfx_obj = model,
            .hardware_gfx_obj = model,
            .birthrate = 0.01,
            .max_particles = 120,
            .lifespan = 1.1,
            .offset = {{0, 0, 1}, 1, 10},
            .a = {{0.05F, 0, -1}, 11, 14}};
}

dat::ParticleEmitter lightning(DatBuilder& dats) {
    Canvas canvas{256};
    Random random{31};
    Stroke bolt{0.5F, 0.03F, pi, 0.045F, 0.005F, 0.005F};
    while (bolt.v < 0.93F) {
        bolt.direction = pi + random.about(0.7F);
        canvas.draw(bolt, rgb(0xE8ECFF));
        canvas.draw({bolt.u, bolt.v, pi + random.about(1.3F), 0.05F, 0, 0}, rgb(0x8890D0));
        bolt.u += std::sin(bolt.direction) * bolt.length;
        bolt.v -= std::cos(bolt.direction) * bolt.length;
    }
    const auto model = add_sprite(dats, add_material(dats, canvas, glowing), 190);
    return {.gfx_obj = model,
            .hardware_gfx_obj = model,
            .max_particles = 1,
            .initial_particles = 1,
            .total_particles = 1,
            .lifespan = 0.4,
            .offset = {{0, 0, 1}, 200, 320},
            .final_translucency = 1};
}

/// Strikes, thunders, and calls itself after a random pause.
Id<dat::PhysicsScript> add_thunderstorm(DatBuilder& dats) {
    const auto id = dats.reserve<dat::PhysicsScript>();
    const dat::hook::CreateParticle strike{.emitter = dats.add(lightning(dats)),
                                           .offset = {.origin = {0, 0, 70}}};
    return dats.add(dat::PhysicsScript{id,
                                       {{3, {.action = strike}},
                                        {4, {.action = dat::hook::Sound{sounds::thunder(dats)}}},
                                        {9, {.action = dat::hook::CallScript{id, 12}}}}});
}

}  // namespace

std::vector<dat::SkyObject> add_storm(DatBuilder& dats) {
    const dat::hook::CreateParticle shower{.emitter = dats.add(raindrops(dats)),
                                           .offset = {.origin = {0, 0, 7}}};
    const auto patter = sounds::loop(dats, sounds::rain(dats), 0.4F);
    const auto rain = dats.add(dat::PhysicsScript{
        .steps = {{0, {.action = shower}}, {0, {.action = dat::hook::CallScript{patter}}}}});
    // A script needs a model to run on: this one is a speck, far beneath the viewer.
    const dat::Setup speck = setup_of(
        dats, {Mesh{}.ellipsoid(add_material(dats, rain_color), {0, 0, -100}, Vec3::Constant(0.01F), 3)});
    const auto carrier = [&](Id<dat::PhysicsScript> script, std::uint32_t properties) {
        dat::Setup setup = speck;
        setup.default_script = script;
        return dat::SkyObject{.model = as_model(dats.add(setup)),
                              .script = script,
                              .properties = properties | dat::SkyObject::follows_height};
    };

    constexpr std::uint32_t in_front = dat::SkyObject::weather | dat::SkyObject::after_landscape;
    // One model's scripts play in turn, so the lightning has its own, which is drawn behind the terrain.
    return {{.texture_velocity_y = 1.4F,
             .model = as_model(add_gfx_obj(dats, {rain_curtain(dats)})),
             .properties = in_front},
            carrier(rain, in_front),
            carrier(add_thunderstorm(dats), dat::SkyObject::weather)};
}

}  // namespace acdream::demo
