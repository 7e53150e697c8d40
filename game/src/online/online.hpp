#pragma once

#include "activity.hpp"

namespace acdream::game {

/// The game, from the login screen on.
[[nodiscard]] std::unique_ptr<Activity> open_game(const Run& run, const Start& start);

/// Plays with no picture or sound, and prints the chat, until a signal, `--frames` or the server ends it.
[[nodiscard]] Result<> run_headless(const Run& run, const Start& start);

}  // namespace acdream::game
