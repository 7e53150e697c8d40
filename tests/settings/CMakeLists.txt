acdream_test(settings acdream-settings)
