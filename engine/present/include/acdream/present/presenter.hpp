#pragma once

#include <acdream/client/state.hpp>
#include <acdream/scene/effects.hpp>

#include <memory>
#include <span>

namespace acdream::present {

struct PresenterOptions {
    /// Shows a chequered box for a model that the dats lack, and a chequered floor under a player whose place
    /// they lack. Retail shows nothing.
    bool placeholders = false;
};

/// Keeps one Scene showing one client's objects, and hands their hooks, scripts and sounds to its Effects.
/// For one thread at a time. Each frame:
///
///     presenter.update(scene, effects, client.state(), client.update(now));
///     effects.update(scene, eye, seconds);
///     for (const auto& cue : effects.sounds()) mixer.play(cue);
class Presenter {
public:
    /// One `update` puts at most this many newly loaded models in the scene.
    static constexpr int max_arrivals_at_once = 32;
    /// So many of an object's effects and sounds wait for its model, and for at most so many seconds.
    static constexpr std::size_t max_waiting = 16;
    static constexpr double max_wait = 2;

    explicit Presenter(const world::Assets& assets, PresenterOptions options = {});
    Presenter(Presenter&&) noexcept;
    Presenter& operator=(Presenter&&) noexcept;
    /// Waits for the jobs that are running. What it added stays in the scene: see `clear`.
    ~Presenter();

    /// Takes the events of every update of the client. It never waits: workers load the models, and an object
    /// keeps its old look until the new one is ready.
    void update(scene::Scene& scene, scene::Effects& effects, const client::State& state,
                std::span<const client::Event> events);
    /// Updates until every model has arrived.
    void finish(scene::Scene& scene, scene::Effects& effects, const client::State& state);
    /// Whether the last update left no model to wait for.
    [[nodiscard]] bool settled() const;
    /// Takes its instances out of the scene, until the next `update`.
    void clear(scene::Scene& scene);

    /// Leaves out one object's body, for a camera that is inside it. `none` shows all.
    void look_from(client::ObjectId object);

    /// Null while it is loading, out of the world, or not in the dats.
    [[nodiscard]] scene::Instance instance_of(client::ObjectId object) const;
    /// For picking. `none` for what the server did not put there.
    [[nodiscard]] client::ObjectId object_of(scene::Instance instance) const;

private:
    class Cast;
    std::unique_ptr<Cast> cast_;
};

}  // namespace acdream::present
