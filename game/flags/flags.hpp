#pragma once

#include <expected>
#include <optional>
#include <string>

namespace acdream::game {

inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

/// The command line as it was typed. `read_options` gives it meaning.
struct Flags {
    using Text = std::optional<std::string>;

    Text dat_folder, at, radius, time, size, plugins, frames, screenshot, stats, textures, gpu_budget;
    bool view = false;
    bool offline = false;
    bool offscreen = false;
};

/// After printing the help, the version or what is wrong, gives the exit code instead.
[[nodiscard]] std::expected<Flags, int> read_flags(int argc, const char* const* argv);

}  // namespace acdream::game
