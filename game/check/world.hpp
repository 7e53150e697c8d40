#pragma once

#include "report.hpp"

// What the engine only warns of in these stages, such as a reference to a record that the dats lack, is a
// note and no failure: the retail dats have such references, and the retail client passes over them.

namespace acdream::game::check {

/// Builds every GfxObj, Setup and cell structure, as the client does to draw them.
[[nodiscard]] Section check_models(const std::filesystem::path& dat_folder);

/// Builds what is drawn and what collides in an even sample of open landblocks, landblocks with objects, and
/// dungeons.
[[nodiscard]] Section check_landblocks(const std::filesystem::path& dat_folder);

}  // namespace acdream::game::check
