#pragma once

#include <acdream/scene/landscape.hpp>

#include <array>
#include <vector>

namespace acdream::scene {

/// The mean colours of cells, as a landscape paints them.
class CellTints {
public:
    /// For each quarter of a cell, at east * 2 + north: a fourth of its RGBA bytes. The four quarters
    /// around a vertex add up to its colour, and no byte carries into the next.
    using Quarters = std::array<std::uint32_t, 4>;

    explicit CellTints(const Landscape& landscape) : landscape_{landscape}, known_(1U << known_bits) {}

    [[nodiscard]] const Quarters& of(std::uint32_t pal_code) {
        Known& known = known_[pal_code * 0x9E3779B1U >> (32 - known_bits)];
        if (known.pal_code != pal_code) known = {pal_code, mix(pal_code)};
        return known.quarters;
    }

private:
    static constexpr int known_bits = 14;

    struct Known {
        std::uint32_t pal_code = 0;  ///< No cell's is 0.
        Quarters quarters{};
    };

    [[nodiscard]] Quarters mix(std::uint32_t pal_code) const;

    const Landscape& landscape_;
    std::vector<Known> known_;
};

}  // namespace acdream::scene
