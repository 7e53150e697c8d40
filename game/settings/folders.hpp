#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// The user's files and folders.

namespace acdream::settings {

/// In UTF-8.
[[nodiscard]] std::string shown(const std::filesystem::path& path);
/// A path as people type or paste it: among spaces, in quotes, or from `~/`.
[[nodiscard]] std::filesystem::path typed_path(std::string_view text);
/// The retail game's folder in `WINEPREFIX`, else in `~/.wine`. Empty if neither has one.
[[nodiscard]] std::filesystem::path wine_folder();

/// At most so many bytes of a plain file.
[[nodiscard]] Result<std::string> read_start_of(const std::filesystem::path& file, std::size_t most);

}  // namespace acdream::settings
