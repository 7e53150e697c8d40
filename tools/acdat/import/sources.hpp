#pragma once

#include <acdream/base/logger.hpp>
#include <acdream/base/result.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace acdream::acdat {

/// A file that is to become a record.
struct Source {
    std::uint32_t id = 0;
    std::filesystem::path path;
};

/// Lists a folder's records, by rising id. Each file's id starts its name, or else is in its JSON. Hidden
/// files are skipped, and so, with a warning, are folders and files that cannot be records.
[[nodiscard]] Result<std::vector<Source>> list_sources(const std::filesystem::path& folder,
                                                       const Logger& log);

}  // namespace acdream::acdat
