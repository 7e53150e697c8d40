#include "capture/reassembly.hpp"

#include "capture/passwords.hpp"

#include <acdream/net/message.hpp>

namespace acdream::net::wire {
namespace {

constexpr std::size_t max_partial_bytes = 64 << 20, max_reorder_bytes = 32 << 20;
constexpr std::size_t max_finished_keys = 1 << 18;
constexpr std::size_t node_overhead = 192;  // An allowance for the bookkeeping of one fragment or message.

/// Retail sends a value that changes often under one sequence, and counts its versions in the id's low half.
constexpr bool is_ephemeral(std::uint32_t id) {
    return id >> 31 != 0 && !is_emulator_id(id);
}

/// Of a retail server's messages, the client puts only game events in order.
bool needs_order(const CapturedMessage& message) {
    return !message.from_server || is_emulator_id(message.id) ||
           (!is_ephemeral(message.id) && opcode_of(peek_kind(message.bytes)) == event_opcode);
}

void count_if_undecoded(const CapturedMessage& message, CaptureSummary& summary) {
    constexpr std::size_t max_named_kinds = 8;
    if (check_message(message.bytes, message.from_server)) return;
    ++summary.undecoded_messages;
    const MessageKind kind = peek_kind(message.bytes);
    std::string name = message_name(kind, message.from_server);
    if (name.empty()) name = kind_text(kind);
    if (summary.undecoded_kinds.size() < max_named_kinds || summary.undecoded_kinds.contains(name))
        ++summary.undecoded_kinds[name];
}

}  // namespace

void Reassembler::advance(double time) {
    time_ = time;
    while (!arrival_order_.empty() && (arrival_order_.front()->second.message.time < time - look_ahead ||
                                       held_bytes_ > max_reorder_bytes))
        release_oldest();
}

void Reassembler::add(const Source& source, Fragment fragment) {
    constexpr std::size_t opcode_size = 4;
    const MessageKey key{source.stream, fragment.message, fragment.id};
    const bool may_repeat = source.from_server && !source.is_duplicate && !is_emulator_id(key.id);
    if (!may_repeat && finished_.contains(key)) return;
    const bool is_possible =
        fragment.index < fragment.count && (fragment.index > 0 || fragment.data.size() >= opcode_size);
    if (is_possible && fragment.count == 1) return hold(source, key, std::move(fragment.data));

    if (partial_bytes_ > max_partial_bytes) drop_partials();
    const auto [entry, is_new] = partials_.try_emplace(key);
    Partial& partial = entry->second;
    if (is_new) partial_bytes_ += node_overhead;
    if (partial.fragments.empty()) partial.count = fragment.count;
    const std::size_t size = fragment.data.size();
    if (!is_possible || partial.count != fragment.count ||
        !partial.fragments.try_emplace(fragment.index, std::move(fragment.data)).second)
        return;
    partial_bytes_ += size + node_overhead;
    if (partial.fragments.size() < partial.count) return;

    Bytes bytes;
    for (const auto& [index, data] : partial.fragments) bytes.insert(bytes.end(), data.begin(), data.end());
    partial_bytes_ -= bytes.size() + (partial.count + 1) * node_overhead;
    partials_.erase(entry);
    hold(source, key, std::move(bytes));
}

/// Whether a newer update of the same value has arrived. The stamp wraps at 16 bits, so only those a little
/// ahead count as newer.
bool Reassembler::is_superseded(const MessageKey& key) const {
    constexpr std::uint32_t stamp_bits = 0xFFFF, nearby = 64;
    if (!is_ephemeral(key.id)) return false;
    const std::uint32_t last = std::min(key.id | stamp_bits, key.id + std::min(nearby, ~key.id));
    const auto newer = finished_.upper_bound(key);
    return newer != finished_.end() && *newer <= MessageKey{key.stream, key.sequence, last};
}

void Reassembler::hold(const Source& source, const MessageKey& key, Bytes bytes) {
    if (!source.from_server) hide_password(bytes);
    Held held{.message = {time_, source.from_server, key.sequence, std::move(bytes), source.connection,
                          key.id, source.from_server && is_superseded(key)},
              .is_repeat = !finished_.insert(key).second};
    if (!held.is_repeat) finish_order_.push_back(key);
    if (finish_order_.size() > max_finished_keys) {
        finished_.erase(finish_order_.front());
        finish_order_.pop_front();
    }
    held_bytes_ += held.message.bytes.size() + node_overhead;
    const Rank rank{!held.is_repeat && needs_order(held.message) ? key.stream : 0, key.sequence, ++arrivals_};
    arrival_order_.push_back(held_.emplace(rank, std::move(held)).first);
}

void Reassembler::release_oldest() {
    auto held = arrival_order_.front();
    arrival_order_.pop_front();
    const std::size_t stream = held->first.stream;
    held->second.is_deferred =
        stream != 0 && held != held_.begin() && std::prev(held)->first.stream == stream;
    if (held->second.is_deferred) return;
    const double time = held->second.message.time;
    do {
        held = release(held, time);
    } while (held != held_.end() && held->first.stream == stream && held->second.is_deferred);
}

Reassembler::HeldMessages::iterator Reassembler::release(HeldMessages::iterator held, double time) {
    CapturedMessage& message = held->second.message;
    message.time = time;
    if (!held->second.is_repeat) {
        ++summary_.messages;
        if (visitor_.summary) count_if_undecoded(message, summary_);
    }
    if (const auto& visit = held->second.is_repeat ? visitor_.repeated_message : visitor_.message)
        visit(message);
    held_bytes_ -= message.bytes.size() + node_overhead;
    return held_.erase(held);
}

void Reassembler::drop_partials() {
    for (const auto& [key, partial] : partials_) summary_.incomplete_messages += !finished_.contains(key);
    partials_.clear();
    partial_bytes_ = 0;
}

void Reassembler::finish() {
    while (!arrival_order_.empty()) release_oldest();
    drop_partials();
}

}  // namespace acdream::net::wire
