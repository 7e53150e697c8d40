#pragma once

#include <acdream/base/result.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace acdream::plugin {

/// The contents of a plugin.json.
struct Manifest {
    std::string id;
    std::string display_name;
    std::string version;
    std::string entry_dll;
    std::uint32_t api_version = 0;
    std::vector<std::string> dependencies;
};

/// Reads and checks a manifest. An error gives the cause alone; the caller names the file.
[[nodiscard]] Result<Manifest> read_manifest(const std::filesystem::path& file);

}  // namespace acdream::plugin
