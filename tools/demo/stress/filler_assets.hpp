#pragma once

#include "authoring/material.hpp"

#include <acdream/dat/model.hpp>

#include <random>
#include <vector>

namespace acdream::demo {

/// The stress world's random engine. Its numbers are the same in every standard library, which those of the
/// distributions are not.
using RandomEngine = std::minstd_rand;

/// Retail's counts, times `share`.
struct Quota {
    double share = 1;

    [[nodiscard]] std::size_t of(std::size_t retail) const {
        constexpr std::size_t minimum = 16;
        return std::max(static_cast<std::size_t>(share * static_cast<double>(retail)), minimum);
    }
};

/// Models and surfaces by the thousand. Those near each other in the lists go together, as a region's do.
struct FillerAssets {
    FillerAssets(DatBuilder& dats, Quota quota, RandomEngine& random);

    /// `theme` runs from 0 to 1, and chooses a few hundred to pick from.
    [[nodiscard]] dat::ModelId model(double theme, RandomEngine& random) const;
    [[nodiscard]] Id<dat::Surface> surface(double theme, RandomEngine& random) const;

    std::vector<Id<dat::Surface>> surfaces;
    std::vector<dat::ModelId> models;
};

}  // namespace acdream::demo
