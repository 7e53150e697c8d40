cmake_minimum_required(VERSION 3.25)
project(acdream VERSION 0.1.0 DESCRIPTION "An engine SDK and client for Asheron's Call" LANGUAGES C CXX)

option(ACDREAM_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ACDREAM_WARNINGS_AS_ERRORS "Stop the build at a compiler warning" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

acdream_add_folders(engine)
acdream_add_folders(tools)

if(ACDREAM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()
