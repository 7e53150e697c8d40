#pragma once

#include "kit/catalog.hpp"

namespace acdream::demo {

/// Setups that animate themselves, to stand in the world.
struct Beasts {
    dat::ModelId wolf, deer, boar, sheep;
    dat::ModelId gulls;  ///< A flock that circles its origin.
};

/// Also adds the creatures that landmarks.hpp names, with their motion and sound tables.
[[nodiscard]] Beasts add_beasts(Catalog& catalog);

}  // namespace acdream::demo
