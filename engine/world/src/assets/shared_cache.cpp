#include "assets/shared_cache.hpp"

namespace acdream::world {

std::optional<SharedCache::Value> SharedCache::find(const Key& key) {
    const std::scoped_lock lock{mutex_};
    const auto found = entries_.find(key);
    if (found == entries_.end()) return std::nullopt;
    if (found->second.failed) return Value{};
    Value value = found->second.value.lock();
    if (!value) return std::nullopt;
    touch(found->second, value);
    return value;
}

SharedCache::Value SharedCache::insert(const Key& key, Value value, std::size_t bytes) {
    const std::scoped_lock lock{mutex_};
    if (entries_.size() >= next_sweep_) erase_expired();
    Entry& entry = entries_[key];
    if (Value first = entry.value.lock()) return first;
    entry = {.value = value, .bytes = bytes, .failed = !value};
    if (value) touch(entry, value);
    return value;
}

void SharedCache::erase_if_stale(const std::function<bool(const Key&)>& is_stale) {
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

void SharedCache::touch(Entry& entry, const Value& value) {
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

void SharedCache::erase_expired() {
    constexpr std::size_t min_inserts_per_sweep = 1024;
    std::erase_if(entries_,
                  [](const auto& item) { return !item.second.failed && item.second.value.expired(); });
    next_sweep_ = 2 * entries_.size() + min_inserts_per_sweep;
}

}  // namespace acdream::world
