#pragma once

#include "viewer/viewer_session.hpp"

#include <acdream/demo/landmarks.hpp>
#include <acdream/world/cells.hpp>

namespace acdream::game {

inline const world::Assets& demo_assets() {
    static const world::Assets assets = world::Assets::open(ACDREAM_DEMO_DIR).value();
    return assets;
}

inline Input holding(std::initializer_list<int> keys) {
    Input input;
    for (const int key : keys) input.held.set(static_cast<std::size_t>(key));
    return input;
}

inline Input tapping(int key) {
    Input input;
    input.pressed.set(static_cast<std::size_t>(key));
    return input;
}

/// A session with no window, whose frames last a 60th of a second.
struct TestSession : ViewerSession {
    static constexpr float frame = 1.0F / 60;

    TestSession(const Position& feet, ViewerMode mode, const world::Assets& dats = demo_assets())
        : ViewerSession{viewer::WorldView{dats, {.radius = 0, .sound = false}}, {feet, feet}} {
        rig.enter(mode, {feet, feet}).value();
        step({});
    }

    void step(const Input& input) { update(input, {}, frame); }
    void run(const Input& input, float seconds) {
        for (long left = std::lround(seconds / frame); left > 0; --left) step(input);
    }
    [[nodiscard]] Vec3 where() const { return rig.place().frame.origin; }
};

}  // namespace acdream::game
