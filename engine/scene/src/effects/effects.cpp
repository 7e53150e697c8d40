#include <acdream/scene/effects.hpp>

#include "effects/instance_effects.hpp"
#include "store/scene_store.hpp"

#include <algorithm>
#include <utility>

namespace acdream::scene {

/// Instances near the viewer are awake, and updated. Each frame polls only a few of the sleeping ones.
class Effects::Impl {
public:
    Impl(world::Assets assets, const EffectOptions& options) : context{std::move(assets), options} {
        context.sounds.reserve(max_sounds);
        last_sounds.reserve(max_sounds);
    }

    /// Finds or creates an instance's effects, and wakes them however far away it is. Null if the instance is
    /// gone.
    InstanceEffects* effects_of(Scene& scene, Instance instance) {
        if (!scene.contains(instance)) return nullptr;
        if (instance.index >= slots_.size()) slots_.resize(instance.index + 1);
        Slot& slot = slots_[instance.index];
        if (!slot.effects) {
            occupied.push_back(instance.index);
        } else if (slot.effects->instance() != instance) {
            std::exchange(slot.effects, nullptr)->end(scene);
        }
        if (!slot.effects) slot.effects = std::make_unique<InstanceEffects>(context, instance);
        wake(instance.index);
        slot.effects->sync_model(scene);
        return slot.effects.get();
    }

    void update(Scene& scene, const Position& viewer, float seconds) {
        const bool jumped = !context.within(viewer, cell_size);
        context.viewer = viewer;
        context.now += seconds;
        poll_sleeping(scene, jumped ? occupied.size() : min_polled + occupied.size() / frames_per_poll);
        std::erase_if(awake_, [&](std::uint32_t index) {
            Slot& slot = slots_[index];
            if (scene.contains(slot.effects->instance())) {
                slot.effects->sync_model(scene);
                slot.effects->update(scene, seconds);
            }
            slot.awake = in_range(scene, slot.effects->instance());
            if (!slot.awake) slot.effects->sleep(scene);
            return !slot.awake;
        });
        pass_on_held_calls();
        last_sounds.swap(context.sounds);
        context.sounds.clear();
    }

    void clear(Scene& scene) {
        for (const std::uint32_t index : occupied) slots_[index].effects->end(scene);
        occupied.clear();
        slots_.clear();
        awake_.clear();
        last_sounds.clear();
        context.sounds.clear();
        context.held_calls.clear();
    }

    EffectContext context;
    std::vector<world::SoundCue> last_sounds;
    std::vector<std::uint32_t> occupied;  // The indices of the slots in use.

private:
    struct Slot {
        std::unique_ptr<InstanceEffects> effects;
        bool awake = false;
    };
    static constexpr std::size_t min_polled = 16;
    static constexpr std::size_t frames_per_poll = 64;

    [[nodiscard]] bool in_range(const Scene& scene, Instance instance) const {
        const detail::InstanceState* state = detail::SceneStore::of(scene).find(instance);
        return state != nullptr &&
               (state->in_sky() || context.within(state->position, context.options.range));
    }

    void wake(std::uint32_t index) {
        if (!std::exchange(slots_[index].awake, true)) awake_.push_back(index);
    }

    /// Polls the next `count` slots: wakes those that have come in range, and frees those whose instance is
    /// gone.
    void poll_sleeping(Scene& scene, std::size_t count) {
        for (count = std::min(count, occupied.size()); count > 0; --count) {
            if (next_polled_ >= occupied.size()) next_polled_ = 0;
            const std::uint32_t index = occupied[next_polled_];
            Slot& slot = slots_[index];
            if (!slot.awake && !scene.contains(slot.effects->instance())) {
                std::exchange(slot.effects, nullptr)->end(scene);
                occupied[next_polled_] = occupied.back();
                occupied.pop_back();
                continue;
            }
            if (!slot.awake && in_range(scene, slot.effects->instance())) wake(index);
            ++next_polled_;
        }
    }

    void pass_on_held_calls() {
        for (const HeldCall& call : context.held_calls) {
            for (const std::uint32_t index : awake_) {
                InstanceEffects& effects = *slots_[index].effects;
                const Traits& traits = effects.traits();
                if (traits.holder == call.holder && traits.holder_part == call.part)
                    effects.play_effect(traits.default_effect, traits.default_effect_strength, context.now);
            }
        }
        context.held_calls.clear();
    }

    std::vector<Slot> slots_;  // By the index of the instance.
    std::vector<std::uint32_t> awake_;
    std::size_t next_polled_ = 0;
};

Effects::Effects(world::Assets assets, EffectOptions options)
    : impl_{std::make_unique<Impl>(std::move(assets), options)} {}
Effects::Effects(Effects&&) noexcept = default;
Effects& Effects::operator=(Effects&&) noexcept = default;
Effects::~Effects() = default;

void Effects::update(Scene& scene, const Position& viewer, float seconds) {
    impl_->update(scene, viewer, seconds > 0 ? std::min(seconds, max_seconds_per_update) : 0);
}

std::span<const world::SoundCue> Effects::sounds() const {
    return impl_->last_sounds;
}

void Effects::enliven(Scene& scene, std::span<const Instance> instances) {
    for (const Instance instance : instances) {
        InstanceEffects* effects = impl_->effects_of(scene, instance);
        if (effects == nullptr) continue;
        effects->use_default_script();
        effects->use_default_animation();
    }
}

void Effects::enliven(Scene& scene, Instance instance, const Traits& traits) {
    InstanceEffects* effects = impl_->effects_of(scene, instance);
    if (effects == nullptr) return;
    effects->set_traits(traits);
    effects->use_default_script();
}

world::Sequencer* Effects::animate(Scene& scene, Instance instance, world::Sequencer sequencer) {
    InstanceEffects* effects = impl_->effects_of(scene, instance);
    return effects != nullptr ? &effects->animate(std::move(sequencer)) : nullptr;
}

void Effects::run_hooks(Scene& scene, Instance instance,
                        std::span<const std::shared_ptr<const dat::Hook>> hooks) {
    for (const auto& passed : hooks) {
        if (passed) run_hook(scene, instance, *passed);
    }
}

void Effects::run_hook(Scene& scene, Instance instance, const dat::Hook& hook) {
    if (InstanceEffects* effects = impl_->effects_of(scene, instance))
        effects->run(scene, hook, impl_->context.now);
}

void Effects::play_script(Scene& scene, Instance instance, Id<dat::PhysicsScript> script) {
    if (InstanceEffects* effects = impl_->effects_of(scene, instance))
        effects->play_script(script, impl_->context.now);
}

void Effects::play_effect(Scene& scene, Instance instance, std::uint32_t effect, float strength) {
    if (InstanceEffects* effects = impl_->effects_of(scene, instance))
        effects->play_effect(effect, strength, impl_->context.now);
}

void Effects::play_sound(Scene& scene, Instance instance, std::uint32_t sound_type, float volume) {
    if (InstanceEffects* effects = impl_->effects_of(scene, instance))
        effects->play_sound(scene, sound_type, volume);
}

void Effects::clear(Scene& scene) {
    impl_->clear(scene);
}

std::size_t Effects::instance_count() const {
    return impl_->occupied.size();
}

std::size_t Effects::particle_count() const {
    return impl_->context.particles_shown;
}

}  // namespace acdream::scene
