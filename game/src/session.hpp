#pragma once

#include "pilot.hpp"

#include <acdream/scene/pick.hpp>

#include <string>

namespace acdream::game {

/// All that the user sees and steers, apart from how it is drawn.
class Session {
public:
    Session(const world::Assets& opened, const Arrival& arrival, int radius, float time, bool audible);

    void update(const Input& input, scene::Viewport viewport, float seconds);
    /// These two leave the cause of a failure in `notice`.
    void set_mode(Mode mode);
    void go_to(std::string_view place);

    [[nodiscard]] const scene::View& view() const { return view_; }

    world::Assets assets;
    Surroundings surroundings;
    Pilot pilot;
    std::optional<scene::Pick> selection;
    bool shows_collision = false;
    std::string notice;

private:
    void report(const Result<>& outcome);
    void mark();

    scene::View view_;
};

}  // namespace acdream::game
