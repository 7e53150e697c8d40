#pragma once

#include "arrival.hpp"
#include "input.hpp"
#include "options.hpp"
#include "settings/settings.hpp"

#include <acdream/client/replay.hpp>

namespace acdream::game {

/// An open folder of dats, and what to do with it.
struct Start {
    /// With no `folder`, the demo world. Fails if the dats are unusable or lack `place`.
    [[nodiscard]] static Result<Start> open(const Options::Path& folder, const std::optional<Place>& place,
                                            const Logger& log);

    world::Assets assets;
    Options::Path folder;
    Arrival arrival;
    bool viewer = false;
    Login login;                           ///< It is used at once if nothing is missing from it.
    std::string problem;                   ///< For the login screen, which it then starts at.
    std::optional<client::Replay> replay;  ///< In place of a login.
};

/// What lasts for the whole run.
struct Run {
    const Options& options;
    settings::Store& store;
    std::filesystem::path plugins;
    int usual_radius = 0;  ///< What suits the graphics card.

    [[nodiscard]] int radius() const {
        return options.radius.value_or(store.values.view_distance.value_or(usual_radius));
    }
};

/// What the frames show: the viewer, or the game.
class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    /// With no window: waits until the first picture can be complete.
    virtual void prepare(scene::Viewport viewport) = 0;
    virtual void update(const Input& input, scene::Viewport viewport, float seconds) = 0;
    /// Within an ImGui frame. Like `update`, it goes on while nothing is drawn. The durations are of the
    /// frame just drawn: in all, and before it was shown.
    virtual void show_panels(const render::Renderer& renderer, const Input& input, double frame_ms,
                             double cpu_ms) = 0;

    [[nodiscard]] virtual const scene::Scene& scene() const = 0;
    [[nodiscard]] virtual const scene::View& view() const = 0;
    [[nodiscard]] virtual bool loaded() const = 0;
    [[nodiscard]] virtual std::string title() const = 0;
    /// Shows the player a sentence that has been logged, if there is a place for one.
    virtual void tell(const std::string& /*news*/) {}

    /// Set when it is over, to how it went.
    std::optional<Result<>> outcome;
    std::optional<Start> successor;
};

/// The title's words for a place.
[[nodiscard]] std::string describe_place(const world::Assets& assets, const Position& place);

/// The time of day when no server or flag gives one.
inline constexpr float default_time = 10.0F / 24;

}  // namespace acdream::game
