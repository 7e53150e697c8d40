#include "viewer.hpp"

#include "overlay/overlay.hpp"
#include "panels.hpp"
#include "plugin_options.hpp"

#include <acdream/plugin-host/queries.hpp>

#include <fmt/core.h>

#include <utility>

namespace acdream::game {
namespace {

class Viewer final : public Activity {
public:
    Viewer(const Run& run, const Start& start)
        : session_{start.assets, start.arrival, run.radius(), run.options.time.value_or(default_time),
                   !run.options.offscreen},
          icons_{start.assets}, queries_{start.assets},
          plugins_{run.plugins, start.assets.log(),
                   queries_.added_to(run.options.offscreen ? plugin::Extensions{} : overlay_.offer()),
                   plugin_options()} {
        session_.surroundings.settings.horizon = run.options.horizon || run.store.values.horizon;
        session_.surroundings.settings.volume = run.store.values.volume;
        session_.surroundings.settings.terrain_detail = run.store.values.terrain_detail;
        if (!run.options.offline) return;
        if (const auto entered = session_.pilot.enter(Mode::play, start.arrival); !entered) outcome = entered;
    }

    void prepare(scene::Viewport viewport) override {
        session_.surroundings.prepare(session_.pilot.eye());
        session_.update({}, viewport, 0);
    }

    void update(const Input& input, scene::Viewport viewport, float seconds) override {
        plugins_.update();
        Input ours = input;
        overlay_.take_keys(ours.held, ours.pressed);
        if (ours.pressed[GLFW_KEY_ESCAPE]) outcome.emplace();
        session_.update(ours, viewport, seconds);
    }

    void show_panels(const render::Renderer& renderer, const Input& input, double frame_ms,
                     double cpu_ms) override {
        panels_.show(session_, renderer, input, frame_ms, cpu_ms);
        const overlay::Backdrop backdrop{session_.view(), icons_};
        overlay_.draw(backdrop);
        overlay_.list(plugins_, backdrop, panels_.lists_plugins);
    }

    [[nodiscard]] const scene::Scene& scene() const override { return session_.surroundings.scene; }
    [[nodiscard]] const scene::View& view() const override { return session_.view(); }
    [[nodiscard]] bool loaded() const override { return session_.surroundings.loaded(); }
    [[nodiscard]] std::string title() const override {
        return fmt::format("{} - {}", mode_names[std::to_underlying(session_.pilot.mode())],
                           describe_place(session_.assets, session_.pilot.place()));
    }

private:
    Session session_;
    hud::Icons icons_;
    overlay::Overlay overlay_;
    plugin::Queries queries_;
    plugin::Host plugins_;
    Panels panels_;
};

}  // namespace

std::unique_ptr<Activity> open_viewer(const Run& run, const Start& start) {
    return std::make_unique<Viewer>(run, start);
}

}  // namespace acdream::game
