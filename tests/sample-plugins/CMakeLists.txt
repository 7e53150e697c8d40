acdream_test(sample-plugins acdream::plugin-host acdream-serve acdream-demo-dats)
target_compile_definitions(test-sample-plugins PRIVATE TEST_PLUGINS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test-sample-plugins acdream-loot-filter acdream-buff-macro acdream-chat-logger acdream-packet-inspector)
