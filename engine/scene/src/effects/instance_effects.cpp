#include "effects/instance_effects.hpp"

#include "models/shape.hpp"
#include "store/scene_store.hpp"

#include <acdream/scene/pose.hpp>

#include <acdream/world/detail/cue_choice.hpp>

#include <algorithm>
#include <utility>

namespace acdream::scene {

namespace hook = dat::hook;

/// A visitor that runs one hook's action.
struct InstanceEffects::HookRunner {
    using Property = MaterialAnimator::Property;

    InstanceEffects& effects;
    Scene& scene;
    const dat::Hook& whole;
    double time;
    EffectContext& context = *effects.context_;

    // These are for physics and the game.
    void operator()(hook::Nothing) const {}
    void operator()(const hook::Attack&) const {}
    void operator()(hook::AnimationDone) const {}
    void operator()(hook::Ethereal) const {}

    void operator()(hook::Sound) const { sound(nullptr); }
    void operator()(const hook::TweakedSound&) const { sound(nullptr); }
    void operator()(hook::TableSound) const { sound(effects.sound_table().get()); }

    void operator()(const hook::Transparent& it) const {
        fade(Property::translucency, hook::whole_object, it);
    }
    void operator()(const hook::Luminous& it) const { fade(Property::luminosity, hook::whole_object, it); }
    void operator()(const hook::Diffuse& it) const { fade(Property::diffuse, hook::whole_object, it); }
    void operator()(const hook::TransparentPart& it) const { fade(Property::translucency, it.part, it); }
    void operator()(const hook::LuminousPart& it) const { fade(Property::luminosity, it.part, it); }
    void operator()(const hook::DiffusePart& it) const { fade(Property::diffuse, it.part, it); }
    void operator()(hook::NoDraw it) const { effects.materials_.set_no_draw(it.hidden); }
    void operator()(hook::TextureVelocity it) const {
        effects.materials_.scroll(hook::whole_object, {it.u_speed, it.v_speed});
    }
    void operator()(const hook::TextureVelocityPart& it) const {
        effects.materials_.scroll(it.part, {it.u_speed, it.v_speed});
    }
    void operator()(hook::SetLight it) const { scene.set_lights(effects.instance_, it.lights_on); }
    void operator()(const hook::SetOmega& it) const {
        if (unpack(it.omega).allFinite()) effects.omega_ = unpack(it.omega);
    }
    void operator()(hook::Scale it) const {
        const float present = effects.scale_ ? effects.scale_->at(time) : state().total_scale();
        if (std::isfinite(it.end)) effects.scale_ = Ramp{present, it.end, time, it.time};
    }
    void operator()(hook::ReplaceObject it) const {
        const Model& model = *state().model;
        if (it.part >= model.parts.size() || !can_replace_part(context.assets, it.gfx_obj)) return;
        auto shape = load_shape(context.assets, it.gfx_obj, {});
        if (shape == model.parts[it.part].shape) return;
        auto changed = std::make_shared<Model>(model);
        changed->parts[it.part].shape = std::move(shape);
        scene.set_model(effects.instance_, std::move(changed));
    }

    void operator()(const hook::CreateParticle& it) const {
        (*this)(hook::DestroyParticle{it.slot});
        if (effects.emitters_.size() >= Effects::max_emitters) return;
        if (auto kind = load_emitter(context.assets, it.emitter))
            effects.emitters_.emplace_back(context, std::move(kind), it, time);
    }
    void operator()(const hook::CreateBlockingParticle& it) const {
        if (in_slot(it.slot) == effects.emitters_.end())
            (*this)(static_cast<const hook::CreateParticle&>(it));
    }
    void operator()(hook::StopParticle it) const {
        if (const auto found = in_slot(it.slot); found != effects.emitters_.end()) found->stop(time);
    }
    void operator()(hook::DestroyParticle it) const {
        const auto found = in_slot(it.slot);
        if (found == effects.emitters_.end()) return;
        found->destroy(context, scene);
        effects.emitters_.erase(found);
    }

    void operator()(hook::DefaultScript) const {
        effects.play_effect(effects.traits_.default_effect, effects.traits_.default_effect_strength, time);
    }
    void operator()(hook::DefaultScriptPart it) const {
        if (context.held_calls.size() < Effects::max_scripts)
            context.held_calls.push_back({effects.instance_, it.part});
    }
    /// Plays another script, after a random delay of up to the hook's pause.
    void operator()(hook::CallScript it) const {
        if (it.pause >= world::tolerance) {
            effects.scripts_.play_later(it.script, time + random_between(context.random, 0, it.pause));
        } else {
            effects.play_script(it.script, time);
        }
    }

