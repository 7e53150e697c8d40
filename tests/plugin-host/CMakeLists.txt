set(guests ${CMAKE_CURRENT_BINARY_DIR}/guests)

acdream_test(plugin-host acdream::plugin-host acdream-serve acdream-demo-dats)
target_compile_definitions(test-plugin-host PRIVATE GUEST_PLUGINS="${guests}")
set_source_files_properties(plugins/shopper.cpp PROPERTIES HEADER_FILE_ONLY ON)  # Not part of the test program.
add_subdirectory(plugins)
