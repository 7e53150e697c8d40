#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

namespace acdream::game {

/// Keeps frames under a cap, and the game going at its own rate between them, or without any.
class FramePacer {
public:
    static constexpr int min_tick_rate = 30;

    /// Sleeps until the next tick, and says whether it is to be drawn. A `cap` of 0 is none.
    [[nodiscard]] bool tick(int cap, bool can_draw) {
        const int rate = can_draw ? cap : min_tick_rate;
        const int ticks_a_frame = rate > 0 ? (min_tick_rate + rate - 1) / rate : 1;
        if (rate > 0) due_ += std::chrono::nanoseconds{std::chrono::seconds{1}} / (rate * ticks_a_frame);
        due_ = std::max(due_, std::chrono::steady_clock::now());
        std::this_thread::sleep_until(due_);
        ticks_ = std::min(ticks_ + 1, min_tick_rate);
        if (!can_draw || ticks_ < ticks_a_frame) return false;
        ticks_ = 0;
        return true;
    }

private:
    std::chrono::steady_clock::time_point due_;
    int ticks_ = min_tick_rate;  // Since the last frame.
};

}  // namespace acdream::game
