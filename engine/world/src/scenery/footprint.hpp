#pragma once

#include <acdream/base/math.hpp>
#include <acdream/world/assets.hpp>

#include <memory>
#include <vector>

namespace acdream::world {

/// The circles of a model that retail keeps inside its landblock. They are never scaled.
struct Footprint {
    std::vector<dat::Sphere> circles;

    [[nodiscard]] bool fits_in_block(const Frame& frame) const;
    [[nodiscard]] std::size_t bytes() const { return circles.size() * sizeof(dat::Sphere); }
};

/// Loads a model's footprint through the cache. Null if the model cannot be read.
[[nodiscard]] std::shared_ptr<const Footprint> load_footprint(const Assets& assets, dat::ModelId model);

}  // namespace acdream::world
