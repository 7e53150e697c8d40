#include <acdream/base/detail/printable.hpp>
#include <acdream/base/detail/progress.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace acdream::detail {

Progress::~Progress() {
    if (shown_percent_ < 0) return;
    draw();
    std::fputc('\n', stderr);
}

void Progress::advance(std::size_t steps) {
    const std::scoped_lock lock{mutex_};
    done_ = std::min(done_ + steps, total_);
    const auto now = Clock::now();
    if (now < next_draw_) return;
    next_draw_ = now + std::chrono::milliseconds{100};
    draw();
}

void Progress::draw() {
    constexpr int width = 40;
    const int percent = total_ == 0 ? 100 : static_cast<int>(100 * done_ / total_);
    if (percent == shown_percent_) return;
    shown_percent_ = percent;
    const std::string bar(static_cast<std::size_t>(percent * width / 100), '#');
    std::fputs(fmt::format("\r{} [{:<{}}] {:3}%", printable(label_), bar, width, percent).c_str(), stderr);
}

}  // namespace acdream::detail
