#pragma once

#include "effects/context.hpp"

namespace acdream::scene {

/// A ParticleEmitter record, with its particles' model and draw distance.
struct EmitterTemplate {
    dat::ParticleEmitter record;
    std::shared_ptr<const Model> model;  ///< Null if they draw nothing.
    float range = 100;                   ///< Metres within which they are drawn.
};

/// Loads an emitter through the cache. Null if it is unreadable or draws nothing.
[[nodiscard]] std::shared_ptr<const EmitterTemplate> load_emitter(const world::Assets& assets,
                                                                  Id<dat::ParticleEmitter> id);

/// A particle emitter on an instance. It need not be updated while it is out of range: it catches up.
class Emitter {
public:
    Emitter(EffectContext& context, std::shared_ptr<const EmitterTemplate> kind,
            const dat::hook::CreateParticle& hook, double time);

    /// Emits, moves and expires particles. Returns false once it has ended and its last particle has expired.
    bool update(EffectContext& context, Scene& scene, Instance owner);
    /// Stops emitting after `time`.
    void stop(double time) { end_ = std::min(end_, time); }
    /// Takes its particles out of the scene until the next update.
    void hide(EffectContext& context, Scene& scene);
    /// Removes its particles for good. Call nothing after it.
    void destroy(EffectContext& context, Scene& scene);

    [[nodiscard]] std::uint32_t slot() const { return slot_; }

private:
    [[nodiscard]] std::size_t capacity() const;
    [[nodiscard]] bool has_more() const;
    void follow(const Position& source);
    void emit(EffectContext& context, const Frame& source, double time);
    void emit_by_time(EffectContext& context, Scene& scene, const Frame& source);
    void emit_by_distance(EffectContext& context, const Frame& source);
    void expire(EffectContext& context, Scene& scene, double time);
    void show(EffectContext& context, Scene& scene, const Position& source, Role role);

    std::shared_ptr<const EmitterTemplate> template_;
    std::uint32_t slot_;
    std::uint32_t part_;
    Vec3 offset_;
    double start_;
    double end_;
    double next_birth_;
    double emitted_ = 0;                // A count, which a long sleep can raise by any amount.
    std::optional<LandblockId> block_;  // What points are measured from. Unset until the first update.
    Vec3 last_emit_point_ = Vec3::Zero();
    std::vector<Particle> particles_;
};

}  // namespace acdream::scene
