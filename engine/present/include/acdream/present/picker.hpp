#pragma once

#include <acdream/present/presenter.hpp>
#include <acdream/scene/view.hpp>

#include <optional>

namespace acdream::present {

/// An object's selection sphere, projected into a view.
struct ScreenCircle {
    Vec2 center;         ///< Pixels from the top left.
    float radius = 0;    ///< Pixels.
    float distance = 0;  ///< Metres from the eye to the sphere.
};

/// Maps between a client's objects and the pixels of one view. It only refers to its four parts.
struct Picker {
    const scene::Scene& scene;
    const scene::View& view;
    const Presenter& presenter;
    const client::State& state;

    /// Where an object is on the screen. Empty unless it is in the scene and ahead of the eye.
    [[nodiscard]] std::optional<ScreenCircle> circle_of(client::ObjectId object) const;
    /// The selectable object that is drawn at a pixel, or `none`. If none is drawn there, it is the nearest
    /// whose circle holds the pixel and is not behind a wall: a portal is only particles, and a key is small.
    [[nodiscard]] client::ObjectId object_at(const Vec2& pixel) const;
};

}  // namespace acdream::present
