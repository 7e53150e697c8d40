acdream_test(replay acdream::client acdream-serve acdream-demo-dats acdream-program-runner)
target_compile_definitions(test-replay PRIVATE
  ACDREAM_NET_CASES="${PROJECT_SOURCE_DIR}/../shared/conformance/net/cases"
  ACDREAM_RETAIL_CASES="${PROJECT_SOURCE_DIR}/../shared/conformance/retail/cases")
