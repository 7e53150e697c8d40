acdream_game_library(acdream-game-core PUBLIC acdream::plugin-host acdream::render-gl acdream::viewer acdream-platform)
