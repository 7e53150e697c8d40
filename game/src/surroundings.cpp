#include "surroundings.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// What retail's player carries. Like every point light, it shines only indoors.
std::shared_ptr<const scene::Model> carried_light() {
    return std::make_shared<scene::Model>(scene::Model{.lights = {{.intensity = 2.25F, .falloff = 10}}});
}

}  // namespace

Surroundings::Surroundings(const world::Assets& assets, int radius, float time, bool audible)
    : effects{assets}, settings{.radius = radius}, assets_{assets}, streamer_{assets, {.radius = radius}},
      streamed_{.radius = radius}, sky_{assets} {
    const world::Date first = date();
    set_date({first.year, first.day, time});
    if (audible) mixer_.emplace(assets);
}

void Surroundings::start_afresh(const world::Assets& assets) {
    const Settings kept = settings;
    const bool audible = mixer_.has_value();
    mixer_.reset();
    *this = Surroundings{assets, kept.radius, 0, audible};
    settings = kept;
}

void Surroundings::prepare(const Position& eye) {
    constexpr int steps = 45;
    constexpr float step_seconds = 1.0F / 15;
    follow_settings();
    streamer_.finish(scene, eye);

    // Workers finish in any order, and the order decides who draws which random numbers.
    std::vector<scene::Instance> lively{streamer_.lively_arrivals().begin(),
                                        streamer_.lively_arrivals().end()};
    std::ranges::stable_sort(lively, {}, [&](scene::Instance instance) {
        return scene.position(instance).value_or(Position{}).cell;
    });
    effects.enliven(scene, lively);
    for (int step = 0; step < steps; ++step) animate(eye, step_seconds);
}

void Surroundings::update(const Position& eye, const Position& lamp, float seconds) {
    stream(eye, seconds);

    if (!lamp_) lamp_ = scene.add(carried_light(), lamp);
    scene.move(lamp_, lamp);

    if (settings.clock_runs) settings.clock += seconds;
    animate(eye, seconds);

    if (!mixer_) return;
    for (const world::SoundCue& cue : effects.sounds()) mixer_->play(cue);
    mixer_->set_volume(settings.volume);
    mixer_->update(eye, seconds);
}

world::Date Surroundings::date() const {
    return world::date_at(assets_.region().calendar, settings.clock);
}

void Surroundings::set_date(const world::Date& date) {
    settings.clock = world::seconds_at(assets_.region().calendar, date);
}

void Surroundings::follow_settings() {
    scene.set_terrain_detail(settings.terrain_detail);
    if (streamed_.radius == settings.radius && streamed_.horizon == settings.horizon) return;
    streamed_ = {.radius = settings.radius, .horizon = settings.horizon};
    streamer_.set_options(streamed_);
}

void Surroundings::stream(const Position& eye, float seconds) {
    // An update does a bounded amount, so a slow frame takes several, or a slow machine would load slowly
    // too.
    constexpr float updates_a_second = 60;
    // Or one long frame would make the next one long too.
    constexpr int most_updates = 8;
    follow_settings();
    int updates = std::min(static_cast<int>(seconds * updates_a_second), most_updates);
    do {
        streamer_.update(scene, eye);
        effects.enliven(scene, streamer_.lively_arrivals());
    } while (--updates > 0 && !streamer_.settled());
}

void Surroundings::animate(const Position& eye, float seconds) {
    sky_.update(scene, effects, eye, date(), seconds);
    effects.update(scene, eye, seconds);
}

}  // namespace acdream::game
