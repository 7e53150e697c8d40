#pragma once

#include <acdream/base/logger.hpp>

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

namespace acdream::game {

/// Logs every second, for as long as it lives, that a job is still running. A short job logs nothing.
class ProgressLog {
public:
    ProgressLog(Logger log, std::string job, std::chrono::milliseconds interval = std::chrono::seconds{1});

    /// Sets how much is done, from 0 to 1, for a job that can tell.
    void set_done(double fraction) { percent_ = static_cast<int>(100 * fraction); }

private:
    std::atomic<int> percent_ = -1;
    std::jthread thread_;
};

}  // namespace acdream::game
