#include "effects/actor.hpp"

#include "looks/shape.hpp"
#include "stage/stage.hpp"

#include <acdream/scene/pose.hpp>

#include <acdream/world/detail/cue_choice.hpp>

#include <algorithm>
#include <utility>

namespace acdream::scene {

namespace hook = dat::hook;

/// Visits a hook's action.
struct Actor::HookRunner {
    using Property = Fades::Property;

    Actor& actor;
    Scene& scene;
    const dat::Hook& whole;
    double time;
    EffectContext& context = *actor.context_;

    // These are for physics and the game.
    void operator()(hook::Nothing) const {}
    void operator()(const hook::Attack&) const {}
    void operator()(hook::AnimationDone) const {}
    void operator()(hook::Ethereal) const {}

    void operator()(hook::Sound) const { sound(nullptr); }
    void operator()(const hook::TweakedSound&) const { sound(nullptr); }
    void operator()(hook::TableSound) const { sound(actor.sound_table().get()); }

    void operator()(const hook::Transparent& it) const {
        fade(Property::translucency, hook::whole_object, it);
    }
    void operator()(const hook::Luminous& it) const { fade(Property::luminosity, hook::whole_object, it); }
    void operator()(const hook::Diffuse& it) const { fade(Property::diffuse, hook::whole_object, it); }
    void operator()(const hook::TransparentPart& it) const { fade(Property::translucency, it.part, it); }
    void operator()(const hook::LuminousPart& it) const { fade(Property::luminosity, it.part, it); }
    void operator()(const hook::DiffusePart& it) const { fade(Property::diffuse, it.part, it); }
    void operator()(hook::NoDraw it) const { actor.fades_.set_no_draw(it.hidden); }
    void operator()(hook::TextureVelocity it) const {
        actor.fades_.scroll(hook::whole_object, {it.u_speed, it.v_speed});
    }
    void operator()(const hook::TextureVelocityPart& it) const {
        actor.fades_.scroll(it.part, {it.u_speed, it.v_speed});
    }
    void operator()(hook::SetLight it) const { scene.set_lights(actor.instance_, it.lights_on); }
    void operator()(const hook::SetOmega& it) const {
        if (unpack(it.omega).allFinite()) actor.omega_ = unpack(it.omega);
    }
    void operator()(hook::Scale it) const {
        const float present = actor.scale_ ? actor.scale_->at(time) : member().total_scale();
        if (std::isfinite(it.end)) actor.scale_ = Ramp{present, it.end, time, it.time};
    }
    void operator()(hook::ReplaceObject it) const {
        const Model& model = *member().model;
        if (it.part >= model.parts.size() || !can_replace_part(context.assets, it.gfx_obj)) return;
        auto shape = load_shape(context.assets, it.gfx_obj, {});
        if (shape == model.parts[it.part].shape) return;
        auto changed = std::make_shared<Model>(model);
        changed->parts[it.part].shape = std::move(shape);
        scene.set_model(actor.instance_, std::move(changed));
    }

    void operator()(const hook::CreateParticle& it) const {
        (*this)(hook::DestroyParticle{it.slot});
        if (actor.emitters_.size() >= Effects::max_emitters) return;
        if (auto kind = load_emitter(context.assets, it.emitter))
            actor.emitters_.emplace_back(context, std::move(kind), it, time);
    }
    void operator()(const hook::CreateBlockingParticle& it) const {
        if (in_slot(it.slot) == actor.emitters_.end()) (*this)(static_cast<const hook::CreateParticle&>(it));
    }
    void operator()(hook::StopParticle it) const {
        if (const auto found = in_slot(it.slot); found != actor.emitters_.end()) found->stop(time);
    }
    void operator()(hook::DestroyParticle it) const {
        const auto found = in_slot(it.slot);
        if (found == actor.emitters_.end()) return;
        found->destroy(context, scene);
        actor.emitters_.erase(found);
    }

    void operator()(hook::DefaultScript) const {
        actor.play_effect(actor.traits_.default_effect, actor.traits_.default_effect_strength, time);
    }
    void operator()(hook::DefaultScriptPart it) const {
        if (context.held_calls.size() < Effects::max_scripts)
            context.held_calls.push_back({actor.instance_, it.part});
    }
    /// The pause is the longest wait.
    void operator()(hook::CallScript it) const {
        if (it.pause >= world::tolerance) {
            actor.scripts_.play_later(it.script, time + random_between(context.random, 0, it.pause));
        } else {
            actor.play_script(it.script, time);
        }
    }

