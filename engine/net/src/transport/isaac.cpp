#include "transport/isaac.hpp"

#include <algorithm>
#include <utility>

namespace acdream::net::wire {
namespace {

/// Shifts a word left, or right for a negative count.
constexpr std::uint32_t shifted(std::uint32_t word, int count) {
    return count > 0 ? word << count : word >> -count;
}

void mix(std::array<std::uint32_t, 8>& words) {
    constexpr std::array shifts{11, -2, 8, -16, 10, -4, 8, -9};
    for (std::size_t i = 0; i < 8; ++i) {
        words[i] ^= shifted(words[(i + 1) % 8], shifts[i]);
        words[(i + 3) % 8] += words[i];
        words[(i + 1) % 8] += words[(i + 2) % 8];
    }
}

}  // namespace

Isaac::Isaac(std::uint32_t seed) : sum_{seed}, last_{seed}, counter_{seed} {
    constexpr std::uint32_t golden_ratio = 0x9E3779B9;
    std::array<std::uint32_t, 8> words{};
    words.fill(golden_ratio);
    for (int round = 0; round < 4; ++round) mix(words);
    for (std::size_t at = 0; at < 2 * memory_.size(); at += words.size()) {
        auto* const row = &memory_[at % memory_.size()];
        for (std::size_t i = 0; i < words.size(); ++i) words[i] += row[i];
        mix(words);
        std::ranges::copy(words, row);
    }
}

std::uint32_t Isaac::next() {
    if (left_ == 0) refill();
    return block_[--left_];
}

void Isaac::refill() {
    constexpr std::array shifts{13, -6, 2, -16};
    last_ += ++counter_;
    for (std::size_t i = 0; i < 256; ++i) {
        const std::uint32_t old = memory_[i];
        sum_ = (sum_ ^ shifted(sum_, shifts[i % 4])) + memory_[(i + 128) % 256];
        memory_[i] = memory_[(old >> 2) % 256] + sum_ + last_;
        block_[i] = last_ = memory_[(memory_[i] >> 10) % 256] + old;
    }
    left_ = block_.size();
}

std::optional<KeyWindow::Found> KeyWindow::use(std::uint32_t key, std::size_t ahead) {
    for (; expected_ > max_distance; --expected_, ++forgotten_) slots_.pop_front();
    // Outwards from the key expected, since nearly all are close to it.
    for (std::size_t distance = 0; distance <= std::max(ahead, expected_); ++distance) {
        if (const std::size_t at = expected_ + distance; distance <= ahead) {
            if (at == slots_.size()) slots_.push_back({stream_.next()});
            if (slots_[at].key == key) {
                slots_[at].used = true;
                skipped_ += distance;
                expected_ = at + 1;
                return Found{forgotten_ + at, false};
            }
        }
        if (const std::size_t at = expected_ - distance - 1; distance < expected_ && slots_[at].key == key) {
            const bool used_before = std::exchange(slots_[at].used, true);
            if (!used_before) --skipped_;
            return Found{forgotten_ + at, used_before};
        }
    }
    return {};
}

std::optional<KeyWindow::Found> KeyWindow::resynchronize(std::uint32_t key, std::size_t count) {
    Isaac ahead = stream_;
    for (std::size_t passed = 0; passed < count; ++passed) {
        if (ahead.next() != key) continue;
        forgotten_ += slots_.size() + passed;
        slots_ = {{key, true}};
        expected_ = 1;
        stream_ = ahead;
        return Found{forgotten_, false};
    }
    return {};
}

}  // namespace acdream::net::wire
