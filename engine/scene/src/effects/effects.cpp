#include <acdream/scene/effects.hpp>

#include "effects/actor.hpp"
#include "stage/stage.hpp"

#include <algorithm>
#include <utility>

namespace acdream::scene {

/// Actors near the viewer are awake, and updated. Each frame looks at only a few of the others.
class Effects::State {
public:
    State(world::Assets assets, const EffectOptions& options) : context{std::move(assets), options} {
        context.sounds.reserve(max_sounds);
        heard.reserve(max_sounds);
    }

    /// Null if the instance is gone. However far away it is, it gets the next update.
    Actor* actor_of(Scene& scene, Instance instance) {
        if (!scene.contains(instance)) return nullptr;
        if (instance.index >= places_.size()) places_.resize(instance.index + 1);
        Place& place = places_[instance.index];
        if (!place.actor) {
            everyone.push_back(instance.index);
        } else if (place.actor->instance() != instance) {
            std::exchange(place.actor, nullptr)->end(scene);
        }
        if (!place.actor) place.actor = std::make_unique<Actor>(context, instance);
        wake(instance.index);
        place.actor->look(scene);
        return place.actor.get();
    }

    void update(Scene& scene, const Position& viewer, float seconds) {
        const bool jumped = !context.within(viewer, cell_size);
        context.viewer = viewer;
        context.now += seconds;
        review(scene, jumped ? everyone.size() : least_reviewed + everyone.size() / frames_per_review);
        std::erase_if(awake_, [&](std::uint32_t index) {
            Place& place = places_[index];
            if (scene.contains(place.actor->instance())) {
                place.actor->look(scene);
                place.actor->update(scene, seconds);
            }
            place.awake = in_range(scene, place.actor->instance());
            if (!place.awake) place.actor->rest(scene);
            return !place.awake;
        });
        pass_on_held_calls();
        heard.swap(context.sounds);
        context.sounds.clear();
    }

    void clear(Scene& scene) {
        for (const std::uint32_t index : everyone) places_[index].actor->end(scene);
        everyone.clear();
        places_.clear();
        awake_.clear();
        heard.clear();
        context.sounds.clear();
        context.held_calls.clear();
    }

    EffectContext context;
    std::vector<world::SoundCue> heard;
    std::vector<std::uint32_t> everyone;  // The places that have an actor.

private:
    struct Place {
        std::unique_ptr<Actor> actor;
        bool awake = false;
    };
    static constexpr std::size_t least_reviewed = 16;
    static constexpr std::size_t frames_per_review = 64;

    [[nodiscard]] bool in_range(const Scene& scene, Instance instance) const {
        const detail::Member* member = detail::Stage::of(scene).find(instance);
        return member != nullptr &&
               (member->in_sky() || context.within(member->position, context.options.range));
    }

    void wake(std::uint32_t index) {
        if (!std::exchange(places_[index].awake, true)) awake_.push_back(index);
    }

    /// Of the next `count` actors, wakes those that have come in range and forgets those that are gone.
    void review(Scene& scene, std::size_t count) {
        for (count = std::min(count, everyone.size()); count > 0; --count) {
            if (reviewed_ >= everyone.size()) reviewed_ = 0;
            const std::uint32_t index = everyone[reviewed_];
            Place& place = places_[index];
            if (!place.awake && !scene.contains(place.actor->instance())) {
                std::exchange(place.actor, nullptr)->end(scene);
                everyone[reviewed_] = everyone.back();
                everyone.pop_back();
                continue;
            }
            if (!place.awake && in_range(scene, place.actor->instance())) wake(index);
            ++reviewed_;
        }
    }

    void pass_on_held_calls() {
        for (const HeldCall& call : context.held_calls) {
            for (const std::uint32_t index : awake_) {
                Actor& actor = *places_[index].actor;
                const Traits& traits = actor.traits();
                if (traits.holder == call.holder && traits.holder_part == call.part)
                    actor.play_effect(traits.default_effect, traits.default_effect_strength, context.now);
            }
        }
        context.held_calls.clear();
    }

    std::vector<Place> places_;  // By the index of the instance.
    std::vector<std::uint32_t> awake_;
    std::size_t reviewed_ = 0;
};

Effects::Effects(world::Assets assets, EffectOptions options)
    : state_{std::make_unique<State>(std::move(assets), options)} {}
Effects::Effects(Effects&&) noexcept = default;
Effects& Effects::operator=(Effects&&) noexcept = default;
Effects::~Effects() = default;

void Effects::update(Scene& scene, const Position& viewer, float seconds) {
    state_->update(scene, viewer, seconds > 0 ? std::min(seconds, max_seconds_at_once) : 0);
}

std::span<const world::SoundCue> Effects::sounds() const {
    return state_->heard;
}

void Effects::enliven(Scene& scene, std::span<const Instance> instances) {
    for (const Instance instance : instances) {
        Actor* actor = state_->actor_of(scene, instance);
        if (actor == nullptr) continue;
        actor->use_default_script();
        actor->use_default_animation();
    }
}

void Effects::enliven(Scene& scene, Instance instance, const Traits& traits) {
    Actor* actor = state_->actor_of(scene, instance);
    if (actor == nullptr) return;
    actor->set_traits(traits);
    actor->use_default_script();
}

world::Sequencer* Effects::animate(Scene& scene, Instance instance, world::Sequencer sequencer) {
    Actor* actor = state_->actor_of(scene, instance);
    return actor != nullptr ? &actor->animate(std::move(sequencer)) : nullptr;
}

void Effects::run_hooks(Scene& scene, Instance instance,
                        std::span<const std::shared_ptr<const dat::Hook>> hooks) {
    for (const auto& passed : hooks) {
        if (passed) run_hook(scene, instance, *passed);
    }
}

void Effects::run_hook(Scene& scene, Instance instance, const dat::Hook& hook) {
    if (Actor* actor = state_->actor_of(scene, instance)) actor->run(scene, hook, state_->context.now);
}

void Effects::play_script(Scene& scene, Instance instance, Id<dat::PhysicsScript> script) {
    if (Actor* actor = state_->actor_of(scene, instance)) actor->play_script(script, state_->context.now);
}

void Effects::play_effect(Scene& scene, Instance instance, std::uint32_t effect, float strength) {
    if (Actor* actor = state_->actor_of(scene, instance))
        actor->play_effect(effect, strength, state_->context.now);
}

void Effects::play_sound(Scene& scene, Instance instance, std::uint32_t sound_type, float volume) {
    if (Actor* actor = state_->actor_of(scene, instance)) actor->play_sound(scene, sound_type, volume);
}

void Effects::clear(Scene& scene) {
    state_->clear(scene);
}

std::size_t Effects::instance_count() const {
    return state_->everyone.size();
}

std::size_t Effects::particle_count() const {
    return state_->context.particles_shown;
}

}  // namespace acdream::scene
