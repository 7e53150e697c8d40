#pragma once

#include <filesystem>

namespace acdream::game::check {

/// Runs `acdream --check`: tests the engine on the dats in a folder and on the GPU, with no window.
/// Prints progress on stderr and the report on stdout, and returns the exit code: 1 if anything failed.
[[nodiscard]] int run(const std::filesystem::path& dat_folder);

}  // namespace acdream::game::check
