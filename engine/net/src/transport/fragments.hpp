#pragma once

#include "transport/packet.hpp"

#include <map>

namespace acdream::net::wire {

/// Cuts a message into fragments, in order.
[[nodiscard]] std::vector<Fragment> split(std::uint32_t sequence, ByteView message, std::uint16_t queue);

/// Puts messages together, and gives them out by their sequence.
class Assembler {
public:
    struct Whole {
        std::uint32_t sequence = 0;
        Bytes bytes;
    };

    explicit Assembler(std::uint32_t first) : next_{first} {}

    /// Returns false for a fragment that no message can have. One that was seen before is ignored.
    bool add(Fragment&& fragment);
    /// The next message in sequence, if it is whole.
    [[nodiscard]] std::optional<Whole> pop();
    /// Stops waiting for the messages before `sequence`; those that are whole still come out.
    /// Returns how many never will.
    std::uint32_t give_up_before(std::uint32_t sequence);
    /// Skips to the earliest message held if it is whole, and past it if not. There must be one.
    void give_up_on_earliest();

    /// The sequence of the earliest message of which anything is held.
    [[nodiscard]] std::optional<std::uint32_t> earliest() const;
    /// Memory in use, with an allowance for the bookkeeping.
    [[nodiscard]] std::size_t held_bytes() const { return held_bytes_; }

private:
    struct Pieces {
        std::uint16_t count = 0;
        std::map<std::uint16_t, Bytes> by_index;

        [[nodiscard]] bool whole() const { return by_index.size() == count; }
    };
    using Messages = std::map<std::uint32_t, Pieces>;

    Messages::iterator drop(Messages::iterator message);

    Messages messages_;
    std::uint32_t next_;
    std::size_t held_bytes_ = 0;
};

}  // namespace acdream::net::wire
