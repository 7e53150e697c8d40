#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace acdream {

/// A hash table of a record or a message, as keys and values in their stored order.
template <class Key, class Value>
struct Table {
    /// One key and its value.
    struct Entry {
        Key key{};
        Value value{};
    };
    std::vector<Entry> entries;
    /// The bucket count, in formats that store one. Unset, a usual size is written.
    std::optional<std::uint16_t> buckets;

    /// Finds the first value with this key, or null. Constant time where keys count up from 0, and otherwise
    /// linear.
    [[nodiscard]] const Value* find(const Key& key) const {
        if constexpr (std::unsigned_integral<Key>) {
            if (key < entries.size() && entries[key].key == key) return &entries[key].value;
        }
        for (const Entry& entry : entries) {
            if (entry.key == key) return &entry.value;
        }
        return nullptr;
    }
    /// Appends an entry, even if the key is present.
    void add(Key key, Value value) { entries.push_back({std::move(key), std::move(value)}); }
    [[nodiscard]] auto begin() const { return entries.begin(); }
    [[nodiscard]] auto end() const { return entries.end(); }
    [[nodiscard]] std::size_t size() const { return entries.size(); }
    [[nodiscard]] bool empty() const { return entries.empty(); }
};

}  // namespace acdream
