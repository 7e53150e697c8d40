#pragma once

#include "kit/material.hpp"

#include <acdream/dat/model.hpp>

#include <random>
#include <vector>

namespace acdream::demo {

/// Its numbers are the same in every standard library, which those of the distributions are not.
using Dice = std::minstd_rand;

/// Retail's counts, times `share`.
struct Quota {
    double share = 1;

    [[nodiscard]] std::size_t of(std::size_t retail) const {
        constexpr std::size_t least = 16;
        return std::max(static_cast<std::size_t>(share * static_cast<double>(retail)), least);
    }
};

/// Models and surfaces by the thousand. Those near each other in the lists go together, as a region's do.
struct Wares {
    Wares(Catalog& catalog, Quota quota, Dice& dice);

    /// `theme` runs from 0 to 1, and chooses a few hundred to pick from.
    [[nodiscard]] dat::ModelId model(double theme, Dice& dice) const;
    [[nodiscard]] Id<dat::Surface> surface(double theme, Dice& dice) const;

    std::vector<Id<dat::Surface>> surfaces;
    std::vector<dat::ModelId> models;
};

}  // namespace acdream::demo
