#include "viewer.hpp"

#include "panels.hpp"

#include <fmt/core.h>

#include <utility>

namespace acdream::game {
namespace {

class Viewer final : public Activity {
public:
    Viewer(const Run& run, const Start& start)
        : session_{start.assets, start.arrival, run.radius(), run.options.time.value_or(default_time),
                   !run.options.offscreen},
          plugins_{run.plugins, start.assets.log()}, panels_{plugins_.plugins()} {
        session_.surroundings.settings.volume = run.store.values.volume;
        if (!run.options.offline) return;
        if (const auto entered = session_.pilot.enter(Mode::play, start.arrival); !entered) outcome = entered;
    }

    void prepare(scene::Viewport viewport) override {
        session_.surroundings.prepare(session_.pilot.eye());
        session_.update({}, viewport, 0);
    }

    void update(const Input& input, scene::Viewport viewport, float seconds) override {
        if (input.pressed[GLFW_KEY_ESCAPE]) outcome.emplace();
        session_.update(input, viewport, seconds);
    }

    void show_panels(const render::Renderer& renderer, const Input& input, double frame_ms,
                     double cpu_ms) override {
        panels_.show(session_, renderer, input, frame_ms, cpu_ms);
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
    plugin::Host plugins_;
    Panels panels_;
};

}  // namespace

std::unique_ptr<Activity> open_viewer(const Run& run, const Start& start) {
    return std::make_unique<Viewer>(run, start);
}

}  // namespace acdream::game
