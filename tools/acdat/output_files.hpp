#pragma once

#include <acdream/base/bytes.hpp>
#include <acdream/base/detail/output_guard.hpp>
#include <acdream/base/result.hpp>

#include <filesystem>
#include <vector>

namespace acdream::acdat {

/// A file that is ready to be written.
struct OutputFile {
    std::filesystem::path path;
    Bytes contents;
};

/// The files of one export. The first is the one that the user named, and refers to the rest.
using OutputFiles = std::vector<OutputFile>;

/// Writes all the files before any replaces an old one, so that a refusal or a full disk changes nothing.
[[nodiscard]] Result<> write_together(const OutputFiles& files, detail::OutputGuard guard);

}  // namespace acdream::acdat
