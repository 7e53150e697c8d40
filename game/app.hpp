#pragma once

#include "options.hpp"

namespace acdream::game {

/// Opens the dats and the window, and draws until the user, a signal or `--frames` ends it.
[[nodiscard]] Result<> run(const Options& options, const Logger& log);

}  // namespace acdream::game
