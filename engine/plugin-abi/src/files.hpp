#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace acdream::plugin {

/// The absolute path of the manifest in each sub-folder that has one, sorted. Logs what cannot be listed.
[[nodiscard]] std::vector<std::filesystem::path> find_manifests(const std::filesystem::path& folder,
                                                                const Logger& logger);

/// The file that a manifest's `entryDll` names, which must lie inside `folder`.
[[nodiscard]] Result<std::filesystem::path> find_library(const std::filesystem::path& folder,
                                                         std::string entry_dll);

}  // namespace acdream::plugin
