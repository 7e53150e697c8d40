#pragma once

#include <acdream/present/presenter.hpp>
#include <acdream/scene/view.hpp>

namespace acdream::game {

/// Where a client's objects are in one picture.
struct Sights {
    /// An object's selection sphere, in pixels.
    struct Disc {
        Vec2 middle;
        float radius = 0;
        float nearest = 0;  ///< Metres from the eye to the sphere.
    };

    /// Empty unless it is shown, ahead of the eye.
    [[nodiscard]] std::optional<Disc> disc_of(client::ObjectId object) const;
    /// What is drawn at a pixel. Failing that, the nearest object whose disc is there and not behind a wall:
    /// a portal is all glow, and a key is small.
    [[nodiscard]] client::ObjectId object_at(const Vec2& pixel) const;

    const scene::Scene& scene;
    const scene::View& view;
    const present::Presenter& presenter;
    const client::State& state;
};

}  // namespace acdream::game
