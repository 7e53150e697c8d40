#pragma once

#include <acdream/dat/hook.hpp>
#include <acdream/dat/record.hpp>

#include <cstdint>
#include <vector>

namespace acdream::dat {

/// Whether an emitter spawns particles by time or by distance moved.
enum class EmitterType : std::uint32_t { unknown = 0, per_second = 1, per_metre = 2 };

/// How a particle moves. In the parabolic names, l and g say whether velocity, acceleration and rotation are
/// local or global.
enum class ParticleType : std::uint32_t {
    unknown = 0,
    still = 1,
    local_velocity = 2,
    parabolic_lvga = 3,
    parabolic_lvgagr = 4,
    swarm = 5,
    explode = 6,
    implode = 7,
    parabolic_lvla = 8,
    parabolic_lvlalr = 9,
    parabolic_gvga = 10,
    parabolic_gvgagr = 11,
    global_velocity = 12,
};

/// A direction, and limits for the random factor that scales it.
struct RandomVector {
    PackedVec3 direction;
    float min = 0;
    float max = 0;
};

/// The parameters of a particle system. ACE: `ParticleEmitterInfo`.
struct ParticleEmitter {
    static constexpr RecordKind kind{"ParticleEmitter", 0x32000000, 0x3200FFFF};

    Id<ParticleEmitter> id;
    std::uint32_t unknown = 0;
    EmitterType emitter_type = EmitterType::per_second;
    ParticleType particle_type = ParticleType::still;
    Id<GfxObj> gfx_obj;
    Id<GfxObj> hardware_gfx_obj;  ///< The one that is drawn.
    double birthrate = 0;         ///< Seconds or metres between particles.
    std::int32_t max_particles = 0;
    std::int32_t initial_particles = 0;
    std::int32_t total_particles = 0;  ///< With `total_seconds` also 0, it never ends.
    double total_seconds = 0;
    double lifespan = 0;
    double lifespan_random = 0;
    RandomVector offset;
    RandomVector a;  ///< What these three mean depends on `particle_type`.
    RandomVector b;
    RandomVector c;
    float start_scale = 1;
    float final_scale = 1;
    float scale_random = 0;
    float start_translucency = 0;
    float final_translucency = 0;
    float translucency_random = 0;
    bool parent_local = false;  ///< Particles follow the emitter.
};

/// A hook, and when a PhysicsScript fires it.
struct ScriptStep {
    double start_time = 0;  ///< Seconds.
    Hook hook;
};

/// A timed list of hooks, which makes a visual or sound effect.
struct PhysicsScript {
    static constexpr RecordKind kind{"PhysicsScript", 0x33000000, 0x3300FFFF};

    Id<PhysicsScript> id;
    std::vector<ScriptStep> steps;
};

/// The script that an effect plays up to some intensity.
struct ScriptChoice {
    float modifier = 1;  ///< The first choice whose modifier is at least the intensity is played.
    Id<PhysicsScript> script;
};

/// Which script an object plays for each effect.
struct PhysicsScriptTable {
    static constexpr RecordKind kind{"PhysicsScriptTable", 0x34000000, 0x3400FFFF};

    Id<PhysicsScriptTable> id;
    Table<std::uint32_t, std::vector<ScriptChoice>> scripts;  ///< By the effect number that a server sends.
};

}  // namespace acdream::dat
