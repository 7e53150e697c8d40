#include "assets/shared_cache.hpp"

namespace acdream::world {

std::optional<SharedCache::Value> SharedCache::find(const Key& key) {
    const std::scoped_lock lock{mutex_};
    const auto found = entries_.find(key);
    if (found == entries_.end()) return std::nullopt;
    if (found->second.failed) return Value{};
    Value value = found->second.value.lock();
    if (!value) return std::nullopt;
    hold(found->second, value);
    return value;
}

SharedCache::Value SharedCache::keep(const Key& key, Value value, std::size_t bytes) {
    const std::scoped_lock lock{mutex_};
    if (entries_.size() >= next_sweep_) forget_expired();
    Entry& entry = entries_[key];
    if (Value first = entry.value.lock()) return first;
    entry = {.value = value, .bytes = bytes, .failed = !value};
    if (value) hold(entry, value);
    return value;
}

void SharedCache::forget(const std::function<bool(const Key&)>& is_stale) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(entries_, [&](const auto& item) {
        if (!is_stale(item.first)) return false;
        if (item.second.held) {
            held_bytes_ -= item.second.bytes;
            recent_.erase(*item.second.held);
        }
        return true;
    });
}

void SharedCache::hold(Entry& entry, const Value& value) {
    if (entry.held) {
        recent_.splice(recent_.begin(), recent_, *entry.held);
        return;
    }
    entry.held = recent_.insert(recent_.begin(), {value, &entry});
    held_bytes_ += entry.bytes;
    while (held_bytes_ > byte_limit_) {
        Entry& oldest = *recent_.back().entry;
        held_bytes_ -= oldest.bytes;
        oldest.held.reset();
        recent_.pop_back();
    }
}

void SharedCache::forget_expired() {
    constexpr std::size_t least_between_sweeps = 1024;
    std::erase_if(entries_,
                  [](const auto& item) { return !item.second.failed && item.second.value.expired(); });
    next_sweep_ = 2 * entries_.size() + least_between_sweeps;
}

}  // namespace acdream::world
