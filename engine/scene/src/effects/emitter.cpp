#include "effects/emitter.hpp"

#include "store/scene_store.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::scene {
namespace {

/// The most seconds of emission that an emitter catches up on after sleeping.
constexpr double max_catch_up = 10;

/// Loads a particle's model, which keeps its first LOD at any distance.
std::shared_ptr<const Model> particle_model(const world::Assets& assets, Id<dat::GfxObj> id) {
    auto whole = load_model(assets, dat::ModelId{id.value});
    if (!whole || !whole->parts.front().shape) return nullptr;
    if (whole->parts.front().shape->levels.size() == 1) return whole;
    Shape shape = *whole->parts.front().shape;
    shape.levels.resize(1);
    shape.levels.front().max_distance = detail::infinity;
    return std::make_shared<const Model>(
        Model{.id = whole->id, .parts = {{.shape = std::make_shared<const Shape>(std::move(shape))}}});
}

double birth_interval(const dat::ParticleEmitter& record) {
    return std::max(retail_tick, record.birthrate);
}

void hide_particle(EffectContext& context, Scene& scene, Particle& particle) {
    if (!particle.instance) return;
    scene.remove(std::exchange(particle.instance, {}));
    --context.particles_shown;
}

}  // namespace

std::shared_ptr<const EmitterTemplate> load_emitter(const world::Assets& assets,
                                                    Id<dat::ParticleEmitter> id) {
    auto kind = assets.shared<EmitterTemplate>(id.value, [&] {
        const auto record = assets.get(id);
        if (!record) return EmitterTemplate{};
        EmitterTemplate made{*record, particle_model(assets, record->hardware_gfx_obj)};
        const auto source = assets.get(record->hardware_gfx_obj);
        // The last of several levels is the one that draws nothing.
        if (const auto table = source ? assets.get(source->degrade) : nullptr;
            table && !table->levels.empty())
            made.range = table->levels[std::max<std::size_t>(table->levels.size(), 2) - 2].max_distance;
        return made;
    });
    return kind->model ? kind : nullptr;
}

Emitter::Emitter(EffectContext& context, std::shared_ptr<const EmitterTemplate> kind,
                 const dat::hook::CreateParticle& hook, double time)
    : template_{std::move(kind)}, slot_{hook.slot}, part_{hook.part}, offset_{unpack(hook.offset.origin)},
      start_{time},
      end_{template_->record.total_seconds > 0 ? time + template_->record.total_seconds : HUGE_VAL},
      next_birth_{time + birth_interval(template_->record)} {
    if (template_->record.emitter_type == dat::EmitterType::per_metre) next_birth_ = time;
    if (context.spare_lists.empty()) return;
    particles_ = std::move(context.spare_lists.back());
    context.spare_lists.pop_back();
}

bool Emitter::update(EffectContext& context, Scene& scene, Instance owner) {
    const detail::InstanceState& state = *detail::SceneStore::of(scene).find(owner);
    const Role role = state.in_sky() ? state.role : Role::object;
    Position source = state.position;
    if (part_ < state.model->parts.size()) source.frame = state.frame_of(part_);
    if (role != Role::object) {
        source.cell = context.viewer.cell;
        source.frame.origin += context.viewer.frame.origin;
    }
    if (role == Role::object && !context.within(state.position, template_->range)) {
        hide(context, scene);
        const auto& record = template_->record;
        const double last_birth =
            record.total_particles > 0 && record.emitter_type == dat::EmitterType::per_second
                ? std::min(end_, start_ + record.total_particles * birth_interval(record))
                : end_;
        return context.now <= last_birth + record.lifespan + std::abs(record.lifespan_random);
    }

    const bool is_new = !block_;
    follow(source);
    if (is_new) {
        particles_.reserve(capacity());
        last_emit_point_ = source.frame.to_outer(offset_);
        for (int i = 0; i < template_->record.initial_particles && particles_.size() < capacity(); ++i)
            emit(context, source.frame, start_);
    }
    if (template_->record.emitter_type == dat::EmitterType::per_second)
        emit_by_time(context, scene, source.frame);
    expire(context, scene, context.now);
    if (template_->record.emitter_type == dat::EmitterType::per_metre)
        emit_by_distance(context, source.frame);
    show(context, scene, source, role);
    return !particles_.empty() || (has_more() && context.now <= end_);
}

