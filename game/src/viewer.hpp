#pragma once

#include "activity.hpp"

namespace acdream::game {

/// The world with no server: free cameras and the offline character.
[[nodiscard]] std::unique_ptr<Activity> open_viewer(const Run& run, const Start& start);

}  // namespace acdream::game
