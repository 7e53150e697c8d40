acdream_test(fuzz acdream-fuzz-targets acdream-demo-dats acdream-program-runner)
add_dependencies(test-fuzz acdream-fuzz-seeds)
