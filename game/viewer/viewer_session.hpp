#pragma once

#include "camera_rig.hpp"

#include <acdream/scene/pick.hpp>

#include <string>

namespace acdream::game {

/// The viewer's state: its world, its camera and its selection. It needs no window.
class ViewerSession {
public:
    ViewerSession(viewer::WorldView view, const viewer::StartPoint& start);

    void update(const Input& input, scene::Viewport viewport, float seconds);
    /// Switches the camera's mode, or leaves the cause of a failure in `notice`.
    void set_mode(ViewerMode mode);
    /// Goes to a typed place, or leaves the cause of a failure in `notice`.
    void go_to(std::string_view place);

    [[nodiscard]] const scene::View& view() const { return view_; }

    viewer::WorldView world;
    CameraRig rig;
    std::optional<scene::Pick> selection;
    bool shows_collision = false;
    std::string notice;

private:
    void report(const Result<>& outcome);
    void draw_debug_lines();

    scene::View view_;
};

}  // namespace acdream::game
