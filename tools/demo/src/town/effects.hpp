#pragma once

#include "kit/mesh.hpp"

#include <acdream/dat/effect.hpp>

namespace acdream::demo {

struct Effects {
    Id<dat::ParticleEmitter> flame, blaze, smoke, jet, motes, vortex;
    Id<dat::PhysicsScript> crackle, splash;  ///< Sounds that never end.
};

/// Also adds `ids::effects`.
[[nodiscard]] Effects add_effects(Catalog& catalog);

/// A step that starts an emitter at once.
[[nodiscard]] dat::ScriptStep emit(Id<dat::ParticleEmitter> emitter, const Frame& offset);
[[nodiscard]] dat::ScriptStep call(Id<dat::PhysicsScript> script);

}  // namespace acdream::demo
