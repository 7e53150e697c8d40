#pragma once

#include "transport/keys.hpp"
#include "transport/packet.hpp"

#include <map>

// The numbered datagrams of one direction, as either end keeps them.

namespace acdream::net::wire {

using namespace std::chrono_literals;

[[nodiscard]] inline double seconds_of(Instant::duration duration) {
    return std::chrono::duration<double>{duration}.count();
}

/// Returns true, and sets the next time, if the time has come.
[[nodiscard]] inline bool is_due(Instant& due, Instant now, Instant::duration interval) {
    if (now < due) return false;
    due = now + interval;
    return true;
}

/// Numbers and keys what is sent, and keeps it for resending.
class SentStream {
public:
    explicit SentStream(std::uint32_t seed) : keys_{seed} {}

    [[nodiscard]] Bytes number(Packet packet, Instant now);
    /// Nothing if it has been forgotten or was never sent.
    [[nodiscard]] std::optional<Bytes> resend(std::uint32_t sequence, Instant now);
    void forget_before(std::uint32_t sequence);
    void forget_older(Instant than);

    [[nodiscard]] std::uint32_t last() const { return last_; }
    [[nodiscard]] std::size_t kept() const { return kept_.size(); }
    /// When the oldest that is kept was last sent. There must be one.
    [[nodiscard]] Instant oldest_time() const { return kept_.front().time; }

private:
    struct Kept {
        Packet packet;
        Instant time;
    };

    KeyStream keys_;
    std::uint32_t last_ = first_sequence - 1;
    std::deque<Kept> kept_;  ///< Up to `last_`, without gaps.
};

/// Puts what is received back in order.
class ReceivedStream {
public:
    /// Returns false if a packet of that sequence came before.
    bool hold(Packet&& packet);
    /// The packet after `last`. It becomes the last only if it is numbered.
    [[nodiscard]] std::optional<Packet> pop();
    /// The first `max_retransmit_ids` sequences up to `newest` that have not come.
    [[nodiscard]] std::vector<std::uint32_t> missing(std::uint32_t newest) const;

    /// Nothing up to this is missing.
    [[nodiscard]] std::uint32_t last() const { return last_; }

private:
    std::uint32_t last_ = first_sequence - 1;
    std::map<std::uint32_t, Packet> early_;
};

/// Adds a fragment to a packet if there is room.
[[nodiscard]] bool try_to_fit(Packet& packet, Fragment& fragment);

}  // namespace acdream::net::wire
