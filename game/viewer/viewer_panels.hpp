#pragma once

#include "core/frame_times.hpp"
#include "viewer_session.hpp"

#include <acdream/render-gl/renderer.hpp>

#include <array>

namespace acdream::game {

/// The viewer's ImGui panels: the mode, the place, keys, statistics, the time and the selection.
class ViewerPanels {
public:
    /// Lays out the panels. The durations are of the frame just drawn: in all, and before it was shown.
    void show(ViewerSession& session, const render::Renderer& renderer, const Input& input, double frame_ms,
              double cpu_ms);

    bool lists_plugins = false;

private:
    static constexpr std::size_t recent_frames = 30;

    void show_place(ViewerSession& session);
    void show_statistics(const ViewerSession& session, const render::Renderer& renderer) const;

    FrameTimes frames_{recent_frames};
    FrameTimes cpu_{recent_frames};
    std::array<char, 256> destination_{};
    bool visible_ = true;
};

}  // namespace acdream::game
