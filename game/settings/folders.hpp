#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// The user's files and folders.

namespace acdream::settings {

/// A path as people type or paste it: among spaces, in quotes, or from `~/`.
[[nodiscard]] std::filesystem::path parse_user_path(std::string_view text);
/// The retail game's folder in `WINEPREFIX`, else in `~/.wine`. Empty if neither has one.
[[nodiscard]] std::filesystem::path wine_folder();

/// Reads up to so many bytes from the start of a regular file.
[[nodiscard]] Result<std::string> read_file_prefix(const std::filesystem::path& file, std::size_t max_bytes);

}  // namespace acdream::settings
