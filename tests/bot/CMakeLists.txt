acdream_test(bot acdream-demo-dats acdream-program-runner)
add_dependencies(test-bot acserve bot)
