#pragma once

#include <acdream/audio/mixer.hpp>
#include <acdream/scene/sky.hpp>
#include <acdream/scene/streamer.hpp>

#include <optional>

namespace acdream::game {

/// What the user can change about the surroundings.
struct Settings {
    int radius = 0;
    bool horizon = false;
    double clock = 0;  ///< Seconds, as a server counts them.
    bool clock_runs = true;
    float volume = 1;
    bool terrain_detail = false;
};

/// The world round the viewer, seen and heard: land, sky, and all that moves by itself.
class Surroundings {
public:
    /// `time` is a fraction of the calendar's first day.
    Surroundings(const world::Assets& assets, int radius, float time, bool audible);

    /// With an empty scene, and the same settings.
    void start_afresh(const world::Assets& assets);
    [[nodiscard]] const world::Assets& assets() const { return assets_; }

    /// Loads all that is in range, and lets its fountains and fires get going. The result is always the same.
    void prepare(const Position& eye);
    /// Call it once a frame, after moving the figures. `lamp` is where the viewer's own light is.
    void update(const Position& eye, const Position& lamp, float seconds);

    [[nodiscard]] bool loaded() const { return streamer_.settled(); }
    [[nodiscard]] world::Date date() const;
    void set_date(const world::Date& date);
    void set_sky(const scene::SkyOptions& options) { sky_.set_options(options); }

    scene::Scene scene;
    scene::Effects effects;
    Settings settings;

private:
    void follow_settings();
    void stream(const Position& eye, float seconds);
    void animate(const Position& eye, float seconds);

    world::Assets assets_;
    scene::Streamer streamer_;
    scene::StreamOptions streamed_;
    scene::Sky sky_;
    std::optional<audio::Mixer> mixer_;
    scene::Instance lamp_;
};

}  // namespace acdream::game
