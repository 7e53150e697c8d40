#include "progress_log.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <mutex>
#include <utility>

namespace acdream::game {

ProgressLog::ProgressLog(Logger log, std::string job, std::chrono::milliseconds interval)
    : thread_{[this, logger = std::move(log), name = std::move(job), interval](const std::stop_token& stop) {
          const auto start = std::chrono::steady_clock::now();
          std::mutex mutex;
          std::unique_lock lock{mutex};
          std::condition_variable_any stopped;
          while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
              const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
              const int percent = percent_;
              logger.info(percent < 0 ? fmt::format("{}: {:.0f} s", name, elapsed.count())
                                      : fmt::format("{}: {}%", name, percent));
          }
      }} {}

}  // namespace acdream::game
