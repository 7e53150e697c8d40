#pragma once

#include "kit/catalog.hpp"

#include <acdream/dat/landblock.hpp>
#include <acdream/demo/generate.hpp>

#include <functional>
#include <map>

namespace acdream::demo {

using Infos = std::map<LandblockId, dat::LandblockInfo>;
/// Adds records to the demo world, and says where more things stand.
using Extension = std::function<void(Catalog&, Infos&)>;

[[nodiscard]] Result<> generate(const std::filesystem::path& folder, const Options& options,
                                const Extension& extend);

}  // namespace acdream::demo
