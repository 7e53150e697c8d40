#pragma once

#include "collision/surroundings.hpp"

#include <acdream/physics/queries.hpp>

#include <vector>

namespace acdream::physics {

/// As `World::cast` and `World::outline`.
[[nodiscard]] Result<Cast> cast(Surroundings& surroundings, const Position& from, const Vec3& way,
                                const CastOptions& options);
[[nodiscard]] std::vector<Line> outline(Surroundings& surroundings, const Position& around, float radius);

}  // namespace acdream::physics
