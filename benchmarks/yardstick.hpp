#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace acdream::bench {

/// The `memcpy` member of a family: copies `items` pieces of `item_bytes` each, one call for each piece,
/// between two buffers that hold them all.
inline void memcpy_yardstick(benchmark::State& state, std::size_t items, std::size_t item_bytes) {
    const std::vector<std::byte> from(items * item_bytes, std::byte{1});
    std::vector<std::byte> to(from.size());
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t at = 0; at < from.size(); at += item_bytes) {
            std::memcpy(&to[at], &from[at], item_bytes);
            benchmark::DoNotOptimize(to.data());
        }
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
}

}  // namespace acdream::bench
