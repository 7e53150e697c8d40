acdream_test(check acdream-check acdream-demo-dats)
target_compile_definitions(test-check PRIVATE ACDREAM_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
