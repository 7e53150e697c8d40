#pragma once

#include <acdream/scene/landscape.hpp>

#include <array>
#include <vector>

namespace acdream::scene {

/// A cache of the mean colours of terrain cells, by palCode.
class CellColors {
public:
    /// For each quarter of a cell, at east * 2 + north: a fourth of its RGBA bytes. The four quarters
    /// around a vertex add up to its colour, and no byte carries into the next.
    using Quarters = std::array<std::uint32_t, 4>;

    explicit CellColors(const Landscape& landscape) : landscape_{landscape}, cache_(1U << cache_bits) {}

    [[nodiscard]] const Quarters& of(std::uint32_t pal_code) {
        CacheEntry& entry = cache_[pal_code * 0x9E3779B1U >> (32 - cache_bits)];
        if (entry.pal_code != pal_code) entry = {pal_code, mix(pal_code)};
        return entry.quarters;
    }

private:
    static constexpr int cache_bits = 14;

    struct CacheEntry {
        std::uint32_t pal_code = 0;  ///< No cell's is 0.
        Quarters quarters{};
    };

    [[nodiscard]] Quarters mix(std::uint32_t pal_code) const;

    const Landscape& landscape_;
    std::vector<CacheEntry> cache_;
};

}  // namespace acdream::scene
