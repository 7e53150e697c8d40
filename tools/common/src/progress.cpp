#include <acdream/tool/progress.hpp>

#include <fmt/core.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <stop_token>
#include <utility>

namespace acdream::tool {
namespace {

void count_seconds(const std::stop_token& stop, const std::string& label) {
    const auto start = std::chrono::steady_clock::now();
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any stopped;
    for (int seconds = 1;; ++seconds) {
        if (stopped.wait_until(lock, stop, start + std::chrono::seconds{seconds},
                               [&] { return stop.stop_requested(); })) {
            if (seconds > 1) std::fputc('\n', stderr);
            return;
        }
        std::fputs(fmt::format("\r{}... {} s", label, seconds).c_str(), stderr);
    }
}

}  // namespace

BusyIndicator::BusyIndicator(std::string label) : thread_{count_seconds, std::move(label)} {}

}  // namespace acdream::tool
