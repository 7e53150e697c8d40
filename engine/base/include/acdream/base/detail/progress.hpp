#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>
#include <utility>

namespace acdream::detail {

/// A progress bar on stderr, which shows only once the work has lasted half a second. Any thread may advance
/// it.
class Progress {
public:
    /// Starts a bar for `total` steps.
    Progress(std::string label, std::size_t total) : label_{std::move(label)}, total_{total} {}
    /// Ends the bar's line.
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Counts steps as done.
    void advance(std::size_t steps = 1);

private:
    using Clock = std::chrono::steady_clock;

    void draw();

    std::string label_;
    std::size_t total_;
    std::mutex mutex_;
    std::size_t done_ = 0;
    int shown_percent_ = -1;
    Clock::time_point next_draw_ = Clock::now() + std::chrono::milliseconds{500};
};

}  // namespace acdream::detail
