#pragma once

#include "frame_times.hpp"
#include "session.hpp"

#include <acdream/render-gl/renderer.hpp>

#include <array>

namespace acdream::game {

/// What Dear ImGui shows over the picture.
class Panels {
public:
    /// The durations are of the frame just drawn: in all, and on this thread before it was shown.
    void show(Session& session, const render::Renderer& renderer, const Input& input, double frame_ms,
              double cpu_ms);

    bool lists_plugins = false;

private:
    static constexpr std::size_t recent_frames = 30;

    void show_place(Session& session);
    void show_statistics(const Session& session, const render::Renderer& renderer) const;

    FrameTimes frames_{recent_frames};
    FrameTimes cpu_{recent_frames};
    std::array<char, 256> destination_{};
    bool visible_ = true;
};

}  // namespace acdream::game
