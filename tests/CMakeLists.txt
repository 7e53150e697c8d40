find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS filesystem)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# acdream_test(name target...) makes bin/test-<name> from this folder.
function(acdream_test name)
  acdream_program(test-${name} GTest::gmock_main rapidcheck ${ARGN})
  target_include_directories(test-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # Tests compile in half the time unoptimised; the code they test stays optimised.
  target_compile_options(test-${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
  gtest_discover_tests(test-${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} PROPERTIES TIMEOUT 300)
endfunction()

add_library(acdream-allocation-count OBJECT support/allocations.cpp)

add_library(acdream-program-runner STATIC support/program.cpp)
target_compile_features(acdream-program-runner PRIVATE cxx_std_23)
target_compile_definitions(acdream-program-runner PRIVATE ACDREAM_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(acdream-program-runner PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
target_link_libraries(acdream-program-runner PRIVATE Boost::filesystem)

acdream_add_folders(.)
