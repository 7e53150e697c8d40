#pragma once

#include "authoring/dat_builder.hpp"

namespace acdream::demo {

/// Setups that animate themselves, to stand in the world.
struct Animals {
    dat::ModelId wolf, deer, boar, sheep;
    dat::ModelId gulls;  ///< A flock that circles its origin.
};

/// Adds the static animals, and the creatures that landmarks.hpp names, with their motion and sound tables.
[[nodiscard]] Animals add_animals(DatBuilder& dats);

}  // namespace acdream::demo
