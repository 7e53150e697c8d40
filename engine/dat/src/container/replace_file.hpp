#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <functional>
#include <ostream>

namespace acdream::dat {

/// Without this, a power cut just after a rename could leave neither the old bytes nor the new.
[[nodiscard]] bool flush_to_disk(const std::filesystem::path& path);

/// Has `write` fill a file beside `path`, and renames that over `path` once it is whole.
/// A link is followed, and the old file's permissions are kept. On failure nothing has changed.
[[nodiscard]] Result<> replace_file(const std::filesystem::path& path,
                                    const std::function<Result<>(std::ostream&)>& write);

}  // namespace acdream::dat
