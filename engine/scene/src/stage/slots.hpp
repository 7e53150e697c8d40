#pragma once

#include <cstdint>
#include <vector>

namespace acdream::scene::detail {

/// Hands out indices into a vector, reusing those given back.
class FreeSlots {
public:
    /// Grows each vector by one if no index is free.
    template <class First, class... Others>
    std::uint32_t take(std::vector<First>& first, std::vector<Others>&... others) {
        if (!free_.empty()) {
            const std::uint32_t slot = free_.back();
            free_.pop_back();
            return slot;
        }
        first.emplace_back();
        (others.emplace_back(), ...);
        return static_cast<std::uint32_t>(first.size() - 1);
    }
    void give_back(std::uint32_t slot) { free_.push_back(slot); }
    [[nodiscard]] std::size_t size() const { return free_.size(); }

private:
    std::vector<std::uint32_t> free_;
};

}  // namespace acdream::scene::detail