void Emitter::hide(EffectContext& context, Scene& scene) {
    for (Particle& particle : particles_) hide_particle(context, scene, particle);
}

void Emitter::destroy(EffectContext& context, Scene& scene) {
    hide(context, scene);
    particles_.clear();
    if (context.spare_lists.size() < Effects::max_emitters)
        context.spare_lists.push_back(std::move(particles_));
}

std::size_t Emitter::capacity() const {
    return std::min(static_cast<std::size_t>(std::max(template_->record.max_particles, 0)),
                    Effects::max_particles_per_emitter);
}

bool Emitter::has_more() const {
    const std::int32_t total = template_->record.total_particles;
    return capacity() > 0 && (total <= 0 || emitted_ < total);
}

void Emitter::follow(const Position& source) {
    const LandblockId block = source.cell.block();
    const LandblockId before = std::exchange(block_, block).value_or(block);
    if (before == block) return;
    last_emit_point_ += block_offset(block, before);
    for (Particle& particle : particles_) particle.spawn_frame.origin += block_offset(block, before);
}

void Emitter::emit(EffectContext& context, const Frame& source, double time) {
    particles_.emplace_back(template_->record, source, offset_, time, context.random);
    ++emitted_;
}

/// Emits the particles that are due. Each has its own birth time, so the frame rate changes nothing.
void Emitter::emit_by_time(EffectContext& context, Scene& scene, const Frame& source) {
    const double interval = birth_interval(template_->record);
    if (const double missed = std::floor((context.now - max_catch_up - next_birth_) / interval); missed > 0) {
        emitted_ += missed;
        next_birth_ += missed * interval;
    }
    while (has_more() && next_birth_ <= std::min(context.now, end_)) {
        if (particles_.size() == capacity()) expire(context, scene, next_birth_);
        if (particles_.size() == capacity()) {
            next_birth_ = std::ranges::min_element(particles_, {}, &Particle::death)->death;
        } else {
            emit(context, source, next_birth_);
            next_birth_ += interval;
        }
    }
}

void Emitter::emit_by_distance(EffectContext& context, const Frame& source) {
    const Vec3 point = source.to_outer(offset_);
    const bool due =
        next_birth_ <= context.now && (point - last_emit_point_).norm() > template_->record.birthrate;
    if (!due || !has_more() || context.now > end_ || particles_.size() == capacity()) return;
    emit(context, source, context.now);
    last_emit_point_ = point;
    next_birth_ = std::max(next_birth_ + retail_tick, context.now);
}

void Emitter::expire(EffectContext& context, Scene& scene, double time) {
    for (std::size_t i = particles_.size(); i-- > 0;) {
        if (particles_[i].death > time) continue;
        hide_particle(context, scene, particles_[i]);
        particles_[i] = particles_.back();
        particles_.pop_back();
    }
}

void Emitter::show(EffectContext& context, Scene& scene, const Position& source, Role role) {
    detail::SceneStore& store = detail::SceneStore::of(scene);
    const dat::ParticleEmitter& record = template_->record;
    for (Particle& particle : particles_) {
        const double age = context.now - particle.birth;
        Position position{source.cell,
                          particle.frame(record.particle_type,
                                         record.parent_local ? source.frame : particle.spawn_frame,
                                         static_cast<float>(age))};
        if (role != Role::object) position.frame.origin -= context.viewer.frame.origin;
        if (!particle.instance) {
            if (context.particles_shown >= context.options.max_particles) continue;
            particle.instance = scene.add(template_->model, position, {.role = role});
            ++context.particles_shown;
        }
        detail::InstanceState* state = store.edit(particle.instance);
        if (state == nullptr) continue;

        // Set directly, so that the particle is placed once instead of three times.
        const auto progress = static_cast<float>(age / (particle.death - particle.birth));
        state->scale = particle.first_scale + (particle.last_scale - particle.first_scale) * progress;
        store.render_data.parts[state->draw_parts.front().part].opacity =
            particle.first_opacity + (particle.last_opacity - particle.first_opacity) * progress;
        if (state->position.cell != position.cell) scene.move(particle.instance, position);
        state->position = position;
        store.update_parts(*state);
    }
}

}  // namespace acdream::scene
