#pragma once

#include "core/flags.hpp"

namespace acdream::game {

inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

/// Opens the dats and the window, and draws until the user, a signal or `--frames` ends it.
/// Gives the exit code.
[[nodiscard]] int run(const Flags& flags);

}  // namespace acdream::game
