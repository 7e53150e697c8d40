#pragma once

#include "authoring/mesh.hpp"

#include <acdream/dat/effect.hpp>

namespace acdream::demo {

struct Effects {
    Id<dat::ParticleEmitter> flame, blaze, smoke, jet, motes, vortex;
    Id<dat::PhysicsScript> crackle, splash;  ///< Sounds that never end.
};

/// Adds the particle emitters and looping sounds, and `ids::effects`.
[[nodiscard]] Effects add_effects(DatBuilder& dats);

/// A step that starts an emitter at once.
[[nodiscard]] dat::ScriptStep emit(Id<dat::ParticleEmitter> emitter, const Frame& offset);
[[nodiscard]] dat::ScriptStep call(Id<dat::PhysicsScript> script);

}  // namespace acdream::demo
