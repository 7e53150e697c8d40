acdream_game_library(acdream-overlay PUBLIC acdream::plugin-abi acdream::present acdream-ui)
