#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace acdream::plugin {

/// Enough to tell that a file has changed. All missing files have the same.
struct Stamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written;
    bool operator==(const Stamp&) const = default;
};
[[nodiscard]] Stamp stamp_of(const std::filesystem::path& file);

/// Sixteen hex digits that no other thread or process will pick.
[[nodiscard]] std::string unique_name();

/// Logs why, if the folder is there but cannot be listed.
[[nodiscard]] std::vector<std::filesystem::path> sorted_entries(const std::filesystem::path& folder,
                                                                const Logger& logger);

/// The absolute path of the manifest in each sub-folder that has one, sorted. Logs what cannot be listed.
[[nodiscard]] std::vector<std::filesystem::path> find_manifests(const std::filesystem::path& folder,
                                                                const Logger& logger);

/// The file that a manifest's `entryDll` names, which must lie inside `folder`.
[[nodiscard]] Result<std::filesystem::path> find_library(const std::filesystem::path& folder,
                                                         std::string entry_dll);

}  // namespace acdream::plugin
