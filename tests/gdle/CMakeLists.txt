acdream_test(gdle acdream::client acdream-demo-dats)
target_include_directories(test-gdle PRIVATE ${PROJECT_SOURCE_DIR}/engine/net/src)
