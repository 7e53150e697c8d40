#pragma once

#include "core/activity.hpp"

namespace acdream::game {

/// Opens the game, from the login screen on.
[[nodiscard]] std::unique_ptr<Activity> open_game(const RunContext& run, const StartOptions& start);

/// Plays with no graphics or sound, and prints the chat, until a signal, `--frames` or the server ends it.
[[nodiscard]] Result<> run_headless(const RunContext& run, const StartOptions& start);

}  // namespace acdream::game
