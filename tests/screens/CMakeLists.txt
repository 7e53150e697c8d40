acdream_test(screens acdream-screens acdream-serve acdream-demo-dats)
