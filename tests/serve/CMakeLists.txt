acdream_test(serve acdream-serve acdream::client acdream-demo-dats acdream-program-runner)
add_dependencies(test-serve acserve acnet)
target_compile_definitions(test-serve PRIVATE ACDREAM_ACSERVE="$<TARGET_FILE:acserve>")
