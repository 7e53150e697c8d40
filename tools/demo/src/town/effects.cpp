#include "town/effects.hpp"

#include "authoring/model.hpp"
#include "authoring/sounds.hpp"

#include <acdream/demo/landmarks.hpp>

namespace acdream::demo {
namespace {

using dat::ParticleType;

constexpr PackedVec3 upwards{0, 0, 1};

Id<dat::ParticleEmitter> add_emitter(DatBuilder& dats, Id<dat::GfxObj> sprite, dat::ParticleEmitter emitter) {
    emitter.gfx_obj = emitter.hardware_gfx_obj = sprite;
    if (emitter.max_particles == 0)
        emitter.max_particles = static_cast<std::int32_t>(emitter.lifespan / emitter.birthrate) + 2;
    emitter.final_translucency = 1;
    return dats.add(emitter);
}

Id<dat::GfxObj> add_spark(DatBuilder& dats, std::uint32_t middle, std::uint32_t rim, float width) {
    return add_sprite(dats, add_material(dats, soft_disc(rgb(middle), rgb(rim), 1.3F), glowing), width);
}

Id<dat::ParticleEmitter> add_flame(DatBuilder& dats, Id<dat::GfxObj> sprite, float size) {
    return add_emitter(dats, sprite,
                       {.particle_type = ParticleType::global_velocity,
                        .birthrate = 0.07F,
                        .initial_particles = 2,
                        .lifespan = 0.7F,
                        .offset = {upwards, 0, 0.06F * size * size},
                        .a = {upwards, 0.45F * size, 0.8F * size},
                        .start_scale = size,
                        .final_scale = 0.35F * size});
}

/// What a server can ask any creature to show, numbered as in retail.
void add_script_table(DatBuilder& dats) {
    struct Burst {
        std::uint32_t effect, color;
    };
    constexpr std::uint32_t launch = 0x04, heal = 0x1F, fizzle = 0x51, enter_portal = 0x52, level_up = 0x8A;
    dat::PhysicsScriptTable table{ids::effects};
    for (const Burst burst : {Burst{launch, 0x60A0FF},
                              {heal, 0xFF4030},
                              {fizzle, 0x909090},
                              {enter_portal, 0xB050FF},
                              {level_up, 0xFFC030}}) {
        const auto sparks = add_emitter(dats, add_spark(dats, 0xFFFFFF, burst.color, 0.3F),
                                        {.particle_type = ParticleType::explode,
                                         .max_particles = 24,
                                         .initial_particles = 24,
                                         .total_particles = 24,
                                         .lifespan = 1,
                                         .a = {{1, 0, 0.5F}, 1, 1.5F},
                                         .c = {{1, 1, 1}, 1, 1}});
        table.scripts.add(burst.effect,
                          {{1, dats.add(dat::PhysicsScript{.steps = {emit(sparks, at(0, 0, 1.1F))}})}});
    }
    dats.add(std::move(table));
}

}  // namespace

Effects add_effects(DatBuilder& dats) {
    add_script_table(dats);
    const auto fire = add_spark(dats, 0xFFC050, 0xFF3808, 0.45F);
    const auto puff = [&dats](const Color& color, float width) {
        return add_sprite(dats, add_material(dats, soft_disc(color, color, 1), alpha_blended), width);
    };
    return {.flame = add_flame(dats, fire, 1),
            .blaze = add_flame(dats, fire, 2),
            .smoke = add_emitter(dats, puff(rgb(0xD0D0D4).with_alpha(0.55F), 1.4F),
                                 {.particle_type = ParticleType::parabolic_gvga,
                                  .birthrate = 0.6F,
                                  .initial_particles = 1,
                                  .lifespan = 6,
                                  .a = {upwards, 0.9F, 1.2F},
                                  .b = {{1, 0.3F, 0}, 0.1F, 0.3F},
                                  .final_scale = 3.5F}),
            .jet = add_emitter(dats, puff(rgb(0xE8F6FF), 0.16F),
                               {.particle_type = ParticleType::parabolic_lvga,
                                .birthrate = 0.07F,
                                .initial_particles = 1,
                                .lifespan = 1.1F,
                                .a = {{0, 0.45F, 0.9F}, 3.2F, 3.7F},
                                .b = {{0, 0, -1}, 9.8F, 9.8F},
                                .final_scale = 2.2F}),
            .motes = add_emitter(dats, add_spark(dats, 0xE0F4FF, 0x2070FF, 0.2F),
                                 {.particle_type = ParticleType::swarm,
                                  .birthrate = 0.25F,
                                  .initial_particles = 3,
                                  .lifespan = 4,
                                  .a = {upwards, 0.4F, 0.7F},
                                  .b = {{1, 1, 0}, 1, 2.2F},
                                  .c = {{1, 1, 0}, 0.8F, 1.2F}}),
            .vortex = add_emitter(dats, add_spark(dats, 0xF0C8FF, 0x7020E0, 0.5F),
                                  {.particle_type = ParticleType::implode,
                                   .birthrate = 0.06F,
                                   .initial_particles = 8,
                                   .lifespan = 1.5F,
                                   .offset = {{0, 1, 0}, 1.2F, 1.7F},
                                   .a = {{1, 0, 0}, 1, 1},
                                   .c = {{1, 1, 1}, 1, 1}}),
            .crackle = sounds::loop(dats, sounds::fire(dats), 0.35F),
            .splash = sounds::loop(dats, sounds::brook(dats), 0.5F)};
}

dat::ScriptStep emit(Id<dat::ParticleEmitter> emitter, const Frame& offset) {
    return {0, {.action = dat::hook::CreateParticle{.emitter = emitter, .offset = pack(offset)}}};
}

dat::ScriptStep call(Id<dat::PhysicsScript> script) {
    return {0, {.action = dat::hook::CallScript{script}}};
}

}  // namespace acdream::demo
