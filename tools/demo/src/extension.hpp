#pragma once

#include "authoring/dat_builder.hpp"

#include <acdream/dat/landblock.hpp>
#include <acdream/demo/generate.hpp>

#include <functional>
#include <map>

namespace acdream::demo {

using LandblockInfos = std::map<LandblockId, dat::LandblockInfo>;
/// Adds records to the demo world, and places more static objects.
using Extension = std::function<void(DatBuilder&, LandblockInfos&)>;

[[nodiscard]] Result<> generate(const std::filesystem::path& folder, const Options& options,
                                const Extension& extend);

}  // namespace acdream::demo