    [[nodiscard]] const detail::Member& member() const {
        return *detail::Stage::of(scene).find(actor.instance_);
    }
    /// Slot 0 names no emitter.
    [[nodiscard]] std::vector<Emitter>::iterator in_slot(std::uint32_t slot) const {
        return slot == 0 ? actor.emitters_.end() : std::ranges::find(actor.emitters_, slot, &Emitter::slot);
    }
    void fade(Property property, std::uint32_t part, const auto& it) const {
        actor.fades_.fade(property, part, {it.start, it.end, time, it.time});
    }
    void sound(const dat::SoundTable* table) const {
        if (context.now - time < Effects::max_seconds_at_once)
            actor.sound(world::hook_cue(whole, table, actor.heard_at(scene), context.random));
    }
};

void Actor::look(Scene& scene) {
    const Model& model = *detail::Stage::of(scene).find(instance_)->model;
    fades_.set_part_count(model.parts.size());
    if (model.setup == setup_) return;
    if (std::exchange(setup_, model.setup)) end(scene);
    if (setup_ && uses_default_script_) play_script(setup_->default_script, context_->now);
    if (uses_default_animation_) start_default_animation();
}

void Actor::set_traits(const Traits& traits) {
    traits_ = traits;
    fades_.set_opacity(traits.hidden ? 0 : std::min(1.0F, 1 - traits.translucency));
}

void Actor::use_default_script() {
    if (!std::exchange(uses_default_script_, true) && setup_)
        play_script(setup_->default_script, context_->now);
}

void Actor::use_default_animation() {
    if (!sequencer_ && !std::exchange(uses_default_animation_, true)) start_default_animation();
}

void Actor::start_default_animation() {
    sequencer_.reset();
    omega_ = Vec3::Zero();
    if (setup_ && setup_->default_animation)
        sequencer_.emplace(context_->assets).loop({setup_->default_animation});
}

world::Sequencer& Actor::animate(world::Sequencer sequencer) {
    uses_default_animation_ = false;
    omega_ = Vec3::Zero();
    return sequencer_.emplace(std::move(sequencer));
}

void Actor::run(Scene& scene, const dat::Hook& hook, double time) {
    std::visit(HookRunner{*this, scene, hook, time}, hook.action);
}

void Actor::play_script(Id<dat::PhysicsScript> script, double time) {
    scripts_.play(*context_, script, time);
}

void Actor::play_effect(std::uint32_t effect, float intensity, double time) {
    const auto table = context_->assets.get(traits_.script_table || !setup_ ? traits_.script_table
                                                                            : setup_->default_script_table);
    const auto* choices = table ? table->scripts.find(effect) : nullptr;
    if (choices == nullptr) return;
    const auto choice =
        std::ranges::find_if(*choices, [&](const dat::ScriptChoice& it) { return it.modifier >= intensity; });
    if (choice != choices->end()) play_script(choice->script, time);
}

void Actor::play_sound(const Scene& scene, std::uint32_t sound_type, float volume) {
    const auto table = sound_table();
    auto cue = table ? world::table_cue(*table, sound_type, heard_at(scene), context_->random) : std::nullopt;
    if (cue) cue->volume = volume;
    sound(cue);
}

void Actor::update(Scene& scene, float seconds) {
    if (sequencer_) advance_animation(scene, seconds);
    for (int steps = 0; steps < Effects::max_steps_at_once; ++steps) {
        const auto step = scripts_.next(*context_);
        if (!step) break;
        run(scene, *step->hook, step->time);
    }
    if (scale_) {
        scene.set_scale(instance_, scale_->at(context_->now) / scene.model(instance_)->scale);
        if (scale_->over(context_->now)) scale_.reset();
    }
    fades_.update(scene, instance_, context_->now, seconds);
    for (auto emitter = emitters_.begin(); emitter != emitters_.end();) {
        if (emitter->update(*context_, scene, instance_)) {
            ++emitter;
        } else {
            emitter->destroy(*context_, scene);
            emitter = emitters_.erase(emitter);
        }
    }
}

void Actor::advance_animation(Scene& scene, float seconds) {
    sequencer_->advance(seconds);
    if (omega_ != Vec3::Zero()) {
        // Not by `Scene::move`, which would have to be told its other cells.
        detail::Stage& stage = detail::Stage::of(scene);
        detail::Member& member = *stage.edit(instance_);
        Quat& rotation = member.position.frame.rotation;
        rotation = (world::spun(omega_ * static_cast<float>(seconds / retail_tick)) * rotation).normalized();
        stage.shift(member);
    }
    show_pose(scene, instance_, sequencer_->pose());
    for (const auto& passed : sequencer_->hooks()) run(scene, *passed, context_->now);
}

void Actor::rest(Scene& scene) {
    for (Emitter& emitter : emitters_) emitter.hide(*context_, scene);
}

void Actor::end(Scene& scene) {
    for (Emitter& emitter : emitters_) emitter.destroy(*context_, scene);
    emitters_.clear();
    scripts_.clear();
}

std::shared_ptr<const dat::SoundTable> Actor::sound_table() const {
    return context_->assets.get(traits_.sound_table || !setup_ ? traits_.sound_table
                                                               : setup_->default_sound_table);
}

Position Actor::heard_at(const Scene& scene) const {
    const detail::Member& member = *detail::Stage::of(scene).find(instance_);
    return member.in_sky() ? Position{} : member.position;
}

void Actor::sound(const std::optional<world::SoundCue>& cue) {
    if (!cue || context_->sounds.size() >= Effects::max_sounds) return;
    // The sky's sounds have no cell. They do not reach a dungeon that shares its landblock with land.
    if (const CellId listener = context_->viewer.cell; !cue->position.cell && listener.indoors()) {
        const auto record = context_->assets.env_cell(listener);
        if (record && (record->flags & dat::EnvCell::seen_outside) == 0) return;
    }
    context_->sounds.push_back(*cue);
}

}  // namespace acdream::scene
