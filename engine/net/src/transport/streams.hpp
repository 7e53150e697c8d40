#pragma once

#include "transport/isaac.hpp"
#include "transport/packet.hpp"

#include <map>

// The reliability layer: the sequenced packets of one direction, as the sender and the receiver keep them.

namespace acdream::net::wire {

using namespace std::chrono_literals;

[[nodiscard]] inline double seconds_of(Instant::duration duration) {
    return std::chrono::duration<double>{duration}.count();
}

/// Polls a repeating timer: if `due` has passed, sets it `interval` ahead and returns true.
[[nodiscard]] inline bool is_due(Instant& due, Instant now, Instant::duration interval) {
    if (now < due) return false;
    due = now + interval;
    return true;
}

/// Gives each outgoing packet its sequence and ISAAC key, and caches it for retransmission.
class SendWindow {
public:
    explicit SendWindow(std::uint32_t seed) : keys_{seed} {}

    [[nodiscard]] Bytes add(Packet packet, Instant now);
    /// Serializes a cached packet as a retransmission. Returns nothing if it is not in the cache.
    [[nodiscard]] std::optional<Bytes> retransmit(std::uint32_t sequence, Instant now);
    void drop_before(std::uint32_t sequence);
    void drop_older(Instant than);

    [[nodiscard]] std::uint32_t last() const { return last_; }
    [[nodiscard]] std::size_t size() const { return cache_.size(); }
    /// When the oldest cached packet was last sent. The cache must not be empty.
    [[nodiscard]] Instant oldest_time() const { return cache_.front().time; }

private:
    struct CachedPacket {
        Packet packet;
        Instant time;
    };

    Isaac keys_;
    std::uint32_t last_ = first_sequence - 1;
    std::deque<CachedPacket> cache_;  ///< Up to `last_`, without gaps.
};

/// Puts received packets back in sequence, and finds the gaps for retransmit requests.
class ReceiveWindow {
public:
    /// Stores a packet until its turn. Returns false for a duplicate.
    bool hold(Packet&& packet);
    /// Removes the packet after `last`, if it has arrived. It becomes the last only if it is numbered.
    [[nodiscard]] std::optional<Packet> pop();
    /// The first `max_retransmit_ids` sequences up to `newest` that have not come.
    [[nodiscard]] std::vector<std::uint32_t> missing(std::uint32_t newest) const;

    /// The highest sequence up to which every packet has arrived.
    [[nodiscard]] std::uint32_t last() const { return last_; }

private:
    std::uint32_t last_ = first_sequence - 1;
    std::map<std::uint32_t, Packet> early_;
};

/// Adds a fragment to a packet if there is room.
[[nodiscard]] bool try_to_fit(Packet& packet, Fragment& fragment);

}  // namespace acdream::net::wire
