#include "effects/particle.hpp"

#include <acdream/world/shapes.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::scene {
namespace {

using ParticleType = dat::ParticleType;

Vec3 random_scaled(const dat::RandomVector& vector, std::mt19937& random) {
    return unpack(vector.direction) * random_between(random, vector.min, vector.max);
}

/// Returns a random offset at right angles to the direction, or in any direction if that is zero.
Vec3 random_offset(const dat::RandomVector& offset, std::mt19937& random) {
    Vec3 direction;
    for (float& component : direction) component = random_between(random, -1, 1);
    const Vec3 normal = unpack(offset.direction).normalized();
    return (direction - normal * normal.dot(direction)).normalized() *
           random_between(random, offset.min, offset.max);
}

/// Returns a random unit vector, biased towards the axes with the larger weights.
Vec3 random_direction(const Vec3& weights, std::mt19937& random) {
    const float yaw = radians(random_between(random, -180, 180));
    const float pitch = radians(random_between(random, -180, 180));
    const Vec3 direction{std::cos(yaw) * std::cos(pitch), std::sin(yaw) * std::cos(pitch), std::sin(pitch)};
    return direction.cwiseProduct(weights).normalized();
}

}  // namespace

float random_between(std::mt19937& random, float low, float high) {
    return low + (high - low) * std::ldexp(static_cast<float>(random() >> 8), -24);
}

Particle::Particle(const dat::ParticleEmitter& record, const Frame& source, const Vec3& offset, double time,
                   std::mt19937& random)
    : birth{time}, spawn_frame{source},
      start{source.rotation * (offset + random_offset(record.offset, random))},
      a{random_scaled(record.a, random)}, b{random_scaled(record.b, random)},
      c{random_scaled(record.c, random)} {
    const auto about = [&](float value, float spread) {
        return value + random_between(random, -spread, spread);
    };
    death = birth + std::max(0.0, record.lifespan + record.lifespan_random * random_between(random, -1, 1));
    first_scale = std::clamp(about(record.start_scale, record.scale_random), 0.1F, 10.0F);
    last_scale = std::clamp(about(record.final_scale, record.scale_random), 0.1F, 10.0F);
    first_opacity = 1 - std::clamp(about(record.start_translucency, record.translucency_random), 0.0F, 1.0F);
    last_opacity = 1 - std::clamp(about(record.final_translucency, record.translucency_random), 0.0F, 1.0F);

    switch (record.particle_type) {
    case ParticleType::parabolic_lvlalr: c = source.rotation * c; [[fallthrough]];
    case ParticleType::parabolic_lvla: b = source.rotation * b; [[fallthrough]];
    case ParticleType::local_velocity:
    case ParticleType::parabolic_lvga:
    case ParticleType::parabolic_lvgagr:
    case ParticleType::swarm: a = source.rotation * a; break;
    case ParticleType::explode: c = random_direction(c, random); break;
    case ParticleType::implode: c = start = start.cwiseProduct(c); break;
    default: break;
    }
}

Frame Particle::frame(ParticleType type, const Frame& source, float age) const {
    Frame now{source.origin + start, source.rotation};
    switch (type) {
    case ParticleType::local_velocity:
    case ParticleType::global_velocity: now.origin += a * age; break;
    case ParticleType::parabolic_lvgagr:
    case ParticleType::parabolic_lvlalr:
    case ParticleType::parabolic_gvgagr:
        now.rotation *= world::from_rotation_vector(c * age);
        [[fallthrough]];
    case ParticleType::parabolic_lvga:
    case ParticleType::parabolic_lvla:
    case ParticleType::parabolic_gvga: now.origin += (a + b * (age / 2)) * age; break;
    case ParticleType::swarm: {
        const Vec3 swing{std::cos(b.x() * age), std::sin(b.y() * age), std::cos(b.z() * age)};
        now.origin += a * age + c.cwiseProduct(swing);
        break;
    }
    case ParticleType::explode: now.origin += (b * age + c * a.x() + Vec3{0, 0, a.z()}) * age; break;
    case ParticleType::implode: now.origin += c * std::cos(a.x() * age) + b * (age * age); break;
    default: break;
    }
    return now;
}

}  // namespace acdream::scene
