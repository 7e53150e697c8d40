#pragma once

#include "assembly.hpp"

#include <acdream/dat/dats.hpp>

// What is asked for must be readable. A damaged part, surface or object of it costs one warning on stderr.

namespace acdream::acdat {

/// A GfxObj, or a Setup at rest.
[[nodiscard]] Result<Assembly> gather_model(const dat::Dats& dats, dat::ModelId id);
/// An indoor cell with its objects, placed in its landblock.
[[nodiscard]] Result<Assembly> gather_cell(const dat::Dats& dats, CellId id);
/// Terrain, scenery, buildings, objects and indoor cells. A dungeon has no terrain or scenery.
[[nodiscard]] Result<Assembly> gather_landblock(const std::filesystem::path& dat_folder, LandblockId id);

}  // namespace acdream::acdat
