#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// A folder of stored values, a file for each: the line "acdream-value 1 <size> <key>", then the bytes.
// Users' data is in this format, so it must always be read. Errors name the file.

namespace acdream::plugin {

[[nodiscard]] Result<std::string> read_value(const std::filesystem::path& folder, std::string_view key);
/// Writes a draft and renames it, so that a reader finds the old value or the new, whole.
[[nodiscard]] Result<> write_value(const std::filesystem::path& folder, std::string_view key,
                                   std::string_view value);
[[nodiscard]] Result<> erase_value(const std::filesystem::path& folder, std::string_view key);
/// Sorted. Passes over files that are not values.
[[nodiscard]] Result<std::vector<std::string>> list_keys(const std::filesystem::path& folder);

}  // namespace acdream::plugin
