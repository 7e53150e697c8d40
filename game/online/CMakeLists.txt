acdream_game_library(acdream-game-online PUBLIC acdream-game-core acdream-hud acdream-overlay acdream-screens)
