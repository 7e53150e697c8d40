#pragma once

#include "records/hook.hpp"

#include <acdream/dat/effect.hpp>

namespace acdream::dat::format {

void fields(auto& io, RecordOf<RandomVector> auto& vector) {
    io("direction", vector.direction);
    io("min", vector.min);
    io("max", vector.max);
}

void fields(auto& io, RecordOf<ParticleEmitter> auto& emitter) {
    io("id", emitter.id);
    io("unknown", emitter.unknown);
    io("emitter_type", emitter.emitter_type);
    io("particle_type", emitter.particle_type);
    io("gfx_obj", emitter.gfx_obj);
    io("hardware_gfx_obj", emitter.hardware_gfx_obj);
    io("birthrate", emitter.birthrate);
    io("max_particles", emitter.max_particles);
    io("initial_particles", emitter.initial_particles);
    io("total_particles", emitter.total_particles);
    io("total_seconds", emitter.total_seconds);
    io("lifespan", emitter.lifespan);
    io("lifespan_random", emitter.lifespan_random);
    io("offset", emitter.offset);
    io("a", emitter.a);
    io("b", emitter.b);
    io("c", emitter.c);
    io("start_scale", emitter.start_scale);
    io("final_scale", emitter.final_scale);
    io("scale_random", emitter.scale_random);
    io("start_translucency", emitter.start_translucency);
    io("final_translucency", emitter.final_translucency);
    io("translucency_random", emitter.translucency_random);
    io("parent_local", emitter.parent_local);
}

void fields(auto& io, RecordOf<ScriptStep> auto& step) {
    io("start_time", step.start_time);
    io("hook", step.hook);
}

void fields(auto& io, RecordOf<PhysicsScript> auto& script) {
    io("id", script.id);
    io("steps", script.steps);
}

void fields(auto& io, RecordOf<ScriptChoice> auto& choice) {
    io("modifier", choice.modifier);
    io("script", choice.script);
}

void fields(auto& io, RecordOf<PhysicsScriptTable> auto& table) {
    io("id", table.id);
    io("scripts", table.scripts);
}

}  // namespace acdream::dat::format
