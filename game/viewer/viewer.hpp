#pragma once

#include "core/activity.hpp"

namespace acdream::game {

/// Opens the viewer: the world with free cameras or an offline character, and no server.
[[nodiscard]] std::unique_ptr<Activity> open_viewer(const RunContext& run, const StartOptions& start);

}  // namespace acdream::game
