set(test_plugins ${CMAKE_CURRENT_BINARY_DIR}/built)

acdream_test(plugin-host acdream::plugin-host acdream-serve acdream-demo-dats)
target_compile_definitions(test-plugin-host PRIVATE TEST_PLUGINS="${test_plugins}")
set_source_files_properties(plugins/shopper.cpp PROPERTIES HEADER_FILE_ONLY ON)  # Not part of the test program.
add_subdirectory(plugins)

include(constants.cmake)
