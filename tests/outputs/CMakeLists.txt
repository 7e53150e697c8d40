acdream_test(outputs acdream-program-runner acdream-demo-dats)
add_dependencies(test-outputs acdat acnet acworld acdream-demo-writer)
target_compile_definitions(test-outputs PRIVATE
  ACDREAM_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" ACDREAM_DEMO_WRITER="$<TARGET_FILE:acdream-demo-writer>")
