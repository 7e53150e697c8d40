#include "capture/gaps.hpp"

#include <iterator>

namespace acdream::net::wire {

bool SequenceGaps::see(std::uint32_t sequence) {
    constexpr std::size_t max_gaps = 256;
    constexpr std::uint32_t max_jump = 1 << 20;  // A longer one is damage that no checksum could show.
    if (gaps_.size() > max_gaps) gaps_.erase(gaps_.begin());
    if (sequence > highest_) {
        if (first_ != 0 && sequence - highest_ > max_jump) return true;
        if (first_ == 0) first_ = sequence;
        if (sequence > highest_ + 1) gaps_.emplace(highest_ + 1, sequence);
        if (sequence > first_) missing_ += sequence - highest_ - 1;
        highest_ = sequence;
        return true;
    }
    const auto after = gaps_.upper_bound(sequence);
    if (after == gaps_.begin() || std::prev(after)->second <= sequence) return false;
    const auto [from, to] = *std::prev(after);
    gaps_.erase(from);
    if (from < sequence) gaps_.emplace(from, sequence);
    if (sequence + 1 < to) gaps_.emplace(sequence + 1, to);
    if (sequence > first_) --missing_;
    return true;
}

}  // namespace acdream::net::wire
