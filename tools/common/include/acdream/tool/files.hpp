#pragma once

#include <acdream/dat/image.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// Whole files. Every error names the file.

namespace acdream::tool {

inline constexpr std::size_t max_input_bytes = std::size_t{512} << 20;

/// Reads a file or a pipe of at most `max_input_bytes`.
[[nodiscard]] Result<dat::Bytes> read_file(const std::filesystem::path& path);
/// The same as UTF-8 with no byte-order mark and with `\n` for every line end. A mark may also say UTF-16.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& path);
/// Reads a PNG or a JPEG.
[[nodiscard]] Result<dat::Image> read_image(const std::filesystem::path& path);

[[nodiscard]] Result<> write_file(const std::filesystem::path& path, dat::ByteView bytes);
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view text);
[[nodiscard]] Result<> write_png(const std::filesystem::path& path, const dat::Image& image);

/// Makes a folder and those above it, unless they exist.
[[nodiscard]] Result<> make_folder(const std::filesystem::path& path);

}  // namespace acdream::tool
