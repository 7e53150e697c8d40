#include <acdream/present/presenter.hpp>
#include <acdream/world/job_queue.hpp>

#include "figure.hpp"
#include "placeholders.hpp"

#include <algorithm>
#include <utility>

namespace acdream::present {

using client::ObjectId;

/// A figure for each object that is in the world or in a hand.
class Presenter::Cast {
public:
    Cast(const world::Assets& assets, PresenterOptions options)
        : jobs{assets}, options_{options}, assets_{assets}, cells_{assets} {}

    void update(scene::Scene& scene, scene::Effects& effects, const client::State& state,
                std::span<const client::Event> events) {
        const auto seconds = static_cast<float>(std::max(state.time - std::exchange(time_, state.time), 0.0));
        if (!assets_.changed_blocks(changes_seen_).empty()) cells_ = world::CellSearch{assets_};
        const Show show{
            scene, effects, cells_, state, seconds, looked_from, options_.placeholders ? &assets_ : nullptr};
        for (const client::Event& event : events) note_new_look(event);
        call_roll(show);
        take_deliveries(show);
        place(show);
        if (options_.placeholders) floor.update(assets_, scene, state);
        for (const client::Event& event : events) {
            if (Figure* figure = find(performer_of(event))) figure->play(show, event);
        }
    }

    [[nodiscard]] Figure* find(ObjectId id) {
        const auto found = figures.find(id);
        return found == figures.end() ? nullptr : &found->second;
    }

    world::JobQueue<ModelJob> jobs;
    std::unordered_map<ObjectId, Figure> figures;
    PlaceholderFloor floor;
    ObjectId looked_from{};

private:
    static bool in_view(const client::Object& object) {
        return object.position || object.parent != ObjectId::none;
    }

    static ObjectId performer_of(const client::Event& event) {
        if (const auto* fired = std::get_if<client::event::HookFired>(&event)) return fired->object;
        if (const auto* effect = std::get_if<client::event::Effect>(&event)) return effect->object;
        if (const auto* sound = std::get_if<client::event::Sound>(&event)) return sound->object;
        return ObjectId::none;
    }

    /// One that is described afresh keeps its figure, and so does not blink.
    void note_new_look(const client::Event& event) {
        using client::event::ObjectChanged;
        Figure* figure = nullptr;
        if (const auto* added = std::get_if<client::event::ObjectAdded>(&event)) figure = find(added->object);
        if (const auto* changed = std::get_if<ObjectChanged>(&event);
            changed != nullptr && changed->what == ObjectChanged::What::look)
            figure = find(changed->object);
        if (figure != nullptr) figure->outdated = true;
    }

    void call_roll(const Show& show) {
        for (auto member = figures.begin(); member != figures.end();) {
            if (const client::Object* object = show.state.find(member->first);
                object != nullptr && in_view(*object)) {
                ++member;
            } else {
                member->second.leave(show.scene);
                member = figures.erase(member);
            }
        }
        for (const auto& [id, object] : show.state.objects) {
            if (!in_view(object)) continue;
            // One order at a time: a look that keeps changing must neither starve nor flood the workers.
            Figure& figure = figures[id];
            if (figure.order || !std::exchange(figure.outdated, false)) continue;
            figure.order = std::make_shared<const client::Look>(object.look);
            jobs.post({id, figure.order, object.is(client::ItemType::creature), options_.placeholders});
        }
    }

    void take_deliveries(const Show& show) {
        for (int applied = 0; applied < max_arrivals_at_once;) {
            auto job = jobs.poll();
            if (!job) return;
            Figure* figure = find(job->object);
            if (figure == nullptr || !figure->order || figure->order != job->request.lock()) continue;
            figure->dress(show, std::move(job->result));
            ++applied;
        }
    }

    /// Holders come first.
    void place(const Show& show) {
        for (auto& [id, figure] : figures) figure.stand(show, *show.state.find(id));
        for (auto& [id, figure] : figures) {
            const client::Object& object = *show.state.find(id);
            if (object.position) continue;
            const client::Object* holder = show.state.find(object.parent);
            figure.hang(show, object, holder != nullptr && holder->position ? find(object.parent) : nullptr);
        }
    }

    PresenterOptions options_;
    world::Assets assets_;
    std::size_t changes_seen_ = 0;
    world::CellSearch cells_;
    double time_ = 0;
};

Presenter::Presenter(const world::Assets& assets, PresenterOptions options)
    : cast_{std::make_unique<Cast>(assets, options)} {}
Presenter::Presenter(Presenter&&) noexcept = default;
Presenter& Presenter::operator=(Presenter&&) noexcept = default;
Presenter::~Presenter() = default;

void Presenter::update(scene::Scene& scene, scene::Effects& effects, const client::State& state,
                       std::span<const client::Event> events) {
    cast_->update(scene, effects, state, events);
}

void Presenter::finish(scene::Scene& scene, scene::Effects& effects, const client::State& state) {
    do {
        cast_->jobs.wait();
        update(scene, effects, state, {});
    } while (!settled());
}

bool Presenter::settled() const {
    return std::ranges::none_of(
        cast_->figures, [](const auto& member) { return member.second.order || member.second.outdated; });
}

void Presenter::clear(scene::Scene& scene) {
    for (auto& [id, figure] : cast_->figures) figure.leave(scene);
    cast_->figures.clear();
    cast_->floor.leave(scene);
}

void Presenter::look_from(ObjectId object) {
    cast_->looked_from = object;
}

scene::Instance Presenter::instance_of(ObjectId object) const {
    const Figure* figure = cast_->find(object);
    return figure != nullptr ? figure->instance() : scene::Instance{};
}

ObjectId Presenter::object_of(scene::Instance instance) const {
    for (const auto& [id, figure] : cast_->figures) {
        if (instance && figure.instance() == instance) return id;
    }
    return ObjectId::none;
}

}  // namespace acdream::present
