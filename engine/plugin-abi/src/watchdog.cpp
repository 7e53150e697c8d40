#include "watchdog.hpp"

#include "monitor.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <utility>

namespace acdream::plugin {

Watchdog::Watchdog(Logger logger, const HostOptions& options)
    : logger_{std::move(logger)}, slow_callback_time_{options.slow_callback_time},
      quit_requested_{options.quit_requested}, quit_timeout_{options.quit_timeout} {}

void Watchdog::start() {
    if (!thread_.joinable()) thread_ = std::jthread{[this](const std::stop_token& stop) { watch(stop); }};
}

Watchdog::Sample Watchdog::sample() const {
    const std::scoped_lock lock{CallMonitor::registry().mutex};
    for (const CallMonitor* monitor : CallMonitor::registry().monitors) {
        if (monitor->plugin.watchdog != this) continue;
        if (const char* callback = monitor->running()) return {monitor->plugin.id, callback, frame_};
    }
    return {};
}

void Watchdog::watch(const std::stop_token& stop) const {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds sample_interval{100};
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any stopped;
    Sample last;
    Clock::time_point since;
    Clock::duration next_warning{};
    std::optional<Clock::time_point> quit_deadline;

    while (!stopped.wait_for(lock, stop, sample_interval, [&] { return stop.stop_requested(); })) {
        const auto now = Clock::now();
        if (!quit_deadline && quit_requested_ && quit_requested_()) quit_deadline = now + quit_timeout_;
        if (Sample current = sample(); current.callback == nullptr || current != last) {
            last = std::move(current);
            since = now;
            next_warning = slow_callback_time_;
            continue;
        }
        const auto blocked = [&] {
            return fmt::format("plugin {} has been in {} for {:.0f} s", last.plugin, last.callback,
                               std::chrono::duration<double>{now - since}.count());
        };
        if (quit_deadline && now >= *quit_deadline) {
            logger_.error(blocked() + ", and keeps the program from ending: exiting without it");
            std::_Exit(EXIT_FAILURE);
        }
        if (now - since < next_warning) continue;
        logger_.warning(blocked() + ", and everything waits for it");
        next_warning = 2 * (now - since);
    }
}

}  // namespace acdream::plugin
