#pragma once

#include "input.hpp"
#include "mover.hpp"

#include <acdream/render-gl/camera.hpp>
#include <acdream/world/cells.hpp>

namespace acdream::game {

/// An eye on an unseen body of a human's size. It needs no model or animation from the dats.
class WalkCamera {
public:
    [[nodiscard]] static Result<WalkCamera> add(const world::Assets& assets, physics::World& physics,
                                                const Position& feet);

    void update(const Input& input, float seconds);

    [[nodiscard]] Position eye() const { return camera_.position(); }
    [[nodiscard]] const physics::Body& body() const { return mover_.body; }

private:
    WalkCamera(Mover mover, world::Assets assets);

    Mover mover_;
    world::CellSearch cells_;
    render::Camera camera_;
};

}  // namespace acdream::game
