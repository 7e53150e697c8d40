#include "frame_times.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::game {

void FrameTimes::add(double milliseconds) {
    if (times_.size() < capacity_) times_.emplace_back();
    times_[added_++ % capacity_] = milliseconds;
}

double FrameTimes::percentile(double share) const {
    if (times_.empty()) return 0;
    std::vector<double> ranked = times_;
    const auto rank = static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(ranked.size())));
    const auto wanted = ranked.begin() + std::max<std::ptrdiff_t>(rank - 1, 0);
    std::nth_element(ranked.begin(), wanted, ranked.end());
    return *wanted;
}

}  // namespace acdream::game
