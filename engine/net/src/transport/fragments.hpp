#pragma once

#include "transport/packet.hpp"

#include <map>

namespace acdream::net::wire {

/// Cuts a message into fragments, in order.
[[nodiscard]] std::vector<Fragment> split(std::uint32_t sequence, ByteView message, std::uint16_t queue);

/// Reassembles messages from their fragments, and delivers them in sequence.
class Assembler {
public:
    struct Message {
        std::uint32_t sequence = 0;
        Bytes bytes;
    };

    explicit Assembler(std::uint32_t first) : next_{first} {}

    /// Stores a fragment. Returns false if it is malformed; a duplicate is ignored.
    bool add(Fragment&& fragment);
    /// The next message in sequence, if it is whole.
    [[nodiscard]] std::optional<Message> pop();
    /// Stops waiting for the messages before `sequence`; those that are whole still come out.
    /// Returns how many never will.
    std::uint32_t skip_before(std::uint32_t sequence);

    /// Memory in use, with an allowance for the bookkeeping.
    [[nodiscard]] std::size_t held_bytes() const { return held_bytes_; }

private:
    struct PartialMessage {
        std::uint16_t count = 0;
        std::map<std::uint16_t, Bytes> by_index;

        [[nodiscard]] bool whole() const { return by_index.size() == count; }
    };
    using Messages = std::map<std::uint32_t, PartialMessage>;

    Messages::iterator drop(Messages::iterator message);

    Messages messages_;
    std::uint32_t next_;
    std::size_t held_bytes_ = 0;
};

}  // namespace acdream::net::wire
