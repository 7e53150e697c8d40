acdream_game_library(acdream-hud PUBLIC acdream-ui)
