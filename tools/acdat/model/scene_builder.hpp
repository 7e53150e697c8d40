#pragma once

#include "export_scene.hpp"

#include <acdream/dat/dats.hpp>

// What is asked for must be readable. A damaged part, surface or object of it costs one warning on stderr.

namespace acdream::acdat {

/// Builds the scene of a GfxObj, or of a Setup at rest.
[[nodiscard]] Result<ExportScene> model_scene(const dat::Dats& dats, dat::ModelId id);
/// Builds the scene of an indoor cell with its objects, placed in its landblock.
[[nodiscard]] Result<ExportScene> cell_scene(const dat::Dats& dats, CellId id);
/// Builds the scene of a landblock: terrain, scenery, buildings, objects and indoor cells. A dungeon has no
/// terrain or scenery.
[[nodiscard]] Result<ExportScene> landblock_scene(const std::filesystem::path& dat_folder, LandblockId id);

}  // namespace acdream::acdat
