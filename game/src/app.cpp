#include "app.hpp"

#include "check/check.hpp"
#include "keeping/album.hpp"
#include "online/online.hpp"
#include "outputs.hpp"
#include "plugin_options.hpp"
#include "replay/deck.hpp"
#include "screen/pacer.hpp"
#include "settings/address.hpp"
#include "settings/folders.hpp"
#include "system/system.hpp"
#include "viewer.hpp"
#include "window.hpp"

#include <acdream/base/detail/fail.hpp>
#include <acdream/physics/body.hpp>
#include <acdream/plugin-abi/host.hpp>
#include <acdream/render-gl/offscreen.hpp>

#include <chrono>
#include <cstdlib>
#include <exception>
#include <utility>

namespace acdream::game {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int gpu_radius = 7;
constexpr int software_radius = 3;
/// A frame that took longer, in seconds, moves the world on by only this much.
constexpr float longest_frame = 0.5F;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

/// Draws activities, frame after frame.
class FrameLoop {
public:
    FrameLoop(const Run& run, render::Renderer& renderer, Clock::time_point started, Logger log)
        : settings_{run.store.values}, renderer_{renderer}, started_{started}, log_{std::move(log)},
          full_screen_{run.options.size && settings_.full_screen} {}

    /// Time passes in equal steps and only once all has loaded, so the same flags give the same view.
    void run_offscreen(Activity& activity, scene::Viewport viewport, int frames) {
        if (!activity.outcome) activity.prepare(viewport);
        if (activity.outcome) return;
        // Reading it back waits for the GPU, so the first frame that counts has a time for it.
        std::ignore = renderer_.capture(activity.scene(), activity.view());
        timings.first_frame_ms = milliseconds_since(started_);
        loaded_ = true;
        while (timings.frames < frames && goes_on(activity))
            draw(activity, {}, viewport, physics::min_tick, render::Renderer::no_framebuffer);
    }

    void run_in(Activity& activity, Window& window, std::optional<int> frames) {
        if (activity.outcome) return;
        auto last_start = Clock::now();
        double cpu_ms = 0;
        do {
            const bool can_draw = window.can_draw();
            const bool draws = pacer_.tick(frame_cap(window), can_draw);
            const Input input = window.begin_frame();
            const double frame_ms = milliseconds_since(last_start);
            last_start = Clock::now();
            const float seconds = std::min(static_cast<float>(frame_ms / 1000), longest_frame);
            const scene::Viewport viewport = window.viewport();
            if (draws) {
                cpu_ms = draw(activity, input, viewport, seconds, window.canvas(viewport));
            } else {
                activity.update(input, viewport, seconds);
            }
            activity.show_panels(renderer_, input, frame_ms, cpu_ms);
            obey(window);
            draws ? show(window) : window.skip_frame();
            window.set_title("acdream - " + activity.title());
            for (const std::string& news : album_.take_news()) {
                log_.info(news);
                activity.tell(news);
            }
        } while (!window.closing() && timings.frames != frames && goes_on(activity));
    }

    Timings timings;

private:
    [[nodiscard]] bool goes_on(const Activity& activity) const {
        return !activity.outcome && !interrupted() && renderer_.status();
    }

    [[nodiscard]] int frame_cap(const Window& window) const {
        const int cap = settings_.frame_cap;
        if (window.focused()) return cap;
        return cap > 0 ? std::min(cap, settings_.background_frame_cap) : settings_.background_frame_cap;
    }

    /// The keys and settings that are about the window itself.
    void obey(Window& window) {
        const auto commands = settings_.keys.read(window.shortcuts().held, window.shortcuts().pressed);
        wants_screenshot_ |= commands.pressed(settings::Command::screenshot);
        const bool toggles = commands.pressed(settings::Command::full_screen);
        if (toggles) settings_.full_screen = !window.full_screen();
        if (std::exchange(full_screen_, settings_.full_screen) != settings_.full_screen || toggles)
            window.set_full_screen(full_screen_);
    }

    void show(Window& window) {
        window.draw_panels();
        if (std::exchange(wants_screenshot_, false)) album_.add(window.picture());
        window.end_frame();
        if (timings.first_frame_ms == 0) timings.first_frame_ms = milliseconds_since(started_);
    }

