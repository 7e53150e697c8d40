acdream_test(hud acdream-hud acdream-serve acdream-demo-dats)
