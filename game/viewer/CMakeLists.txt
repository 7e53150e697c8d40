acdream_game_library(acdream-game-viewer PUBLIC acdream-game-core acdream-overlay)