    /// Gives the milliseconds that it took.
    double draw(Activity& activity, const Input& input, scene::Viewport viewport, float seconds,
                std::uint32_t framebuffer) {
        const auto start = Clock::now();
        activity.update(input, viewport, seconds);
        renderer_.draw(activity.scene(), activity.view(), framebuffer);
        const double cpu_ms = milliseconds_since(start);
        if (loaded_) {
            ++timings.frames;
            timings.cpu.add(cpu_ms);
            if (const auto gpu_ms = renderer_.statistics().gpu_ms) timings.gpu.add(*gpu_ms);
        }
        loaded_ = loaded_ || (activity.loaded() && renderer_.settled());
        return cpu_ms;
    }

    settings::Settings& settings_;
    render::Renderer& renderer_;
    Clock::time_point started_;
    Logger log_;
    Pacer pacer_;
    Album album_;
    bool full_screen_;  // The setting, as last obeyed. `--size` overrules the saved one.
    bool wants_screenshot_ = false;
    bool loaded_ = false;
};

/// The server's own, else those of the last login.
const std::string& saved_dats(const Login& login, const settings::Settings& saved) {
    const auto known = saved.servers.find(settings::server_key({login.host, login.port}));
    return known != saved.servers.end() && !known->second.dat_folder.empty() ? known->second.dat_folder
                                                                             : saved.dat_folder;
}

/// Opens the dats that were named, else the saved ones, else the demo world.
Result<Start> open_dats(const Options& options, const settings::Settings& saved, const Logger& log) {
    const std::string& folder = saved_dats(options.login, saved);
    if (options.dat_folder || folder.empty()) return Start::open(options.dat_folder, options.at, log);
    auto start = Start::open(settings::typed_path(folder), options.at, log);
    if (start) return start;
    const auto failure =
        fail("{} (that folder is saved in {})", start.error().message, settings::user_file().string());
    if (options.viewer || options.offscreen || options.headless) return failure;
    // The login screen can put it right.
    start = Start::open({}, {}, log);
    if (start) start->problem = failure.error().message;
    return start;
}

/// Finds all that is wrong before any window opens.
Result<Start> check_start(const Options& options, const settings::Settings& saved, const Logger& log) {
    auto start = open_dats(options, saved, log);
    if (!start) return start;
    for (const Options::Path& output : {options.screenshot, options.stats, options.record, options.report}) {
        if (const auto writable = output ? check_writable(*output) : Result<>{}; !writable)
            return fail(writable);
    }
    if (options.dats_in_working_folder) log.info("using the dats in the working folder");
    if (!start->folder && start->problem.empty())
        log.info("showing the demo world; name a folder of dats to see another");

    if (options.replay) {
        auto replay =
            start->problem.empty() ? open_replay(options, start->assets) : fail("{}", start->problem);
        if (!replay) return fail(replay);
        start->replay = *replay;
        return start;
    }

    Login& login = start->login = options.login;
    const bool serverless = start->folder && login.host.empty();
    if (serverless && options.headless)
        return fail("--headless: with your own dats, name a server with --server");
    start->viewer = options.viewer || (serverless && options.offscreen);
    const bool saved_gdle =
        settings::runs_gdle(saved.servers, settings::server_key({login.host, login.port}));
    login.credentials.emulator =
        options.emulator.value_or(saved_gdle ? net::Emulator::gdle : net::Emulator::ace);
    if (login.credentials.emulator == net::Emulator::gdle && login.credentials.account.contains(':'))
        return fail("an account name on GDLE has no colon; the password is asked for separately");
    if (!login.host.empty() && login.credentials.password.empty() &&
        (options.headless || options.offscreen)) {
        login.credentials.password =
            ask_password(fmt::format("Password for {}: ", login.credentials.account));
        if (login.credentials.password.empty())
            return fail("no password was given for {}", login.credentials.account);
    }
    return start;
}

Result<> save_outputs(const Options& options, const render::Renderer& renderer, const Activity& activity,
                      const Timings& timings) {
    const Result<> pictured =
        options.screenshot ? save_screenshot(*options.screenshot, renderer.picture()) : Result<>{};
    if (!options.stats) return pictured;
    const Result<> counted =
        save_statistics(*options.stats, renderer, activity.scene(), activity.view(), timings);
    return pictured ? counted : pictured;
}

/// A GL context is current: the window's, unless that is null.
Result<> run_with_context(Run run, Start start, Clock::time_point started, Window* window) {
    const Options& options = run.options;
    const Logger log = start.assets.log();
    render::RendererOptions drawing{.textures = options.textures.value_or(render::TexturePath::automatic),
                                    .count_calls = options.stats.has_value(),
                                    .log = log};
    if (options.gpu_mebibytes) drawing.gpu_budget = static_cast<std::size_t>(*options.gpu_mebibytes) * 1_MiB;
    render::Renderer renderer{drawing};
    if (!renderer.status()) return renderer.status();
    run.usual_radius = renderer.device().software ? software_radius : gpu_radius;
    log.info(fmt::format("drawing on {}, at radius {}", renderer.device().name, run.radius()));

    watch_for_interruption();
    FrameLoop loop{run, renderer, started, log};
    while (true) {
        const auto activity = start.viewer ? open_viewer(run, start) : open_game(run, start);
        if (window == nullptr) {
            loop.run_offscreen(*activity, options.size.value_or(scene::Viewport{}),
                               options.frames.value_or(1));
        } else {
            window->set_themed(!start.viewer);
            loop.run_in(*activity, *window, options.frames);
        }
        if (!renderer.status()) return renderer.status();
        if (activity->outcome && !*activity->outcome) return *activity->outcome;
        if (activity->successor) {
            start = *activity->successor;
            continue;
        }
        const Result<> saved = save_outputs(options, renderer, *activity, loop.timings);
        if (window != nullptr) window->hide();  // Logging off takes a few seconds more.
        return saved;
    }
}

int give_up(std::string_view cause, int code) {
    fmt::print(stderr, "acdream: {}\n", cause);
    return code;
}

Result<> run_in_window(const Run& run, Start start, Clock::time_point started) {
    const auto window = Window::open(run.options.size);
    if (!window) return fail(window);
    const Logger log = start.assets.log();
    Result<> done;
    try {
        done = run_with_context(run, std::move(start), started, window->get());
    } catch (const std::exception& failure) {
        done = fail("{}", failure.what());
    }
    if (const auto saved = run.store.refresh(); !saved) log.warning(saved.error().message);
    if ((*window)->stop_showing()) return done;
    // All is logged off and saved. Closing the window, or the driver's own exit, would wait for the swap.
    const int code = done ? 0 : give_up(done.error().message, exit_failure);
    std::fflush(nullptr);
    std::_Exit(code);
}

Result<> open_and_run(const Options& options) {
    const auto started = Clock::now();
    const Logger log = Logger::to_stderr();
    const auto home = plugin::program_folder();
    if (!home) return fail(home);
    settings::Store store{settings::user_file()};
    if (options.dats_in_working_folder) store.transient_dat_folder = settings::shown(*options.dat_folder);
    auto start = check_start(options, store.values, log);
    if (!start) return fail(start);
    if (start->viewer || options.offscreen || options.headless) {
        for (const std::string& notice : store.take_notices()) log.warning(notice);
    }

    const Run run{options, store, plugin_folder(options.plugins, *home, log)};
    if (options.headless) {
        watch_for_interruption();
        return run_headless(run, *start);
    }
    if (options.offscreen) {
        const auto context = render::OffscreenContext::open();
        return context ? run_with_context(run, std::move(*start), started, nullptr) : fail(context);
    }
    if (options.emulator)  // The login screen starts from the settings.
        settings::set_runs_gdle(store.values.servers,
                                settings::server_key({options.login.host, options.login.port}),
                                options.emulator == net::Emulator::gdle);
    return run_in_window(run, std::move(*start), started);
}

/// Checks the dats that any other run would open.
int run_check(const Options& options) {
    if (options.dat_folder) return check::run(*options.dat_folder);
    const std::string saved = settings::Store{settings::user_file()}.values.dat_folder;
    if (!saved.empty()) return check::run(settings::typed_path(saved));
    const auto home = plugin::program_folder();
    return home ? check::run(*home / "demo") : give_up(home.error().message, exit_failure);
}

}  // namespace

int run(const Flags& flags) {
    const auto options = read_options(flags);
    if (!options) return give_up(options.error().message, exit_usage);
    try {
        if (flags.check) return run_check(*options);
        const Result<> done = open_and_run(*options);
        return done ? 0 : give_up(done.error().message, exit_failure);
    } catch (const std::exception& failure) {
        return give_up(failure.what(), exit_failure);
    }
}

}  // namespace acdream::game
