#pragma once

#include "export_scene.hpp"

#include <acdream/world/assets.hpp>

namespace acdream::acdat {

/// Adds a landblock's terrain as one mesh, with its layers baked into one texture. Returns the mesh's
/// index, or nothing if the dats lack the block.
[[nodiscard]] std::optional<std::size_t> add_terrain(const world::Assets& assets, LandblockId block,
                                                     ExportScene& exported);

}  // namespace acdream::acdat
