#pragma once

#include "model_job.hpp"

#include <acdream/client/state.hpp>
#include <acdream/scene/effects.hpp>
#include <acdream/world/cells.hpp>

namespace acdream::present {

/// What every figure works with during one update.
struct Show {
    scene::Scene& scene;
    scene::Effects& effects;
    world::CellSearch& cells;
    const client::State& state;
    float seconds = 0;  ///< Since the last.
    client::ObjectId looked_from{};
    const world::Assets* rooms = nullptr;  ///< If set, what is in a room that they lack is shown outdoors.
};

/// One object in the scene, or on its way there.
class Figure {
public:
    void dress(const Show& show, LoadedModel costume);
    /// Follows an object that is in the world.
    void stand(const Show& show, const client::Object& object);
    /// Follows the part of `holder` that holds it. Null if the holder is not shown.
    void hang(const Show& show, const client::Object& object, const Figure* holder);
    /// Plays a hook, an effect or a sound, now or when the figure has appeared.
    void play(const Show& show, const client::Event& event);
    void leave(scene::Scene& scene);

    [[nodiscard]] scene::Instance instance() const { return instance_; }

    ModelRequest order;    ///< Of the costume that it waits for.
    bool outdated = true;  ///< The object's look has changed since the last order.

private:
    struct Waiting {
        double since = 0;
        client::Event event;
    };

    void put(const Show& show, const Position& position);
    void pose(const Show& show, const client::Object& object);
    void take_traits(const Show& show, const client::Object& object, scene::Traits traits);

    LoadedModel costume_;
    scene::Instance instance_;
    Position position_;
    std::optional<scene::Traits> traits_;
    std::uint32_t physics_state_ = 0;
    std::optional<std::uint32_t> placement_;  // Set while that is what its parts show.
    world::PoseBlend pose_;
    std::vector<Waiting> waiting_;
};

}  // namespace acdream::present
