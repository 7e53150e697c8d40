#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <typeindex>
#include <unordered_map>

namespace acdream::world {

/// A thread-safe LRU cache, limited in bytes. An evicted value is still found for as long as anyone holds it.
class SharedCache {
public:
    using Value = std::shared_ptr<const void>;
    struct Key {
        std::type_index type;
        std::uint64_t id;
        bool operator==(const Key&) const = default;
    };

    explicit SharedCache(std::size_t byte_limit) : byte_limit_{byte_limit} {}

    /// Looks a key up. A null value is a cached failure.
    [[nodiscard]] std::optional<Value> find(const Key& key);
    /// Stores a value, and returns it or the one that another thread stored first.
    [[nodiscard]] Value insert(const Key& key, Value value, std::size_t bytes);
    /// Removes the stale keys. Those who hold their values keep them.
    void erase_if_stale(const std::function<bool(const Key&)>& is_stale);

private:
    struct Entry;
    struct Held {
        Value value;
        Entry* entry;
    };
    struct Entry {
        std::weak_ptr<const void> value;
        std::size_t bytes = 0;
        bool failed = false;
        std::optional<std::list<Held>::iterator> held;
    };
    struct KeyHash {
        // The type is left out: its hash is that of its whole name, and ids seldom repeat across types.
        std::size_t operator()(const Key& key) const noexcept { return std::hash<std::uint64_t>{}(key.id); }
    };

    void touch(Entry& entry, const Value& value);
    void erase_expired();

    std::mutex mutex_;
    std::unordered_map<Key, Entry, KeyHash> entries_;
    std::list<Held> recent_;  // Newest first.
    std::size_t byte_limit_;
    std::size_t held_bytes_ = 0;
    std::size_t next_sweep_ = 0;
};

}  // namespace acdream::world
