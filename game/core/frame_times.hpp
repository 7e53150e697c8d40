#pragma once

#include <cstddef>
#include <vector>

namespace acdream::game {

/// The latest durations of something that happens every frame, in milliseconds.
class FrameTimes {
public:
    explicit FrameTimes(std::size_t capacity) : capacity_{capacity} {}

    void add(double milliseconds);
    /// The duration that this share of them do not exceed; 0 if there are none.
    [[nodiscard]] double percentile(double share) const;
    [[nodiscard]] double median() const { return percentile(0.5); }

private:
    std::size_t capacity_;
    std::size_t added_ = 0;
    std::vector<double> times_;
};

}  // namespace acdream::game
