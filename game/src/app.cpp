#include "app.hpp"

#include "options.hpp"
#include "outputs.hpp"
#include "panels.hpp"
#include "window.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/render-gl/offscreen.hpp>

#include <atomic>
#include <chrono>
#include <csignal>
#include <exception>

namespace acdream::game {
namespace {

using Clock = std::chrono::steady_clock;

constexpr float default_time = 10.0F / 24;
constexpr int gpu_radius = 7;
constexpr int software_radius = 3;
/// A frame that took longer, in seconds, moves the world on by only this much.
constexpr float longest_frame = 0.5F;

/// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

/// The first Ctrl+C ends the run in good order, and a second at once.
void watch_for_interruption() {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            interrupted = true;
            std::signal(received, SIG_DFL);
        });
    }
}

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

std::string title_of(const Session& session) {
    const Position place = session.pilot.place();
    const bool underground = place.cell.indoors() && world::is_dungeon(session.assets, place.cell.block());
    return fmt::format("acdream - {} - {} - {}", mode_names[std::to_underlying(session.pilot.mode())],
                       underground ? "dungeon" : map_coordinates(place), to_string(place.cell));
}

/// Draws a session, frame after frame.
class FrameLoop {
public:
    FrameLoop(Session& session, render::Renderer& renderer, Clock::time_point started)
        : session_{session}, renderer_{renderer}, started_{started} {}

    /// Time passes in equal steps and only once all has loaded, so the same flags give the same picture.
    void run_offscreen(scene::Viewport viewport, int frames) {
        session_.surroundings.prepare(session_.pilot.eye());
        session_.update({}, viewport, 0);
        // Reading it back waits for the GPU, so the first frame that counts has a time for it.
        std::ignore = renderer_.capture(session_.surroundings.scene, session_.view());
        timings.first_frame_ms = milliseconds_since(started_);
        loaded_ = true;
        while (timings.frames < frames && goes_on())
            draw({}, viewport, physics::shortest_tick, render::Renderer::no_framebuffer);
    }

    void run_in(Window& window, Panels panels, std::optional<int> frames) {
        auto last_start = Clock::now();
        do {
            const Input input = window.begin_frame();
            const double frame_ms = milliseconds_since(last_start);
            last_start = Clock::now();
            const float seconds = std::min(static_cast<float>(frame_ms / 1000), longest_frame);
            panels.show(session_, renderer_, input, frame_ms, draw(input, window.viewport(), seconds, 0));
            window.end_frame();
            window.set_title(title_of(session_));
            if (timings.first_frame_ms == 0) timings.first_frame_ms = milliseconds_since(started_);
        } while (!window.closing() && timings.frames != frames && goes_on());
    }

    Timings timings;

private:
    [[nodiscard]] bool goes_on() const { return !interrupted && renderer_.status(); }

    /// Gives the milliseconds that it took.
    double draw(const Input& input, scene::Viewport viewport, float seconds, std::uint32_t framebuffer) {
        const auto start = Clock::now();
        session_.update(input, viewport, seconds);
        renderer_.draw(session_.surroundings.scene, session_.view(), framebuffer);
        const double cpu_ms = milliseconds_since(start);
        if (loaded_) {
            ++timings.frames;
            timings.cpu.add(cpu_ms);
            if (const auto gpu_ms = renderer_.statistics().gpu_ms) timings.gpu.add(*gpu_ms);
        }
        loaded_ = loaded_ || (session_.surroundings.loaded() && renderer_.settled());
        return cpu_ms;
    }

    Session& session_;
    render::Renderer& renderer_;
    Clock::time_point started_;
    bool loaded_ = false;
};

/// What was found to be in order before any window opened.
struct Launch {
    Clock::time_point started;
    world::Assets assets;
    Arrival arrival;
    std::filesystem::path plugins;
};

Result<Launch> check_launch(const Options& options, const Logger& log) {
    const auto started = Clock::now();
    const auto home = plugin::program_folder();
    if (!home) return fail(home);
    const auto assets = world::Assets::open(options.dat_folder.value_or(*home / "demo"), {.log = log});
    if (!assets) return fail(assets);
    const auto arrival = find_arrival(*assets, options.at);
    if (!arrival) return fail(arrival);
    for (const Options::Path& output : {options.screenshot, options.stats}) {
        if (const auto writable = output ? check_writable(*output) : Result<>{}; !writable)
            return fail(writable);
    }
    if (!options.dat_folder) log.info("showing the demo world; name a folder of dats to see another");
    return Launch{started, *assets, *arrival, options.plugins.value_or(*home / "plugins")};
}

/// A GL context is current: the window's, unless that is null.
Result<> run_with_context(const Options& options, const Launch& launch, Window* window) {
    const Logger& log = launch.assets.log();
    render::RendererOptions drawing{.textures = options.textures.value_or(render::TexturePath::automatic),
                                    .count_calls = options.stats.has_value(),
                                    .log = log};
    if (options.gpu_mebibytes) drawing.gpu_budget = static_cast<std::size_t>(*options.gpu_mebibytes) * 1_MiB;
    render::Renderer renderer{drawing};
    if (!renderer.status()) return renderer.status();
    const int radius = options.radius.value_or(renderer.device().software ? software_radius : gpu_radius);
    log.info(fmt::format("drawing on {}, at radius {}", renderer.device().name, radius));

    Session session{launch.assets, launch.arrival, radius, options.time.value_or(default_time),
                    window != nullptr};
    if (options.offline) {
        if (const auto entered = session.pilot.enter(Mode::play, launch.arrival); !entered) return entered;
    }
    watch_for_interruption();
    const plugin::Host plugins{launch.plugins, log};

    FrameLoop loop{session, renderer, launch.started};
    if (window != nullptr) {
        loop.run_in(*window, Panels{plugins.plugins()}, options.frames);
    } else {
        loop.run_offscreen(options.size.value_or(scene::Viewport{}), options.frames.value_or(1));
    }
    if (!renderer.status()) return renderer.status();

    const Result<> pictured =
        options.screenshot ? save_screenshot(*options.screenshot, renderer.picture()) : Result<>{};
    if (!options.stats) return pictured;
    const Result<> counted =
        save_statistics(*options.stats, renderer, session.surroundings.scene, session.view(), loop.timings);
    return pictured ? counted : pictured;
}

Result<> open_and_run(const Options& options) {
    const auto launch = check_launch(options, Logger::to_stderr());
    if (!launch) return fail(launch);
    if (options.offscreen) {
        const auto context = render::OffscreenContext::open();
        return context ? run_with_context(options, *launch, nullptr) : fail(context);
    }
    const auto window = Window::open(options.size);
    return window ? run_with_context(options, *launch, window->get()) : fail(window);
}

int give_up(std::string_view cause, int code) {
    fmt::print(stderr, "acdream: {}\n", cause);
    return code;
}

}  // namespace

int run(const Flags& flags) {
    const auto options = read_options(flags);
    if (!options) return give_up(options.error().message, exit_usage);
    try {
        const Result<> done = open_and_run(*options);
        return done ? 0 : give_up(done.error().message, exit_failure);
    } catch (const std::exception& failure) {
        return give_up(failure.what(), exit_failure);
    }
}

}  // namespace acdream::game
