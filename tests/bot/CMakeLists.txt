acdream_test(bot acdream-demo-dats acdream-program-runner)
add_dependencies(test-bot acserve bot)
target_compile_definitions(test-bot PRIVATE ACDREAM_BOT="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bot")
