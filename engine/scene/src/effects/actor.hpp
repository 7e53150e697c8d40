#pragma once

#include "effects/emitter.hpp"
#include "effects/fades.hpp"
#include "effects/script_queue.hpp"

namespace acdream::scene {

/// The effects of one instance. All but `rest` and `end` need it to be in the scene.
class Actor {
public:
    Actor(EffectContext& context, Instance instance) : context_{&context}, instance_{instance} {}

    [[nodiscard]] Instance instance() const { return instance_; }
    [[nodiscard]] const Traits& traits() const { return traits_; }

    /// Notices a new model. Call it before anything else that takes the scene.
    void look(Scene& scene);
    void set_traits(const Traits& traits);
    /// These start what its Setup has, now and whenever it gets another.
    void use_default_script();
    void use_default_animation();
    world::Sequencer& animate(world::Sequencer sequencer);

    /// `time` is when it was due, which is earlier than now after a rest.
    void run(Scene& scene, const dat::Hook& hook, double time);
    void play_script(Id<dat::PhysicsScript> script, double time);
    void play_effect(std::uint32_t effect, float intensity, double time);
    void play_sound(const Scene& scene, std::uint32_t sound_type, float volume);

    void update(Scene& scene, float seconds);
    /// Takes its particles out of the scene: until the next update, or for good.
    void rest(Scene& scene);
    void end(Scene& scene);

private:
    struct HookRunner;

    void start_default_animation();
    void advance_animation(Scene& scene, float seconds);
    [[nodiscard]] std::shared_ptr<const dat::SoundTable> sound_table() const;
    [[nodiscard]] Position heard_at(const Scene& scene) const;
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
    Fades fades_;
    ScriptQueue scripts_;
    std::vector<Emitter> emitters_;
};

}  // namespace acdream::scene
