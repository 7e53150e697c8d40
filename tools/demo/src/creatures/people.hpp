#pragma once

#include "authoring/mesh.hpp"

#include <vector>

namespace acdream::demo {

/// Adds `ids::human` with its tables and clothes. Returns townsfolk, who are dressed and animate themselves.
[[nodiscard]] std::vector<dat::ModelId> add_people(DatBuilder& dats);

/// A life-size knight with a raised sword.
[[nodiscard]] Mesh hero(const Material& stone, const Material& metal);

}  // namespace acdream::demo
