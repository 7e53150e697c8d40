#pragma once

#include <acdream/dat/effect.hpp>
#include <acdream/scene/scene.hpp>
#include <acdream/world/sequencer.hpp>
#include <acdream/world/sound_cue.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace acdream::scene {

struct EffectOptions {
    std::size_t max_particles = 16384;  ///< In the scene at once. Any more wait unseen for room.
    float range = 192;                  ///< Metres from the viewer beyond which an instance rests.
    std::uint32_t seed = 0;
};

/// What a server says of an object. A table left at 0 is its Setup's.
struct Traits {
    Id<dat::SoundTable> sound_table;
    Id<dat::PhysicsScriptTable> script_table;
    std::uint32_t default_effect = 0;  ///< What a DefaultScript hook plays from the script table.
    float default_effect_strength = 0;
    float translucency = 0;  ///< Hooks can raise it, but not lower it.
    bool hidden = false;     ///< Its particles still show.
    Instance holder;         ///< What carries it, whose DefaultScriptPart hooks then reach it.
    std::uint32_t holder_part = 0;
};

/// Brings one Scene's instances to life: their standing animations, hooks, physics scripts and particles.
/// It takes over the finishes of an instance that it is told about, and forgets one that has been removed.
class Effects {
public:
    /// For each instance. What would go beyond is dropped.
    static constexpr std::size_t max_scripts = 64;
    static constexpr std::size_t max_emitters = 64;
    static constexpr std::size_t max_particles_of_emitter = 1024;
    /// Between one `update` and the next.
    static constexpr std::size_t max_sounds = 256;
    /// One `update` runs at most this many of an instance's script steps, and covers at most this long.
    static constexpr int max_steps_at_once = 256;
    static constexpr float max_seconds_at_once = 2;

    explicit Effects(world::Assets assets, EffectOptions options = {});
    Effects(Effects&&) noexcept;
    Effects& operator=(Effects&&) noexcept;
    /// Its particles stay in the scene: see `clear`.
    ~Effects();

    /// Call it once a frame, after moving and posing instances. `seconds` is the time since the last call.
    void update(Scene& scene, const Position& viewer, float seconds);
    /// What the last `update`, and the calls before it, made heard.
    [[nodiscard]] std::span<const world::SoundCue> sounds() const;

    /// Starts their Setups' default animations and scripts: `enliven(scene, streamer.lively_arrivals())`.
    /// These never start twice, and go on through `Scene::set_model` unless it brings another Setup.
    void enliven(Scene& scene, std::span<const Instance> instances);
    /// The same for an object that its owner poses, so without the animation. Call again to change traits.
    void enliven(Scene& scene, Instance instance, const Traits& traits);

    /// Hands over a sequencer, which `update` then advances, shows and runs the hooks of, without root
    /// motion. The result is for `perform` and `loop`, and lasts until the instance is removed or given
    /// another; it is null if the instance is gone.
    world::Sequencer* animate(Scene& scene, Instance instance, world::Sequencer sequencer);
    /// For a sequencer that someone else advances: `run_hooks(scene, figure, sequencer.hooks())`.
    void run_hooks(Scene& scene, Instance instance, std::span<const std::shared_ptr<const dat::Hook>> hooks);
    void run_hook(Scene& scene, Instance instance, const dat::Hook& hook);

    void play_script(Scene& scene, Instance instance, Id<dat::PhysicsScript> script);
    /// Plays what its script table has for a server's effect number.
    void play_effect(Scene& scene, Instance instance, std::uint32_t effect, float strength = 1);
    /// Plays what its sound table has for a server's sound type.
    void play_sound(Scene& scene, Instance instance, std::uint32_t sound_type, float volume = 1);

    /// Ends everything, and takes the particles out of the scene.
    void clear(Scene& scene);

    [[nodiscard]] std::size_t instance_count() const;
    [[nodiscard]] std::size_t particle_count() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace acdream::scene