    [[nodiscard]] const detail::InstanceState& state() const {
        return *detail::SceneStore::of(scene).find(effects.instance_);
    }
    /// Finds the emitter in a slot. Slot 0 names none.
    [[nodiscard]] std::vector<Emitter>::iterator in_slot(std::uint32_t slot) const {
        return slot == 0 ? effects.emitters_.end()
                         : std::ranges::find(effects.emitters_, slot, &Emitter::slot);
    }
    void fade(Property property, std::uint32_t part, const auto& it) const {
        effects.materials_.fade(property, part, {it.start, it.end, time, it.time});
    }
    void sound(const dat::SoundTable* table) const {
        if (context.now - time < Effects::max_seconds_per_update)
            effects.sound(world::hook_cue(whole, table, effects.sound_position(scene), context.random));
    }
};

void InstanceEffects::sync_model(Scene& scene) {
    const Model& model = *detail::SceneStore::of(scene).find(instance_)->model;
    materials_.set_part_count(model.parts.size());
    if (model.setup == setup_) return;
    if (std::exchange(setup_, model.setup)) end(scene);
    if (setup_ && uses_default_script_) play_script(setup_->default_script, context_->now);
    if (uses_default_animation_) start_default_animation();
}

void InstanceEffects::set_traits(const Traits& traits) {
    traits_ = traits;
    materials_.set_opacity(traits.hidden ? 0 : std::min(1.0F, 1 - traits.translucency));
}

void InstanceEffects::use_default_script() {
    if (!std::exchange(uses_default_script_, true) && setup_)
        play_script(setup_->default_script, context_->now);
}

void InstanceEffects::use_default_animation() {
    if (!sequencer_ && !std::exchange(uses_default_animation_, true)) start_default_animation();
}

void InstanceEffects::start_default_animation() {
    sequencer_.reset();
    omega_ = Vec3::Zero();
    if (setup_ && setup_->default_animation)
        sequencer_.emplace(context_->assets).loop({setup_->default_animation});
}

world::Sequencer& InstanceEffects::animate(world::Sequencer sequencer) {
    uses_default_animation_ = false;
    omega_ = Vec3::Zero();
    return sequencer_.emplace(std::move(sequencer));
}

void InstanceEffects::run(Scene& scene, const dat::Hook& hook, double time) {
    std::visit(HookRunner{*this, scene, hook, time}, hook.action);
}

void InstanceEffects::play_script(Id<dat::PhysicsScript> script, double time) {
    scripts_.play(*context_, script, time);
}

void InstanceEffects::play_effect(std::uint32_t effect, float intensity, double time) {
    const auto table = context_->assets.get(traits_.script_table || !setup_ ? traits_.script_table
                                                                            : setup_->default_script_table);
    const auto* choices = table ? table->scripts.find(effect) : nullptr;
    if (choices == nullptr) return;
    const auto choice =
        std::ranges::find_if(*choices, [&](const dat::ScriptChoice& it) { return it.modifier >= intensity; });
    if (choice != choices->end()) play_script(choice->script, time);
}

void InstanceEffects::play_sound(const Scene& scene, std::uint32_t sound_type, float volume) {
    const auto table = sound_table();
    auto cue =
        table ? world::table_cue(*table, sound_type, sound_position(scene), context_->random) : std::nullopt;
    if (cue) cue->volume = volume;
    sound(cue);
}

void InstanceEffects::update(Scene& scene, float seconds) {
    if (sequencer_) advance_animation(scene, seconds);
    for (int steps = 0; steps < Effects::max_steps_per_update; ++steps) {
        const auto step = scripts_.next(*context_);
        if (!step) break;
        run(scene, *step->hook, step->time);
    }
    if (scale_) {
        scene.set_scale(instance_, scale_->at(context_->now) / scene.model(instance_)->scale);
        if (scale_->over(context_->now)) scale_.reset();
    }
    materials_.update(scene, instance_, context_->now, seconds);
    for (auto emitter = emitters_.begin(); emitter != emitters_.end();) {
        if (emitter->update(*context_, scene, instance_)) {
            ++emitter;
        } else {
            emitter->destroy(*context_, scene);
            emitter = emitters_.erase(emitter);
        }
    }
}

void InstanceEffects::advance_animation(Scene& scene, float seconds) {
    sequencer_->advance(seconds);
    if (omega_ != Vec3::Zero()) {
        // Not by `Scene::move`, which would have to be told its other cells.
        detail::SceneStore& store = detail::SceneStore::of(scene);
        detail::InstanceState& state = *store.edit(instance_);
        Quat& rotation = state.position.frame.rotation;
        rotation =
            (world::from_rotation_vector(omega_ * static_cast<float>(seconds / retail_tick)) * rotation)
                .normalized();
        store.update_transforms(state);
    }
    show_pose(scene, instance_, sequencer_->pose());
    for (const auto& passed : sequencer_->hooks()) run(scene, *passed, context_->now);
}

void InstanceEffects::sleep(Scene& scene) {
    for (Emitter& emitter : emitters_) emitter.hide(*context_, scene);
}

void InstanceEffects::end(Scene& scene) {
    for (Emitter& emitter : emitters_) emitter.destroy(*context_, scene);
    emitters_.clear();
    scripts_.clear();
}

std::shared_ptr<const dat::SoundTable> InstanceEffects::sound_table() const {
    return context_->assets.get(traits_.sound_table || !setup_ ? traits_.sound_table
                                                               : setup_->default_sound_table);
}

Position InstanceEffects::sound_position(const Scene& scene) const {
    const detail::InstanceState& state = *detail::SceneStore::of(scene).find(instance_);
    return state.in_sky() ? Position{} : state.position;
}

void InstanceEffects::sound(const std::optional<world::SoundCue>& cue) {
    if (!cue || context_->sounds.size() >= Effects::max_sounds) return;
    // The sky's sounds have no cell. They are not heard in a dungeon that shares its landblock with terrain.
    if (const CellId listener = context_->viewer.cell; !cue->position.cell && listener.indoors()) {
        const auto record = context_->assets.env_cell(listener);
        if (record && (record->flags & dat::EnvCell::seen_outside) == 0) return;
    }
    context_->sounds.push_back(*cue);
}

}  // namespace acdream::scene
