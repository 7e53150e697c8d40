#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

namespace acdream {

/// Keys and values in stored order.
template <class Key, class Value>
struct Table {
    struct Entry {
        Key key{};
        Value value{};
    };
    std::vector<Entry> entries;
    /// The hash size, in formats that store one. Unset, a usual size is written.
    std::optional<std::uint16_t> buckets;

    /// The first value with this key, or null. Immediate where keys count up from 0; otherwise a search.
    [[nodiscard]] const Value* find(const Key& key) const {
        if constexpr (std::unsigned_integral<Key>) {
            if (key < entries.size() && entries[key].key == key) return &entries[key].value;
        }
        for (const Entry& entry : entries) {
            if (entry.key == key) return &entry.value;
        }
        return nullptr;
    }
    void add(Key key, Value value) { entries.push_back({std::move(key), std::move(value)}); }
    [[nodiscard]] auto begin() const { return entries.begin(); }
    [[nodiscard]] auto end() const { return entries.end(); }
    [[nodiscard]] std::size_t size() const { return entries.size(); }
    [[nodiscard]] bool empty() const { return entries.empty(); }
};

}  // namespace acdream
