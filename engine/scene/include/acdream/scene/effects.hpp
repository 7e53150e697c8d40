#pragma once

#include <acdream/dat/effect.hpp>
#include <acdream/scene/scene.hpp>
#include <acdream/world/sequencer.hpp>
#include <acdream/world/sound_cue.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace acdream::scene {

/// Options for Effects.
struct EffectOptions {
    std::size_t max_particles = 16384;  ///< In the scene at once. Any more are simulated but not drawn.
    float range = 192;                  ///< Metres from the viewer beyond which an instance sleeps.
    std::uint32_t seed = 0;
};

/// The properties of a server's object that its effects depend on. A table left at 0 is its Setup's.
struct Traits {
    Id<dat::SoundTable> sound_table;
    Id<dat::PhysicsScriptTable> script_table;
    std::uint32_t default_effect = 0;  ///< What a DefaultScript hook plays from the script table.
    float default_effect_strength = 0;
    float translucency = 0;  ///< Hooks can raise it, but not lower it.
    bool hidden = false;     ///< Whether the object is hidden. Its particles still show.
    Instance holder;         ///< Its parent, whose DefaultScriptPart hooks then reach it.
    std::uint32_t holder_part = 0;
};

/// Runs the default animations, hooks, physics scripts and particle emitters of one Scene's instances. It
/// takes over the Finish of an instance that it is told about, and forgets one that has been removed.
class Effects {
public:
    /// The most queued scripts of one instance. Any more are dropped.
    static constexpr std::size_t max_scripts = 64;
    /// The most emitters of one instance. Any more are dropped.
    static constexpr std::size_t max_emitters = 64;
    /// The most live particles of one emitter.
    static constexpr std::size_t max_particles_per_emitter = 1024;
    /// The most sound cues between one `update` and the next.
    static constexpr std::size_t max_sounds = 256;
    /// The most script steps of one instance that an `update` runs.
    static constexpr int max_steps_per_update = 256;
    /// The most time that one `update` covers.
    static constexpr float max_seconds_per_update = 2;

    explicit Effects(world::Assets assets, EffectOptions options = {});
    Effects(Effects&&) noexcept;
    Effects& operator=(Effects&&) noexcept;
    /// Leaves its particles in the scene: see `clear`.
    ~Effects();

    /// Advances all effects by `seconds`, the time since the last call. Call it once a frame, after moving
    /// and posing instances.
    void update(Scene& scene, const Position& viewer, float seconds);
    /// The sound cues from the last `update`, and from the calls just before it.
    [[nodiscard]] std::span<const world::SoundCue> sounds() const;

    /// Starts the default animations and scripts of instances: `enliven(scene, streamer.lively_arrivals())`.
    /// These never start twice, and go on through `Scene::set_model` unless it brings another Setup.
    void enliven(Scene& scene, std::span<const Instance> instances);
    /// Starts the default script of an instance that its owner poses, and sets its traits. Call it again to
    /// change them.
    void enliven(Scene& scene, Instance instance, const Traits& traits);

    /// Gives an instance a sequencer, which `update` then advances, poses and runs the hooks of, without root
    /// motion. The result is for `perform` and `loop`, and is valid until the instance is removed or given
    /// another; it is null if the instance is gone.
    world::Sequencer* animate(Scene& scene, Instance instance, world::Sequencer sequencer);
    /// Runs the hooks of a sequencer that someone else advances: `run_hooks(scene, instance,
    /// sequencer.hooks())`.
    void run_hooks(Scene& scene, Instance instance, std::span<const std::shared_ptr<const dat::Hook>> hooks);
    /// Runs one animation hook on an instance.
    void run_hook(Scene& scene, Instance instance, const dat::Hook& hook);

    /// Queues a physics script on an instance.
    void play_script(Scene& scene, Instance instance, Id<dat::PhysicsScript> script);
    /// Plays what its script table has for a server's effect number.
    void play_effect(Scene& scene, Instance instance, std::uint32_t effect, float strength = 1);
    /// Plays what its sound table has for a server's sound type.
    void play_sound(Scene& scene, Instance instance, std::uint32_t sound_type, float volume = 1);

    /// Ends everything, and takes the particles out of the scene.
    void clear(Scene& scene);

    /// The number of instances that it tracks.
    [[nodiscard]] std::size_t instance_count() const;
    /// The number of its particles that are in the scene.
    [[nodiscard]] std::size_t particle_count() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace acdream::scene
