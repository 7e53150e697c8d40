#pragma once

#include "transport/packet.hpp"

#include <acdream/net/capture.hpp>

#include <deque>
#include <map>
#include <set>

namespace acdream::net::wire {

/// Reassembles the messages of a whole capture, and gives them to the visitor in time order.
///
/// A message is identified by its stream, sequence and id. It keeps the time at which it became whole, unless
/// one that must precede it becomes whole later, within `look_ahead`: it then follows that one. So a gap that
/// is never filled delays nothing.
class Reassembler {
public:
    static constexpr double look_ahead = 30;  ///< Seconds of capture.

    /// The datagram that a fragment came in.
    struct Source {
        std::size_t stream = 0;  ///< Numbers one direction of one handshake, from 1.
        std::size_t connection = 0;
        bool from_server = false;
        bool is_duplicate = false;  ///< A datagram of its sequence has been seen.
    };

    Reassembler(const CaptureVisitor& visitor, CaptureSummary& summary)
        : visitor_{visitor}, summary_{summary} {}

    /// Moves the clock forward, and releases the messages that are due.
    void advance(double time);
    void add(const Source& source, Fragment fragment);
    /// Releases every whole message, and counts the others.
    void finish();

private:
    struct MessageKey {
        std::size_t stream = 0;
        std::uint32_t sequence = 0, id = 0;
        auto operator<=>(const MessageKey&) const = default;
    };
    struct Partial {
        std::uint16_t count = 0;
        std::map<std::uint16_t, Bytes> fragments;
    };
    /// Sorts the messages of a stream by sequence. Stream 0 holds those that need no order.
    struct Rank {
        std::size_t stream = 0;
        std::uint32_t sequence = 0;
        std::size_t arrival = 0;
        auto operator<=>(const Rank&) const = default;
    };
    struct Held {
        CapturedMessage message;
        bool is_repeat = false;
        bool is_deferred = false;  ///< Its time has come, but an earlier message of its stream is held.
    };
    using HeldMessages = std::map<Rank, Held>;

    void hold(const Source& source, const MessageKey& key, Bytes bytes);
    [[nodiscard]] bool is_superseded(const MessageKey& key) const;
    void release_oldest();
    HeldMessages::iterator release(HeldMessages::iterator held, double time);
    void drop_partials();

    const CaptureVisitor& visitor_;
    CaptureSummary& summary_;
    double time_ = 0;

    std::map<MessageKey, Partial> partials_;
    std::size_t partial_bytes_ = 0;
    std::set<MessageKey> finished_;  // The most recent messages.
    std::deque<MessageKey> finish_order_;
    HeldMessages held_;
    std::deque<HeldMessages::iterator> arrival_order_;  // Those that are not deferred.
    std::size_t held_bytes_ = 0, arrivals_ = 0;
};

/// Whether a fragment's id has no ordering type or stamp, as ACE's and GDLE's have none. They number all
/// their messages in one sequence.
[[nodiscard]] constexpr bool is_emulator_id(std::uint32_t id) {
    return (id & 0x7FFFFFFF) == 0;
}

}  // namespace acdream::net::wire
