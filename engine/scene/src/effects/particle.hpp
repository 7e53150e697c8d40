#pragma once

#include <acdream/dat/effect.hpp>
#include <acdream/scene/scene.hpp>

#include <random>

namespace acdream::scene {

/// Returns a random float between two values, the same with every standard library.
[[nodiscard]] float random_between(std::mt19937& random, float low, float high);

/// One particle. Its random values are chosen at birth, and the rest is a function of its age.
struct Particle {
    /// Creates a particle. `source` is the frame of the object or part that emits it, and `offset` a point in
    /// that frame.
    Particle(const dat::ParticleEmitter& record, const Frame& source, const Vec3& offset, double time,
             std::mt19937& random);

    /// Returns its frame at an age. `source` is where its emitter is now, or was at its birth.
    [[nodiscard]] Frame frame(dat::ParticleType type, const Frame& source, float age) const;

    double birth = 0;
    double death = 0;
    Frame spawn_frame;
    Vec3 start;  ///< From its source's origin, along the world's axes.
    Vec3 a;
    Vec3 b;
    Vec3 c;
    float first_scale = 1;
    float last_scale = 1;
    float first_opacity = 1;
    float last_opacity = 1;
    Instance instance;  ///< Null while it is not shown.
};

}  // namespace acdream::scene
