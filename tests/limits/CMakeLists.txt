# The cap is the shell's, and sanitizers reserve far more addresses than it allows.
if(NOT UNIX OR CMAKE_CXX_FLAGS_RELEASE MATCHES -fsanitize)
  return()
endif()
find_package(ZLIB REQUIRED)

acdream_test(limits acdream-demo-dats acdream::net acdream-program-runner PkgConfig::stb ZLIB::ZLIB)
target_include_directories(test-limits PRIVATE ${PROJECT_SOURCE_DIR}/engine/net/src)
target_compile_definitions(test-limits PRIVATE ACDREAM_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test-limits acdat acdream acnet acworld)
