#include "session.hpp"

#include "markings.hpp"

namespace acdream::game {

Session::Session(const world::Assets& opened, const Arrival& arrival, int radius, float time, bool audible)
    : assets{opened}, surroundings{opened, radius, time, audible}, pilot{opened, surroundings, arrival} {}

void Session::update(const Input& input, scene::Viewport viewport, float seconds) {
    // The click was on the last picture.
    if (input.click && view_.eye.cell) selection = scene::pick(surroundings.scene, view_, *input.click);
    if (selection && selection->instance && !surroundings.scene.contains(selection->instance))
        selection.reset();
    if (input.pressed[GLFW_KEY_F2]) shows_collision = !shows_collision;
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
        if (input.pressed[GLFW_KEY_1 + mode]) set_mode(static_cast<Mode>(mode));
    }

    pilot.update(input, seconds);
    view_ = {.eye = pilot.eye(), .viewport = viewport, .seconds = view_.seconds + seconds};
    surroundings.update(view_.eye, pilot.lamp(), seconds);
    mark();
}

void Session::set_mode(Mode mode) {
    report(pilot.set_mode(mode));
}

void Session::go_to(std::string_view place) {
    const auto named = parse_place(place);
    const auto arrival = named ? find_arrival(assets, *named) : std::unexpected{named.error()};
    if (!arrival) return report(std::unexpected{arrival.error()});
    report(pilot.enter(pilot.mode() == Mode::orbit && !arrival->orbit_radius ? Mode::fly : pilot.mode(),
                       *arrival));
}

void Session::report(const Result<>& outcome) {
    notice = outcome ? "" : outcome.error().message;
    if (!outcome) assets.log().warning(notice);
}

void Session::mark() {
    constexpr float cross_per_metre = 0.015F;
    Markings markings{view_.eye};
    if (selection) {
        markings.outline(surroundings.scene, selection->instance);
        if (!selection->instance) markings.cross(selection->point, selection->distance * cross_per_metre);
    }
    if (shows_collision) {
        const Position place = pilot.place();
        markings.collision(pilot.physics(), place);
        markings.cell(assets, place.cell);
        if (pilot.body() != nullptr) markings.contact_plane(*pilot.body());
    }
    markings.show(surroundings.scene);
}

}  // namespace acdream::game
