#pragma once

#include "screens/figure.hpp"
#include "surroundings.hpp"

#include <acdream/physics/world.hpp>
#include <acdream/scene/view.hpp>

namespace acdream::game {

/// The character that is being made, standing in the world behind the creation screen.
class Portrait {
public:
    /// It stands at `near`, or as close as there is room, and faces the open.
    Portrait(const world::Assets& assets, Surroundings& surroundings, physics::World& physics,
             const Position& near, Id<dat::Setup> body);
    Portrait(const Portrait&) = delete;
    Portrait& operator=(const Portrait&) = delete;
    ~Portrait() { surroundings_.scene.remove(figure_); }

    /// Aims `view` so that it is in the right third of the picture.
    void update(const screens::Preview& preview, scene::View& view, float seconds);

private:
    world::Assets assets_;
    Surroundings& surroundings_;
    Position feet_;
    scene::Instance figure_;
    std::optional<std::uint64_t> revision_;
    Id<dat::Setup> body_;
    float closeness_ = 0;  // 1 for the face.
};

}  // namespace acdream::game
