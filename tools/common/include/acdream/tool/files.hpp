#pragma once

#include <acdream/base/detail/output_guard.hpp>
#include <acdream/dat/image.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Reading and writing whole files. Every error names the file.

namespace acdream::tool {

inline constexpr std::size_t max_input_bytes = std::size_t{512} << 20;

/// Reads a file or a pipe of at most `max_input_bytes`.
[[nodiscard]] Result<dat::Bytes> read_file(const std::filesystem::path& path);
/// Reads a text file as UTF-8, with `\n` for every line end. A byte-order mark is dropped, and may say
/// UTF-16.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& path);
/// Reads an image file, in any format that `dat::decode_image_file` knows.
[[nodiscard]] Result<dat::Image> read_image(const std::filesystem::path& path);

struct WriteOptions {
    /// The command's inputs, from `Arguments::guard`. A dat is refused even without it.
    const acdream::detail::OutputGuard* guard = nullptr;
    /// Waits for the disk. Turn it off for thousands of files.
    bool sync = true;
};

/// Writes bytes to a file, whole or not at all, and never over a dat.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, dat::ByteView bytes,
                                  WriteOptions options = {});
/// Writes text to a file, whole or not at all, and never over a dat.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view text,
                                  WriteOptions options = {});
/// Writes an image as a PNG, whole or not at all, and never over a dat.
[[nodiscard]] Result<> write_png(const std::filesystem::path& path, const dat::Image& image,
                                 WriteOptions options = {});

/// Makes a folder and those above it, unless they exist.
[[nodiscard]] Result<> make_folder(const std::filesystem::path& path);

}  // namespace acdream::tool
