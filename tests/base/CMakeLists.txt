find_package(fmt REQUIRED)

acdream_test(base acdream::base acdream-program-runner fmt::fmt)
target_include_directories(test-base PRIVATE ${PROJECT_SOURCE_DIR}/engine/base/src)
