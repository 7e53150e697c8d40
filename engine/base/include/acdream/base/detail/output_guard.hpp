#pragma once

#include <acdream/base/result.hpp>

#include <filesystem>
#include <initializer_list>
#include <vector>

namespace acdream::detail {

/// Whether a file starts with a dat's header, of any edition and whatever its name.
[[nodiscard]] bool has_dat_header(const std::filesystem::path& path);

/// Refuses an output path that names a dat or one of a command's other files, under any spelling or link.
class OutputGuard {
public:
    OutputGuard() = default;
    /// Protects each of `paths`.
    OutputGuard(std::initializer_list<std::filesystem::path> paths);

    /// Protects an input, or another output, which need not exist yet. For a folder, it protects every `.dat`
    /// in it, present or not, and however damaged. An empty path, a pipe and a device are ignored.
    void protect(const std::filesystem::path& path);

    /// Fails if `output` is a protected file or has a dat's header. Any number of threads may call it.
    [[nodiscard]] Result<> check(const std::filesystem::path& output) const;

private:
    std::vector<std::filesystem::path> files_;
    std::vector<std::filesystem::path> dat_folders_;
};

}  // namespace acdream::detail
