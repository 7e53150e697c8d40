acdream_test(game acdream-game acdream-demo-dats)
