#pragma once

#include "effects/emitter.hpp"
#include "effects/material_animator.hpp"
#include "effects/script_queue.hpp"

namespace acdream::scene {

/// The animation, scripts and emitters of one instance. All but `sleep` and `end` need it to be in the scene.
class InstanceEffects {
public:
    InstanceEffects(EffectContext& context, Instance instance) : context_{&context}, instance_{instance} {}

    [[nodiscard]] Instance instance() const { return instance_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }

    /// Restarts the defaults if the instance has another Setup. Call it before anything else that takes the
    /// scene.
    void sync_model(Scene& scene);
    void set_traits(const Traits& traits);
    /// These start its Setup's default script or animation, now and whenever it gets another Setup.
    void use_default_script();
    void use_default_animation();
    world::Sequencer& animate(world::Sequencer sequencer);

    /// Runs a hook. `time` is when it was due, which is earlier than now after sleeping.
    void run(Scene& scene, const dat::Hook& hook, double time);
    void play_script(Id<dat::PhysicsScript> script, double time);
    void play_effect(std::uint32_t effect, float intensity, double time);
    void play_sound(const Scene& scene, std::uint32_t sound_type, float volume);

    void update(Scene& scene, float seconds);
    /// These remove its particles from the scene: `sleep` until the next update, and `end` for good.
    void sleep(Scene& scene);
    void end(Scene& scene);

private:
    struct HookRunner;

    void start_default_animation();
    void advance_animation(Scene& scene, float seconds);
    [[nodiscard]] std::shared_ptr<const dat::SoundTable> sound_table() const;
    [[nodiscard]] Position sound_position(const Scene& scene) const;
    void sound(const std::optional<world::SoundCue>& cue);

    EffectContext* context_;
    Instance instance_;
    Traits traits_;
    std::shared_ptr<const dat::Setup> setup_;
    bool uses_default_script_ = false;
    bool uses_default_animation_ = false;

    std::optional<world::Sequencer> sequencer_;
    Vec3 omega_ = Vec3::Zero();  // Radians a retail tick, about the world's axes.
    std::optional<Ramp> scale_;
    MaterialAnimator materials_;
    ScriptQueue scripts_;
    std::vector<Emitter> emitters_;
};

}  // namespace acdream::scene
