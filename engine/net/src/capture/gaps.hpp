#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

namespace acdream::net::wire {

/// Tracks which datagram sequences of one direction have not been seen.
class SequenceGaps {
public:
    /// Marks a sequence as seen. Returns false if it had been already.
    bool see(std::uint32_t sequence);
    /// How many between the first and the highest have not been seen.
    [[nodiscard]] std::size_t missing() const { return missing_; }
    [[nodiscard]] std::uint32_t highest() const { return highest_; }

private:
    std::uint32_t first_ = 0, highest_ = 0;
    std::map<std::uint32_t, std::uint32_t>
        gaps_;  // The most recent ones: from the key up to the value, exclusive.
    std::size_t missing_ = 0;
};

}  // namespace acdream::net::wire
