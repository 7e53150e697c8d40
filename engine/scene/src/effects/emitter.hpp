#pragma once

#include "effects/context.hpp"

namespace acdream::scene {

/// An emitter's record, with what its particles need.
struct EmitterKind {
    dat::ParticleEmitter record;
    std::shared_ptr<const Model> model;  ///< Null if they draw nothing.
    float range = 100;                   ///< Metres within which they are drawn.
};

/// Null if it is unreadable or draws nothing.
[[nodiscard]] std::shared_ptr<const EmitterKind> load_emitter(const world::Assets& assets,
                                                              Id<dat::ParticleEmitter> id);

/// A source of particles on an instance. It need not be updated while nobody looks: it catches up.
class Emitter {
public:
    Emitter(EffectContext& context, std::shared_ptr<const EmitterKind> kind,
            const dat::hook::CreateParticle& hook, double time);

    /// False once it has ended and its last particle has died.
    bool update(EffectContext& context, Scene& scene, Instance owner);
    /// Gives no more particles after `time`.
    void stop(double time) { end_ = std::min(end_, time); }
    /// Takes its particles out of the scene until the next update.
    void hide(EffectContext& context, Scene& scene);
    /// The last thing to call.
    void destroy(EffectContext& context, Scene& scene);

    [[nodiscard]] std::uint32_t slot() const { return slot_; }

private:
    [[nodiscard]] std::size_t capacity() const;
    [[nodiscard]] bool has_more() const;
    void follow(const Position& source);
    void give(EffectContext& context, const Frame& source, double time);
    void give_by_time(EffectContext& context, Scene& scene, const Frame& source);
    void give_by_distance(EffectContext& context, const Frame& source);
    void bury(EffectContext& context, Scene& scene, double time);
    void show(EffectContext& context, Scene& scene, const Position& source, Role role);

    std::shared_ptr<const EmitterKind> kind_;
    std::uint32_t slot_;
    std::uint32_t part_;
    Vec3 offset_;
    double start_;
    double end_;
    double next_birth_;
    double given_ = 0;                  // A count, which a long rest can raise by any amount.
    std::optional<LandblockId> block_;  // What points are measured from. Unset until the first update.
    Vec3 last_birthplace_ = Vec3::Zero();
    std::vector<Particle> particles_;
};

}  // namespace acdream::scene
