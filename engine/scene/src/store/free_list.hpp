#pragma once

#include <cstdint>
#include <vector>

namespace acdream::scene::detail {

/// A free list of indices into parallel vectors.
class FreeList {
public:
    /// Returns a free index, growing each vector by one if there is none.
    template <class First, class... Others>
    std::uint32_t allocate(std::vector<First>& first, std::vector<Others>&... others) {
        if (!free_.empty()) {
            const std::uint32_t slot = free_.back();
            free_.pop_back();
            return slot;
        }
        first.emplace_back();
        (others.emplace_back(), ...);
        return static_cast<std::uint32_t>(first.size() - 1);
    }
    void release(std::uint32_t slot) { free_.push_back(slot); }
    [[nodiscard]] std::size_t size() const { return free_.size(); }

private:
    std::vector<std::uint32_t> free_;
};

}  // namespace acdream::scene::detail
