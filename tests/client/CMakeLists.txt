acdream_test(client acdream::client acdream-serve acdream-demo-dats)
target_compile_definitions(test-client PRIVATE
  ACDREAM_NET_CASES="${PROJECT_SOURCE_DIR}/../shared/conformance/net/cases")
