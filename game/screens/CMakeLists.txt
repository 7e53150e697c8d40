acdream_game_library(acdream-screens PUBLIC acdream::present acdream-ui)
