#include "viewer_session.hpp"

#include <acdream/viewer/debug_draw.hpp>

namespace acdream::game {

ViewerSession::ViewerSession(viewer::WorldView view, const viewer::StartPoint& start)
    : world{std::move(view)}, rig{world, start} {}

void ViewerSession::update(const Input& input, scene::Viewport viewport, float seconds) {
    // The click was on the last frame.
    if (input.click && view_.eye.cell) selection = scene::pick(world.scene(), view_, *input.click);
    if (selection && selection->instance && !world.scene().contains(selection->instance)) selection.reset();
    if (input.pressed[GLFW_KEY_F2]) shows_collision = !shows_collision;
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
        if (input.pressed[GLFW_KEY_1 + mode]) set_mode(static_cast<ViewerMode>(mode));
    }

    rig.update(input, seconds);
    view_ = {.eye = rig.eye(), .viewport = viewport, .seconds = view_.seconds + seconds};
    world.update(view_.eye, seconds, rig.avatar().transform(&viewer::Avatar::feet));
    draw_debug_lines();
}

void ViewerSession::set_mode(ViewerMode mode) {
    report(rig.set_mode(mode));
}

void ViewerSession::go_to(std::string_view place) {
    const auto named = parse_place(place);
    const auto start_point =
        named ? viewer::find_start_point(world.assets(), *named) : std::unexpected{named.error()};
    if (!start_point) return report(std::unexpected{start_point.error()});
    report(rig.enter(rig.mode() == ViewerMode::orbit && !start_point->orbit_radius ? ViewerMode::fly
                                                                                   : rig.mode(),
                     *start_point));
}

void ViewerSession::report(const Result<>& outcome) {
    notice = outcome ? "" : outcome.error().message;
    if (!outcome) world.assets().log().warning(notice);
}

void ViewerSession::draw_debug_lines() {
    constexpr float cross_per_metre = 0.015F;
    viewer::DebugDraw lines{view_.eye};
    if (selection) {
        lines.bounds(world.scene(), selection->instance);
        if (!selection->instance) lines.cross(selection->point, selection->distance * cross_per_metre);
    }
    if (shows_collision) {
        const Position place = rig.place();
        lines.collision(rig.physics(), place);
        lines.cell(world.assets(), place.cell);
        if (rig.body() != nullptr) lines.contact_plane(*rig.body());
    }
    lines.submit(world.scene());
}

}  // namespace acdream::game
